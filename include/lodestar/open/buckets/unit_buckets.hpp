#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/open/buckets/bucket_stacks.hpp>
#include <lodestar/open/open_list.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace lodestar::detail {

/// Dial's queue, for whole-number costs that vary widely and no heuristic, as on roads: a ring with
/// one stack for each value of f, so nothing is ever sorted.
///
/// The ring holds entries in a window that begins at the last f taken. All others go to
/// `Rest`, as does everything until many long steps have shown the ring to be worth its memory.
/// A key cannot leave the window while the ring holds it, so of equal keys the ring's is the
/// newest.
template <open_entry Entry, queue_of<Entry> Rest>
class unit_buckets {
 public:
  LODESTAR_HOT void push(const Entry& entry) {
    const auto f = static_cast<std::uint64_t>(entry.f);
    if (f - floor_ < window_) [[likely]] {
      ring_.push(f % buckets, {entry.id, 0});
      lowest_ = in_ring_++ == 0 ? f : (std::min)(lowest_, f);
    } else {
      if (window_ == 0 && f > floor_ + long_step && ++long_steps_ == enough_long_steps) make_ring();
      rest_.push(entry);
    }
  }

  LODESTAR_HOT Entry top() {
    top_is_in_ring_ = in_ring_ != 0;
    if (!top_is_in_ring_) return top_of_rest();
    lowest_ = ring_.next_occupied(lowest_, buckets);
    const auto f = static_cast<decltype(Entry::f)>(lowest_);
    const Entry entry{f, static_cast<decltype(Entry::g)>(f), newest,
                      ring_.top(lowest_ % buckets).id};
    if (!rest_.empty() && top_of_rest() < entry) [[unlikely]] {
      top_is_in_ring_ = false;
      return top_of_rest();
    }
    return entry;
  }

  /// Removes the entry that `top` has just returned.
  LODESTAR_HOT void pop() {
    if (top_is_in_ring_) {
      floor_ = lowest_;
      ring_.pop(lowest_ % buckets);
      --in_ring_;
    } else {
      floor_ = in_ring_ == 0 ? rest_f_ : (std::max)(floor_, rest_f_);
      rest_.pop();
    }
  }

  bool empty() const { return in_ring_ == 0 && rest_.empty(); }

  void clear() {
    for (; in_ring_ != 0; pop()) top();
    rest_.clear();
    ring_.release_links();
    floor_ = 0;
  }

  std::size_t bytes(std::size_t more) const {
    const bool has_ring = long_steps_ + more >= enough_long_steps;
    return rest_.bytes(more) + (has_ring ? ring_.bytes_at(in_ring_ + more, buckets) : 0);
  }

 private:
  struct stacked {
    node_id id;
    std::uint32_t next;
  };

  static constexpr std::uint32_t newest = ~std::uint32_t{0};
  static constexpr std::size_t buckets = std::size_t{1} << 14;
  static constexpr std::uint64_t long_step = 16;
  static constexpr std::size_t enough_long_steps = 512;

  LODESTAR_COLD void make_ring() {
    ring_.reserve(buckets);
    window_ = buckets;
  }

  LODESTAR_HOT Entry top_of_rest() {
    const Entry entry = rest_.top();
    rest_f_ = clamp_to<std::uint64_t>(entry.f);
    return entry;
  }

  Rest rest_;
  bucket_stacks<stacked> ring_;
  std::uint64_t window_ = 0;  // `buckets`, once there is a ring
  std::uint64_t floor_ = 0;   // where the window begins
  std::uint64_t lowest_ = 0;  // no key in the ring is lower
  std::uint64_t rest_f_ = 0;
  std::size_t in_ring_ = 0;
  std::size_t long_steps_ = 0;
  bool top_is_in_ring_ = false;
};

}  // namespace lodestar::detail
