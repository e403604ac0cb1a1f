#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/engine/drivers/bound_schedule.hpp>
#include <lodestar/engine/drivers/cost_bounded_search.hpp>
#include <lodestar/engine/drivers/frontier_roots.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar {

template <class Algorithm>
concept has_memory_share = requires(const Algorithm& algorithm) { algorithm.memory; };

/// A graph search until it has filled its share of memory, then deepening from its frontier.
template <problem P, graph_algorithm Stored, has_cost_ceiling<cost_t<P>> Deepening, open_list Open,
          closed_list Closed>
class frontier_deepening {
 public:
  explicit frontier_deepening(const has_memory_share auto& algorithm)
      : deepening_(Deepening{}), memory_(algorithm.memory) {}

  void start(const P& p) {
    stored().start(p);
    returned_.clear();
    is_deepening_ = false;
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    if (!is_deepening_) {
      effort.share_memory(0, (std::min)(memory_, effort.run_limits().max_memory / 8 * 7));
      result<P> found = stored().run(p, effort, observer);
      if (found) returned_.emplace_back(found.path.back(), found.cost);
      if (found.status != status::memory_limit) return found;
      begin_deepening(p, observer);
    }
    effort.share_memory(stored().bytes(0));
    result<P> found = deepening_.run(p, effort, observer);
    if (found.status == status::no_solution && stored().met().overflowed) {
      found.status = status::cost_overflow;
    }
    if (!found) prefer_stored_partial(p, effort, found);
    return found;
  }

 private:
  using roots = frontier_roots<P, Stored, Open, Closed>;

  auto& stored() { return deepening_.roots().search(); }

  template <observer_of<P> Observer>
  void begin_deepening(const P& p, Observer& observer) {
    notify::restart(observer, p);
    deepening_.start(p);
    for (const auto& [goal, paid] : returned_) deepening_.note_returned(p, goal, paid);
    is_deepening_ = true;
  }

  /// The lowest h may have been seen before the deepening began.
  void prefer_stored_partial(const P& p, const budget& effort, result<P>& found) {
    const auto& graph = stored().graph();
    const auto& lowest = graph.nodes()[graph.lowest()].state;
    if (found.partial.empty() ||
        !(heuristic_of(p, found.partial.back()) < heuristic_of(p, lowest))) {
      found.partial = {};  // first, to make room
      found.partial = detail::partial_to(graph.nodes(), graph.lowest(), effort);
    }
  }

  cost_bounded_search<P, doubling_passes<cost_t<P>>, roots> deepening_;
  std::vector<std::pair<state_t<P>, cost_t<P>>> returned_;  // by the graph search
  std::size_t memory_;
  bool is_deepening_ = false;
};

}  // namespace lodestar
