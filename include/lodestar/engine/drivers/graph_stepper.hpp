#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <vector>

// A graph search taken one node at a time, for algorithms that decide for themselves when to stop.
namespace lodestar::detail {

template <class Algorithm>
concept without_settings = std::is_empty_v<Algorithm>;

template <problem P>
std::vector<state_t<P>> starts_of(const P& p) {
  std::vector<state_t<P>> starts;
  for_each_start(p, [&](const state_t<P>& s) { starts.push_back(s); });
  return starts;
}

struct every_step {
  template <problem P>
  LODESTAR_HOT void operator()(const P& p, const state_t<P>& s, successor_sink auto yield) const {
    for_each_successor(p, s, yield);
  }
};

/// A problem as a stepper searches it. Every state counts as a goal, so the search stops at each.
/// `Steps` may leave some steps out.
template <problem P, std::copyable Steps = every_step>
struct stepped {
  using state_type = state_t<P>;
  using cost_type = cost_t<P>;
  using action_type = action_t<P>;

  const P* whole;
  LODESTAR_MAY_BE_EMPTY Steps steps{};
  const std::vector<state_type>* sources = nullptr;

  const std::vector<state_type>& starts() const { return *sources; }
  static bool is_goal(const state_type& /*s*/) { return true; }

  LODESTAR_HOT void successors(const state_type& s, successor_sink auto yield) const {
    steps(*whole, s, yield);
  }

  LODESTAR_HOT heuristic_t<P> heuristic(const state_type& s) const
    requires has_heuristic<P>
  {
    return heuristic_of(*whole, s);
  }

  LODESTAR_HOT heuristic_t<P> heuristic(const state_type& child, const state_type& parent,
                                        heuristic_t<P> parent_h) const
    requires has_incremental_heuristic<P>
  {
    return heuristic_of(*whole, child, parent, parent_h);
  }

  LODESTAR_HOT auto hash(const state_type& s) const
    requires has_hash<P>
  {
    return whole->hash(s);
  }

  LODESTAR_HOT auto rank(const state_type& s) const
    requires has_rank<P>
  {
    return whole->rank(s);
  }

  auto rank_count() const
    requires has_rank<P>
  {
    return whole->rank_count();
  }
};

/// Stands on each node of a graph search in turn, just before it is expanded. `View` is a
/// `stepped` problem.
template <problem View, graph_algorithm Algorithm, open_list Open, closed_list Closed>
class graph_stepper {
  using search = graph_search<View, Algorithm, Open, Closed>;

 public:
  explicit graph_stepper(const Algorithm& algorithm = {}) : search_(algorithm) {}

  void start(View view, const std::vector<state_t<View>>& sources) {
    view.sources = &sources;
    search_.start(view);
  }

  /// Expands the current node, if there is one, and moves to the next. If it cannot, see `why()`.
  template <observer_of<View> Observer>
  bool step(const View& view, budget& effort, Observer&& observer) {
    why_ = search_.advance(view, effort, observer);
    return why_ == status::solved;
  }

  /// A limit, after which stepping goes on; `invalid_cost`; or, with no node left, `no_solution` or
  /// `cost_overflow`.
  status why() const {
    if (why_ != status::exhausted) return why_;
    return search_.met().overflowed ? status::cost_overflow : status::no_solution;
  }

  bool has_begun() const { return id() != no_node; }
  node_id id() const { return search_.goal(); }
  const stored_node<View>& current() const { return nodes()[id()]; }

  /// The current node's priority, and the nodes taken with it.
  auto key() const { return taken().lead.f; }
  const auto& taken() const { return search_.taken(); }

  const typename search::graph_type& graph() const { return search_.graph(); }
  const node_store<View>& nodes() const { return search_.nodes(); }
  bool overflowed() const { return search_.met().overflowed; }
  std::size_t bytes() const { return search_.bytes(0); }

  /// The way to the lowest h seen, in a search that uses h; otherwise a start.
  std::vector<state_t<View>> way_to_lowest(const budget& effort) const {
    return partial_to(nodes(), graph().lowest(), effort);
  }

 private:
  search search_;
  status why_ = status::no_solution;
};

}  // namespace lodestar::detail
