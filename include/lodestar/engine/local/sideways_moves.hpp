#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/neighbourhood.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar::detail {

/// How a climber crosses a plateau: where no successor is better, and up to `most` times in a row,
/// it moves to a random unvisited one of equal h.
struct sideways_moves {
  std::size_t most = 0;
  std::size_t made = 0;
  std::uint64_t candidates = 0;  // in this step

  /// Chooses `next` if it is the one drawn so far.
  template <problem P>
  LODESTAR_HOT void consider(neighbourhood<P>& around, const state_t<P>& next, cost_t<P> g,
                             heuristic_t<P> h) {
    if (made < most && h == around.h() && !around.was_visited(next) &&
        around.random().below(++candidates) == 0) {
      around.choose(next, g, h);
    }
  }

  void end_step(bool has_risen) {
    made = has_risen ? 0 : made + 1;
    candidates = 0;
  }
};

}  // namespace lodestar::detail
