#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/local/sideways_moves.hpp>
#include <lodestar/engine/local_search.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

/// Steepest ascent: move to the successor of lowest h, if that is lower; a goal beats any other.
///
/// It stores only its trail, and may stop at a `local_optimum`, to which `partial` then leads.
struct steepest_ascent {
  std::size_t max_sideways = 0;   ///< moves in a row to an equal h, to cross a plateau
  std::size_t restarts = 0;       ///< further attempts, each after a random walk from the start
  std::size_t restart_walk = 32;  ///< the steps in that walk
  std::uint64_t seed = 0;

  struct lowest_successor {
    static constexpr bool informed = true;
    static constexpr bool may_worsen = false;

    detail::sideways_moves sideways;

    bool may_return() const { return sideways.most != 0; }
    bool must_gain() const { return !may_return(); }

    LODESTAR_HOT bool step(auto& around) {
      auto lowest = around.h();
      bool is_goal = false;
      around.weigh_each([&](const auto& next) LODESTAR_HOT_LAMBDA {
        is_goal = around.reaches_goal(next);
        if (is_goal || next.h < lowest) {
          around.choose(next);
          lowest = next.h;
        } else if (lowest == around.h()) {
          sideways.consider(around, next);
        }
        return !is_goal;
      });
      sideways.end_step(is_goal || lowest < around.h());
      return around.has_choice();
    }
  };

  lowest_successor rule(const time_slot& /*for_optimize*/ = {}) const { return {{max_sideways}}; }
  restart_plan plan() const { return {restarts, restart_walk, seed}; }

  template <problem P>
  using engine = local_search<P, lowest_successor>;
};

}  // namespace lodestar
