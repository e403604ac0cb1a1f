#pragma once

#include <lodestar/closed/no_closed.hpp>
#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/graph/brood.hpp>
#include <lodestar/engine/graph/lowest_scan.hpp>
#include <lodestar/engine/graph/returned_nodes.hpp>
#include <lodestar/engine/graph/rules.hpp>
#include <lodestar/engine/graph/search_graph.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/engine/shared/path.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// The loop of every algorithm that stores each state: take the best open node, stop if it is a
/// goal, else generate its successors and admit them. Nodes that tie may be taken as a batch.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed,
          std::derived_from<search_graph<P, Algorithm, Open, Closed>> Graph =
              search_graph<P, Algorithm, Open, Closed>>
class graph_search {
  static_assert(Algorithm::rules.proves != proof::fewest_steps || !has_long_steps<P>,
                "lodestar: this algorithm counts steps, and this problem's jump over states. Use "
                "astar, or a problem of single steps such as grid.");

 public:
  using graph_type = Graph;
  static constexpr bool trusts_heuristic =
      Graph::informed && Algorithm::rules.proves != proof::nothing;
  explicit graph_search(const Algorithm& algorithm) : graph_(algorithm) {}

  void start(const P& p) {
    graph_.clear(p);
    children_.start(p, graph_);
    returned_.clear();
    met_ = {};
    batch_.size = next_ = 0;
    taken_ = goal_turn_ = 0;
    room_ = unchecked_nodes;
    goal_ = no_node;
    scan_ = {};
    highest_f_ = {};
    if constexpr (has_max_cost) {
      const std::optional<key> most = graph_.algorithm().max_cost.template at_most<key, cost>();
      ceiling_ = most.value_or(key{});
      met_.cut_off = !most;
    }
  }

  /// The loop itself. After `solved`, see `goal()`; advancing again expands that node.
  template <observer_of<P> Observer>
  LODESTAR_SCALAR_LOOP status advance(const P& p, budget& effort, Observer& observer) {
    // An observer hears of each node's children straight after the node. The order is the same.
    constexpr bool one_at_a_time = observes_generate<Observer, P>;
    if (effort.caps_memory()) room_ = 0;
    if (met_.cut_off) return met_.final_status();
    for (;;) {
      if (next_ == batch_.size || one_at_a_time) {
        if (!make_room(p, effort)) return effort.reason();
        if (!children_.admit(p, graph_, met_, effort, observer)) return effort.reason();
      }
      if (met_.invalid) return status::invalid_cost;
      if (next_ == batch_.size && !take_batch()) return met_.final_status();

      const node_id id = batch_.ids[next_];
      if (p.is_goal(nodes()[id].state) && stops_at(id)) return status::solved;
      if (!effort.spend()) return effort.reason();
      if (!children_.generate(p, graph_, id, batch_.lead, met_, effort, observer))
        return effort.reason();
      ++next_;
    }
  }

