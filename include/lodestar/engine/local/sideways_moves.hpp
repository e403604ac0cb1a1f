#pragma once

#include <lodestar/detail/compiler.hpp>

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
  LODESTAR_HOT void consider(auto& around, const auto& next) {
    if (next.h == around.h() && made < most) [[unlikely]] {
      if (!around.goes_back(next) && around.random().below(++candidates) == 0) around.choose(next);
    }
  }

  LODESTAR_HOT void end_step(bool has_risen) {
    if (most == 0) return;
    made = has_risen ? 0 : made + 1;
    candidates = 0;
  }
};

}  // namespace lodestar::detail
