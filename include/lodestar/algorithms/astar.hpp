#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/graph_search.hpp>

namespace lodestar {

/// A*: lowest g + h first. A cheaper path updates an open state and reopens a closed one.
///
/// It finds a cheapest path if h never overestimates; if h is also consistent, it expands no state
/// twice. With no heuristic it is uniform-cost search. It stores every state it sees.
template <open_list Open = automatic, closed_list Closed = automatic>
struct astar {
  /// Dearer paths are not followed.
  cost_limit max_cost{};

  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest,
                                     .proves = proof::least_cost};

  static auto priority(arithmetic auto g, arithmetic auto h) { return estimate(g, h); }

  template <problem P>
  using engine = graph_search<P, astar, Open, Closed>;
};

// Where no algorithm is named, it is A*.

template <detail::holds_problem Held,
          algorithm_for<detail::held_problem_t<Held>> Algorithm = astar<>>
class searcher;

template <detail::holds_problem Held>
searcher(Held) -> searcher<Held>;

template <detail::holds_problem P>
detail::result_for<P> solve(const P& p, const limits& run_limits = {}) {
  return solve(p, astar<>{}, run_limits);
}

}  // namespace lodestar
