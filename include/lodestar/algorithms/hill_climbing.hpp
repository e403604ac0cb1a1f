#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/local/sideways_moves.hpp>
#include <lodestar/engine/local_search.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

/// Hill climbing: move to the first successor that is a goal or has a lower h.
///
/// It stores only its trail, and may stop at a `local_optimum`, to which `partial` then leads.
struct hill_climbing {
  std::size_t max_sideways = 0;   ///< moves in a row to an equal h, to cross a plateau
  std::size_t restarts = 0;       ///< further attempts, each after a random walk from the start
  std::size_t restart_walk = 32;  ///< the steps in that walk
  std::uint64_t seed = 0;

  struct first_better {
    static constexpr bool informed = true;
    static constexpr bool may_worsen = false;

    detail::sideways_moves sideways;

    bool may_return() const { return sideways.most != 0; }
    bool must_gain() const { return !may_return(); }

    LODESTAR_HOT bool step(auto& around) {
      bool has_risen = false;
      around.weigh_each([&](const auto& next) LODESTAR_HOT_LAMBDA {
        has_risen = around.reaches_goal(next) || next.h < around.h();
        has_risen ? around.choose(next) : sideways.consider(around, next);
        return !has_risen;
      });
      sideways.end_step(has_risen);
      return around.has_choice();
    }
  };

  first_better rule(const time_slot& /*for_optimize*/ = {}) const { return {{max_sideways}}; }
  restart_plan plan() const { return {restarts, restart_walk, seed}; }

  template <problem P>
  using engine = local_search<P, first_better>;
};

}  // namespace lodestar
