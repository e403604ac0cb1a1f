#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {

/// A graph search that has been stopped, as the roots of depth-first passes. They are read from its
/// node store, newest first: those are deep and promising, and no list of them is needed.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed>
class frontier_roots {
 public:
  graph_search<P, Algorithm, Open, Closed>& search() { return search_; }

  cost_t<P> least_cost(const P& /*p*/) const { return search_.lower_bound(); }
  bool are_spent() const { return left_ == 0; }

  /// The nodes last taken are closed, but may not have had their children.
  void begin_pass(const P& p, std::movable auto& walk) {
    left_ = nodes().size();
    const auto& unfinished = search_.taken();
    for (std::size_t at = 0; at < unfinished.size; ++at) {
      walk.add_root(p, nodes()[unfinished.ids[at]].state, nodes()[unfinished.ids[at]].g);
    }
  }

  bool add_more(const P& p, std::movable auto& walk, budget& effort) {
    if (left_ % between_polls == 0 && !effort.poll()) return false;
    do {
      const stored_node<P>& next = nodes()[--left_];
      if (!next.is_closed()) walk.add_root(p, next.state, next.g);
    } while (left_ % at_once != 0);
    return true;
  }

  std::vector<state_t<P>> from_start(const P& p, const std::vector<state_t<P>>& walked) const {
    const auto [joint, beyond] = join(p, walked);
    return path_to(nodes(), joint, beyond);
  }

  std::vector<state_t<P>> partial(const P& p, const std::vector<state_t<P>>& walked,
                                  const budget& effort) const {
    if (walked.empty()) return {};
    const auto [joint, beyond] = join(p, walked);
    return detail::partial_to(nodes(), joint, effort, beyond);
  }

 private:
  using states = std::span<const state_t<P>>;

  static constexpr std::size_t at_once = 16;
  static constexpr std::size_t between_polls = 4096;

  const node_store<P>& nodes() const { return search_.nodes(); }

  /// A walk knows nothing of the way to its root, and may cross it. This gives the node at which it
  /// does so last, and what it walked after that.
  std::pair<node_id, states> join(const P& p, states walked) const {
    const auto& graph = search_.graph();
    std::vector<bool> is_on_way(nodes().size());
    for (node_id id = graph.find(p, walked[0]); id != no_node; id = nodes()[id].parent()) {
      is_on_way[id] = true;
    }
    for (std::size_t end = walked.size();; --end) {
      const node_id id = graph.find(p, walked[end - 1]);
      if (id != no_node && is_on_way[id]) return {id, walked.subspan(end)};
    }
  }

  graph_search<P, Algorithm, Open, Closed> search_{Algorithm{}};
  std::size_t left_ = 0;  // nodes that this pass has yet to look at
};

}  // namespace lodestar