  /// Advances to a goal that has not been returned, and describes the outcome.
  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    if (goal_ != no_node) returned_.add(p, nodes(), goal_);
    do {
      found.status = advance(p, effort, observer);
    } while (found.status == status::solved && returned_.contains(p, nodes(), goal_));
    effort.record_bytes(bytes(0));
    if (found.status == status::solved) {
      describe_solution(p, effort.stats(), found);
      notify::solution(observer, p, found, effort);
    } else {
      found.lower_bound = lower_bound();
      found.partial = way_to_lowest(p, effort);
    }
    return found;
  }

  graph_type& graph() { return graph_; }
  const graph_type& graph() const { return graph_; }
  const node_store<P>& nodes() const { return graph_.nodes(); }
  node_id goal() const { return goal_; }
  const findings& met() const { return met_; }

  /// The nodes last taken. They are closed, but their children may be yet to come.
  const typename graph_type::batch& taken() const { return batch_; }

  /// No solution is cheaper than this, if the heuristic is admissible.
  cost_t<P> lower_bound() const {
    if constexpr (rules.proves == proof::least_cost) {
      return detail::least_cost<cost>(highest_f_);
    } else if constexpr (rules.proves == proof::within_weight) {
      if (graph_.algorithm().weight == 1 && std::integral<key>)
        return static_cast<cost>(highest_f_);
      // Multiplying by the weight and dividing again may have rounded up.
      constexpr double slack = std::max<double>(rounding_tolerance<double>,
                                                static_cast<double>(rounding_tolerance<cost>));
      return detail::least_cost<cost>(static_cast<double>(highest_f_) / graph_.algorithm().weight *
                                      (1 - slack / 4));
    } else if constexpr (rules.proves == proof::fewest_steps && !has_costs<P>) {
      if (met_.solved) return first_cost_;
      return batch_.size == 0 ? 0 : nodes()[batch_.lead.id].g;
    } else {
      return cost{};
    }
  }

  std::size_t bytes(std::size_t more) const { return graph_.bytes(more) + children_.bytes(); }

 private:
  using cost = cost_t<P>;
  using key = typename graph_type::key;

  static constexpr graph_rules rules = Algorithm::rules;
  static constexpr bool has_max_cost = requires(Algorithm algorithm) { algorithm.max_cost; };
  static constexpr std::size_t unchecked_nodes = 256;

  LODESTAR_HOT bool take_batch() {
    if (!graph_.take(batch_, taken_ >= rules.batches_after)) {
      met_.cut_off = graph_.dropped_nodes();
      return false;
    }
    next_ = 0;
    taken_ += batch_.size;
    if constexpr (rules.proves == proof::least_cost || rules.proves == proof::within_weight) {
      if (!met_.solved) highest_f_ = (std::max)(highest_f_, batch_.lead.f);
    }
    if (has_max_cost && batch_.lead.f > ceiling_) [[unlikely]] {
      met_.cut_off = true;
      return false;
    }
    return true;
  }

  /// Whether the loop stops at this goal. It does unless it has just stopped there.
  LODESTAR_COLD bool stops_at(node_id id) {
    const std::uint64_t turn = taken_ - batch_.size + next_ + 1;
    if (std::exchange(goal_turn_, turn) == turn) return false;
    goal_ = id;
    if (!std::exchange(met_.solved, true)) first_cost_ = nodes()[id].g;
    return true;
  }

  /// Whether the waiting children fit in the memory budget. If not, they keep waiting.
  LODESTAR_HOT bool make_room(const P& p, budget& effort) {
    if (children_.size() > room_ && !ask_for_room(p, effort)) [[unlikely]] {
      return false;
    }
    room_ -= children_.size();
    return true;
  }

  /// Asks for many nodes ahead, so as to ask seldom; close to the limit, for fewer.
  LODESTAR_COLD bool ask_for_room([[maybe_unused]] const P& p, budget& effort) {
    if constexpr (!graph_type::informed) scan_.keep_pace(p, nodes(), effort);
    const std::size_t needed = children_.size();
    const std::size_t held = bytes(0);
    std::size_t ahead = effort.stride_for<state_t<P>>(
        std::clamp<std::size_t>(nodes().size(), unchecked_nodes, 4096));
    const auto is_allowed = [&] {
      return graph_.has_ids_for(needed + ahead) ? effort.allows(held, bytes(needed + ahead))
                                                : effort.refuse(status::memory_limit);
    };
    while (!is_allowed() && !nodes().empty()) {  // the starts are always let in
      if (ahead == 0) return false;
      ahead /= 8;
    }
    room_ = needed + (nodes().empty() ? 0 : ahead);
    return true;
  }

  void describe_solution(const P& p, const statistics& stats, result<P>& found) const {
    const cost g = nodes()[goal_].g;
    found.path = path_to(nodes(), goal_);
    // g can be out of date below a reopened node, or come from the dearer of parallel steps.
    constexpr bool takes_cheapest_steps = Graph::keeps_cheapest && !std::same_as<Closed, no_closed>;
    if (takes_cheapest_steps && stats.reopened == 0 && !has_actions<P>) {
      found.cost = g;
    } else {
      price_path(p, found);
    }
    const bool is_optimal = rules.proves == proof::least_cost && g == first_cost_;
    found.lower_bound = is_optimal ? found.cost : (std::min)(lower_bound(), found.cost);
  }

  /// A run that stops within a batch has seen children that are not yet in the graph.
  std::vector<state_t<P>> way_to_lowest(const P& p, budget& effort) {
    if (nodes().empty()) return {};
    const node_id lowest = graph_type::informed ? graph_.lowest() : scan_.find(p, nodes(), effort);
    if (const auto* const child = children_.lowest_below(p, nodes()[lowest].state)) {
      return detail::partial_to(nodes(), child->parent, effort, {&child->state_of, 1});
    }
    return detail::partial_to(nodes(), lowest, effort);
  }

  graph_type graph_;
  detail::brood<P, graph_type> children_;
  typename graph_type::batch batch_;
  std::size_t next_ = 0;         // in the batch
  std::size_t room_ = 0;         // children that may be admitted without asking the budget
  std::uint64_t taken_ = 0;      // nodes, this batch included
  std::uint64_t goal_turn_ = 0;  // how many had been taken up to `goal_`
  key ceiling_{};
  key highest_f_{};
  findings met_;
  node_id goal_ = no_node;
  cost first_cost_{};
  lowest_scan<P> scan_;
  detail::returned_nodes<P, Closed> returned_;
};

}  // namespace lodestar
