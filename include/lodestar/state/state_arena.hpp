#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/pages.hpp>
#include <lodestar/state/packed_state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <utility>

namespace lodestar::detail {

/// Holds what the states that it has kept do not hold themselves. For whole ones that is nothing.
template <class Kept>
struct state_arena {
  template <class Same>
  LODESTAR_HOT static Same&& keep(Same&& s) {
    return std::forward<Same>(s);
  }
  static void clear() {}
  static std::size_t bytes(std::size_t /*more*/ = 0) { return 0; }
};

/// The bytes of far states, end to end, in blocks that never move.
template <>
class state_arena<packed_state> {
 public:
  /// A copy that is valid until `clear`.
  LODESTAR_HOT packed_state keep(const packed_state& s) { return s.is_far() ? keep_far(s) : s; }

  /// Lets `bytes` allow for states as large as this.
  LODESTAR_HOT void expect(const packed_state& s) {
    largest_ = (std::max)(largest_, s.far_bytes().size());
  }

  /// Keeps the memory.
  void clear() {
    vacant_ = {};
    in_use_ = 0;
  }

  /// The most that it holds after keeping `more` states.
  std::size_t bytes(std::size_t more = 0) const {
    std::size_t total = held_;
    std::size_t room = vacant_.size();
    for (std::size_t next = in_use_; largest_ != 0 && more > room / largest_; ++next) {
      more -= room / largest_;
      const bool is_there = next < blocks_.size() && fits(blocks_[next], largest_);
      const std::size_t size = is_there ? blocks_[next].size() : block_size(total, largest_);
      total += is_there ? 0 : size;
      room = size - packed_state::slack;
    }
    return total + blocks_.bytes(total == held_ ? 0 : 1);
  }

 private:
  static bool fits(const buffer<byte>& block, std::size_t size) {
    return block.size() >= size + packed_state::slack;
  }

  /// Blocks double up to a huge page.
  static std::size_t block_size(std::size_t held, std::size_t state) {
    const std::size_t least = (std::max)(
        {(std::min)(held, pages::huge), 4 * state + packed_state::slack, std::size_t{1024}});
    return block::grown_capacity(0, least, 1, true);
  }

  packed_state keep_far(const packed_state& s) {
    const std::span<const byte> outside = s.far_bytes();
    expect(s);
    if (vacant_.size() < outside.size()) [[unlikely]] {
      open_block(outside.size());
    }
    std::memcpy(vacant_.data(), outside.data(), outside.size());
    return s.moved_to(std::exchange(vacant_, vacant_.subspan(outside.size())).data());
  }

  LODESTAR_COLD void open_block(std::size_t size) {
    if (in_use_ == blocks_.size()) blocks_.push_back();
    buffer<byte>& next = blocks_[in_use_];
    if (!fits(next, size)) {
      const std::size_t before = next.size();
      next.extend_uninitialized(block_size(held_, size));
      held_ += next.size() - before;
    }
    vacant_ = {next.begin(), next.size() - packed_state::slack};
    ++in_use_;
  }

  buffer<buffer<byte>> blocks_;
  std::span<byte> vacant_;
  std::size_t in_use_ = 0;
  std::size_t held_ = 0;
  std::size_t largest_ = 0;
};

}  // namespace lodestar::detail
