#pragma once

#include <lodestar/algorithms/best_goal.hpp>
#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <concepts>
#include <optional>
#include <type_traits>

namespace lodestar {

/// The loop of A*, and of its variants, which differ in their priority f or in their closed list.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed>
class astar_search : public graph_search<P, Algorithm, Open, Closed> {
  using graph = graph_search<P, Algorithm, Open, Closed>;
  using key = typename graph::key;

 public:
  explicit astar_search(const std::derived_from<Algorithm> auto& algorithm) : graph(algorithm) {
    if constexpr (requires { algorithm.max_cost; }) {
      max_f_ = algorithm.max_cost.template at_most<key, cost_t<P>>();
    }
  }

  LODESTAR_SCALAR_LOOP status run(search_context<P>& context) {
    graph& search = *this;
    search.resume(context);
    if (!max_f_) return status::cutoff;
    while (const auto node = search.take()) {  // the open node of lowest f, now closed
      if (node->f > *max_f_) return search.conclude(context, status::cutoff);
      if (context.is_new_goal(node->state)) return search.conclude(context, status::solved);
      search.expand(*node);  // opens each successor that is new or cheaper, even a closed one
    }
    return search.conclude(context, search.why());
  }

 private:
  std::optional<key> max_f_ = unbounded<key>;  // none if even 0 is too much
};

namespace detail {

struct highest_bound_first {
  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest};

  static auto priority(arithmetic auto g, arithmetic auto h) { return least_loss(g, h); }
};

/// A* for rewards.
template <problem P, open_list Open, closed_list Closed>
struct reward_astar_search : best_goal_search<P, highest_bound_first, Open, Closed, true> {
  static_assert(has_bound<P>,
                "lodestar: to maximise, astar needs `Number bound(const state_type&) const`: the "
                "most that can still be gained. branch_and_bound and beam can do without.");

  explicit reward_astar_search(const auto& algorithm)
      : reward_astar_search::best_goal_search(highest_bound_first{}) {
    require(is_infinite(algorithm.max_cost.value()),
            "max_cost is a cost, and this problem has rewards");
  }
};

}  // namespace detail

/// A*: lowest g + h first. A cheaper path updates an open state and reopens a closed one.
///
/// It finds a cheapest path if h never overestimates; if h is also consistent, it expands no state
/// twice. With no heuristic it is uniform-cost search. It stores every state it sees.
template <open_list Open = automatic, closed_list Closed = automatic>
struct astar {
  /// Dearer paths are not followed.
  cost_limit max_cost{};

  static constexpr bool maximises = true;
  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest,
                                     .proves = proof::least_cost};

  static auto priority(arithmetic auto g, arithmetic auto h) { return estimate(g, h); }

  template <problem P>
  using engine = std::conditional_t<has_rewards<P>, detail::reward_astar_search<P, Open, Closed>,
                                    astar_search<P, astar, Open, Closed>>;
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
