#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/heap_bytes.hpp>
#include <lodestar/state/state_arena.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Successors on their way to the worker that owns them, whole or packed as the nodes are.
template <search_state Kept, arithmetic Cost, std::semiregular Heuristic>
struct mail {
  struct exact {
    exact() = default;
    exact(Cost /*unused*/) {}
    operator Cost() const { return {}; }
  };

  struct message {
    Kept child;
    Kept parent;
    Cost g;
    LODESTAR_MAY_BE_EMPTY Heuristic h;
    /// Only floating costs need it, to judge their rounding.
    LODESTAR_MAY_BE_EMPTY std::conditional_t<std::floating_point<Cost>, Cost, exact> earlier_g{};

    void serialize(auto& archive, unsigned /*version*/) {
      archive & child & parent & g;
      if constexpr (arithmetic<Heuristic>) archive & h;
      if constexpr (std::floating_point<Cost>) archive & earlier_g;
    }
  };

  LODESTAR_HOT void add(const Kept& child, const Kept& parent, Cost g, Heuristic h,
                        Cost earlier_g) {
    messages.push_back({arena.keep(child), arena.keep(parent), g, h, earlier_g});
  }

  std::size_t size() const { return messages.size(); }

  /// Whole states are taken to own as much as the first.
  std::size_t bytes() const {
    const std::size_t owned = size() == 0 ? 0 : 2 * size() * heap_bytes_of(messages[0].child);
    return messages.capacity() * sizeof(message) + arena.bytes() + owned;
  }

  std::vector<message> messages;
  LODESTAR_MAY_BE_EMPTY state_arena<Kept> arena;
};

/// Keeps a worker's mail within an eighth of its memory. Mail counts against its sender for two
/// snapshots, by when it has been read.
class mail_allowance {
 public:
  static std::size_t within(std::size_t share) { return share / 8; }

  /// How many more expansions there is room for, if they send as much as the last did.
  std::uint64_t expansions(std::size_t share) const {
    const std::size_t room = within(share) - (std::min)(within(share), bytes());
    return std::max<std::uint64_t>(room / each_, bytes() == 0);
  }

  void add(std::size_t sent, std::uint64_t expanded) {
    newer_ += sent;
    if (expanded != 0) each_ = 2 * static_cast<std::size_t>(sent / expanded) + 1;
  }

  void renew() { older_ = std::exchange(newer_, 0); }
  std::size_t bytes() const { return older_ + newer_; }

 private:
  std::size_t newer_ = 0;
  std::size_t older_ = 0;
  std::size_t each_ = std::size_t{1} << 16;  // until it is known
};

}  // namespace lodestar::detail
