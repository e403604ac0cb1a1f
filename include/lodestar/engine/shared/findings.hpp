#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/status.hpp>
#include <lodestar/detail/compiler.hpp>

namespace lodestar {

/// What a search has met along the way, which decides what it may claim when nothing is left.
struct findings {
  bool invalid = false;     ///< a negative or NaN step, or a NaN heuristic
  bool overflowed = false;  ///< a path cost more than the cost type holds
  bool cut_off = false;     ///< a bound hid some states
  bool solved = false;      ///< a goal has been returned

  /// Sets `sum` to `g + step` and returns true, or notes why the step cannot be taken.
  template <arithmetic Cost, arithmetic Step>
  LODESTAR_HOT bool take_step(Cost g, Step step, Cost& sum) {
    if (detail::add_step(g, step, sum)) [[likely]] {
      return true;
    }
    if (!(step >= Step{})) {
      invalid = true;
    } else if (!detail::is_infinite(step)) {  // an infinite step is no edge
      overflowed = true;
    }
    return false;
  }

  /// Whether a state with this heuristic is worth visiting.
  template <arithmetic Heuristic>
  LODESTAR_HOT bool leads_on(Heuristic h) {
    if constexpr (std::floating_point<Heuristic>) {
      if (h < unbounded<Heuristic>) [[likely]] {
        return true;
      }
      invalid = invalid || detail::is_nan(h);
      return false;
    } else {
      return true;
    }
  }

  status final_status() const {
    if (invalid) return status::invalid_cost;
    if (cut_off) return status::cutoff;
    if (solved) return status::exhausted;
    return overflowed ? status::cost_overflow : status::no_solution;
  }
};

}  // namespace lodestar
