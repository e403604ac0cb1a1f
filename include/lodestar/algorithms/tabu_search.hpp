#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/attempts.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace lodestar {

/// Tabu search, for `optimize`: always make the best move, even uphill, unless it is tabu. It is
/// tabu if it repeats one of the last `tenure` moves, or goes back to one of those states. A move
/// to a new best is never tabu.
struct tabu_search {
  std::size_t tenure = 30;
  /// Without it, an attempt lasts for its share of the timeout. With no timeout either, it ends
  /// once its steps have doubled with no new best, after 2,000 at least.
  std::optional<std::uint64_t> steps{};
  std::size_t restarts = 0;       ///< further attempts, each after a random walk from the start
  std::size_t restart_walk = 32;  ///< the steps in that walk
  std::uint64_t seed = 0;

  struct best_allowed {
    static constexpr bool may_worsen = true;

    std::size_t tenure;
    std::optional<std::uint64_t> steps;
    time_slot slot;
    std::uint64_t made = 0;

    bool must_gain() const { return !steps && slot.is_endless() && made > 2000; }

    LODESTAR_HOT bool step(auto& around) {
      if (steps ? made == *steps : slot.used(around.time()) == 1) return false;
      std::uint64_t ties = 0;
      around.weigh_each([&](const auto& next) LODESTAR_HOT_LAMBDA {
        const bool is_better = !around.has_choice() || next.h < around.choice().h;
        const bool wins_draw =
            !is_better && next.h == around.choice().h && around.random().below(++ties) == 0;
        if ((is_better || wins_draw) && (around.is_new_low(next) || !around.goes_back(next))) {
          around.choose(next);
          if (is_better) ties = 1;
        }
        return true;
      });
      ++made;
      return around.has_choice() || around.free_a_move();
    }
  };

  best_allowed rule(const time_slot& slot) const { return {tenure, steps, slot}; }
  restart_plan plan() const { return {restarts, restart_walk, seed}; }

  template <problem P>
  struct engine {
    static_assert(!problem<P>, "lodestar: tabu_search finds no path. Use it with optimize.");
  };
};

}  // namespace lodestar
