#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/heap_bytes.hpp>
#include <lodestar/state/state_arena.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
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

}  // namespace lodestar::detail
