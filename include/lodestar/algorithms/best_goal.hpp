#pragma once

#include <lodestar/core/search_context.hpp>
#include <lodestar/engine/depth_first/cost_bound.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// The loop for where the first goal need not be the best: in a beam, and wherever a step can gain.
/// It notes each goal as it is generated, and goes on while an open node could lead to a better.
/// With `BestFirst`, a node's priority is the least that a solution through it can cost.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed, bool BestFirst>
class best_goal_search : public graph_search<P, Algorithm, Open, Closed> {
  using graph = graph_search<P, Algorithm, Open, Closed>;
  using cost = cost_t<P>;

 public:
  static constexpr bool trusts_heuristic = has_rewards<P>;

  using graph::graph;

  void start(search_context<P>& context) {
    graph::start(context);
    goal_ = no_node;
    steps_ = 0;
    last_step_ = unbounded<std::uint64_t>;
    is_news_ = is_over_ = false;
    if constexpr (has_rewards<P>) context.prove(least_at_start(context.problem()));
  }

  LODESTAR_SCALAR_LOOP status run(search_context<P>& context) {
    if (is_over_) {  // what the last solution pruned may hold other goals
      context.restart();
      start(context);
    }
    graph& search = *this;
    search.resume(context);
    const auto note_goal = [&](const typename graph::pending& next, node_id id, outcome what) {
      if (what == outcome::duplicate || what == outcome::pruned || !would_be_best(next.g)) return;
      if (!context.is_new_goal(search.state_of(id))) return;
      goal_ = id;
      goal_g_ = next.g;
      is_news_ = true;
      last_step_ = 10 * steps_ + 1'000'000;
    };
    bool gives_up = false;
    while (const auto node = search.take_if([] { return true; }, note_goal)) {
      if constexpr (BestFirst) context.prove(node->f);
      if (context.observer().on_solution) offer(context);
      // Endless free steps would keep a beam from ever returning its goal.
      gives_up = !has_rewards<P> && steps_ > last_step_;
      if (gives_up) break;
      if (goal_ == no_node || would_be_best(least_beyond(context.problem(), *node))) {
        search.expand(*node);
        ++steps_;
      } else if (BestFirst) {
        break;
      } else {
        search.skip();
      }
    }
    const status why = gives_up ? status::cutoff : search.why();
    is_over_ = goal_ != no_node && !context.is_halt(why);
    if (is_over_ && why != status::cutoff) context.prove_optimal();
    offer(context);
    return is_over_ ? status::solved : why;
  }

 private:
  bool would_be_best(cost g) const { return goal_ == no_node || cheaper(g, goal_g_); }

  /// The least that a goal beyond `node` can cost. A beam's heuristic may well overestimate.
  static cost least_beyond(const P& p, const typename graph::taken_node& node) {
    if constexpr (BestFirst) {
      return node.f;
    } else if constexpr (has_rewards<P>) {
      return least_through<P>(node.g, heuristic_of(p, node.state));
    } else {
      return least_total(node.g, has_costs<P> ? 0 : 1);
    }
  }

  void offer(search_context<P>& context) {
    if (std::exchange(is_news_, false)) context.offer(this->path_to(goal_));
  }

  node_id goal_ = no_node;  // the best so far
  cost goal_g_{};
  std::uint64_t steps_ = 0;
  std::uint64_t last_step_ = 0;
  bool is_news_ = false;  // it has yet to be offered
  bool is_over_ = false;
};

}  // namespace lodestar::detail
