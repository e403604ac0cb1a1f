#pragma once

#include <lodestar/algorithms/simulated_annealing/cooling.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/local_search.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace lodestar {

/// Simulated annealing: draw a random successor, and move there if h does not rise, or else with
/// probability exp(-rise / temperature). The temperature falls by a fixed factor each draw.
///
/// `optimize` finds the settings that are left out, and cools over its timeout unless given
/// `steps`. `solve` takes them to be 1, 0.01 and 100,000. It stores its trail; if it cools without
/// meeting a goal it says `local_optimum`, and `partial` leads to the lowest h seen.
struct simulated_annealing {
  std::optional<double> temperature{};  ///< at the start, in units of h or of the objective
  std::optional<double> final_temperature{};
  std::optional<std::uint64_t> steps{};  ///< draws from the one to the other
  std::size_t restarts = 0;              ///< further attempts from the start
  std::uint64_t seed = 0;

  template <std::copyable Cooling>
  struct metropolis {
    static constexpr bool informed = true;
    static constexpr bool may_worsen = true;

    Cooling cooling;

    static bool may_return() { return true; }
    static bool must_gain() { return false; }

    LODESTAR_HOT bool step(auto& around) {
      if (!cooling.advance(around) || !around.choose_at_random()) return false;
      if (!around.has_choice() || around.reaches_goal(around.choice())) return true;
      const double rise = static_cast<double>(around.choice().h) - static_cast<double>(around.h());
      cooling.see(rise);
      if (rise > 0 && !is_below_exp(around.random().fraction(), -rise / cooling.temperature)) {
        around.drop_choice();
      }
      return true;
    }
  };

  void validate() const {
    const double first = temperature.value_or(final_temperature.value_or(1));
    const double last = final_temperature.value_or(first);
    detail::require(last > 0 && last <= first && first < unbounded<double>,
                    "the temperatures must be finite and positive, and must not rise");
  }

  metropolis<detail::geometric_cooling> rule() const {
    const double first = temperature.value_or((std::max)(1.0, final_temperature.value_or(0)));
    const double last = final_temperature.value_or((std::min)(0.01, first));
    const std::uint64_t draws = steps.value_or(100'000);
    return {{first, std::pow(last / first, 1 / static_cast<double>(draws)), draws}};
  }

  metropolis<detail::fitted_cooling> rule(const time_slot& slot) const {
    return {{temperature, final_temperature, steps, slot}};
  }

  restart_plan plan() const { return {restarts, 0, seed}; }

  template <problem P>
  using engine = local_search<P, metropolis<detail::geometric_cooling>>;

 private:
  /// Whether `chance < exp(x)`, for a negative x. Three terms of the series mostly settle that.
  LODESTAR_HOT static bool is_below_exp(double chance, double x) {
    return chance * (1 - x * (1 - x / 2)) < 1 && chance < std::exp(x);
  }
};

}  // namespace lodestar
