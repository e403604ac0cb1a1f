#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/neighbourhood.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

enum class climb_to : std::uint8_t { first_better, best };

/// The climbers' rule: move to a goal or to a lower h. Failing that, and up to `max_sideways` times
/// in a row, move to a random unvisited successor of equal h.
template <climb_to Choice>
class climb {
 public:
  static constexpr bool informed = true;

  explicit climb(std::size_t max_sideways) : max_sideways_(max_sideways) {}

  bool may_return() const { return max_sideways_ != 0; }

  template <problem P>
  LODESTAR_HOT bool step(neighbourhood<P>& around) {
    const bool may_sidestep = sideways_ < max_sideways_;
    heuristic_t<P> lowest = around.h();
    bool has_risen = false;
    std::uint64_t level = 0;
    around.for_each([&](const state_t<P>& next, cost_t<P> g) LODESTAR_HOT_LAMBDA {
      const heuristic_t<P> h = around.h_of(next);
      if (!around.leads_on(h)) return true;
      const bool is_goal = around.is_goal(next);
      if (is_goal || h < lowest) {
        around.choose(next, g, lowest = h);
        has_risen = true;
        return Choice == climb_to::best && !is_goal;
      }
      if (may_sidestep && !has_risen && h == lowest && !around.was_visited(next) &&
          around.random().below(++level) == 0) {
        around.choose(next, g, h);
      }
      return true;
    });
    sideways_ = has_risen ? 0 : sideways_ + 1;
    return around.has_choice();
  }

 private:
  std::size_t max_sideways_;
  std::size_t sideways_ = 0;
};

}  // namespace lodestar
