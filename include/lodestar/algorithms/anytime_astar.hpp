#pragma once

#include <lodestar/algorithms/weighted_astar.hpp>
#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/drivers/weighted_passes.hpp>

namespace lodestar {

/// Anytime A*: weighted A* again and again, with a falling weight, keeping the best path.
///
/// The first path comes quickly, and within about five times the expansions of A*. An observer's
/// `on_solution` hears of each better one, and a limit returns the best so far, with a proved
/// `lower_bound`. Left to finish, it ends with a cheapest path if h never overestimates. It stores
/// the states of one pass, and at first of two.
template <open_list Open = automatic, closed_list Closed = automatic>
struct anytime_astar {
  double weight = 50;  ///< of the first pass; at least 1
  double decay = 0.8;  ///< what is left of `weight - 1` after a better path; from 0 to below 1

  void validate() const {
    weighted_astar<>{weight}.validate();
    detail::require(decay >= 0 && decay < 1, "the decay must be at least 0 and below 1");
  }

  struct pass : weighted_astar<Open, Closed> {
    cost_limit max_cost;
  };

  template <problem P>
  using engine = weighted_passes<P, pass, Open, Closed>;
};

}  // namespace lodestar
