#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/queries/simple_paths.hpp>
#include <lodestar/queries/solutions.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

struct tie_order : astar<> {
  static constexpr graph_rules rules = [] {
    graph_rules own = astar<>::rules;
    own.hears_every_step = true;
    return own;
  }();
};

/// An A* search that notes every step by which a state is reached at its least cost, and goes on
/// until g + h passes the cheapest goal. Then a depth-first walk follows those steps back.
template <problem P, open_list Open, closed_list Closed>
class tie_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this problem's steps jump over states, so it hides some paths.");

  using cost = cost_t<P>;

 public:
  explicit tie_search(const auto& /*algorithm*/) {}

  void start(search_context<P>& context) {
    view_ = {&context.problem()};
    search_.resume(view_, context);
    search_.start();
    ties_.clear();
    least_.reset();
    is_walking_ = false;
  }

  status run(search_context<P>& context) {
    view_ = {&context.problem()};
    search_.resume(view_, context);
    const status why = is_walking_ ? status::solved : find_ties(context);
    context.prove(least_.value_or(cost{}));
    return why == status::solved ? walk_on(context) : why;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) { return search_.partial(context); }
  std::size_t bytes() const { return search_.bytes() + ties_.bytes(0) + walk_.bytes(); }

 private:
  /// Returns `solved` once the walk can begin.
  status find_ties(search_context<P>& context) {
    constexpr std::size_t steps_ahead = 64;
    const auto note = [this](const auto& next, node_id to, outcome what) {
      if (next.parent != no_node) note_step(next.parent, to, next.g, what);
    };
    context.effort().share_memory(ties_.bytes(steps_ahead));
    while (const auto node = search_.take_if([] { return true; }, note)) {
      if (least_ && cheaper(*least_, least_cost<cost>(node->f))) break;
      if (context.problem().is_goal(node->state)) {  // a path ends at the first goal it meets
        least_ = least_.value_or(node->g);
        ties_.add_end(node->id);
        search_.skip();
      } else {
        search_.expand(*node);
        context.effort().share_memory(ties_.bytes(steps_ahead));
      }
    }
    const status why = search_.why();
    if (is_halt(why) || !least_) return why;
    walk_.start(ties_, search_.nodes().size());
    is_walking_ = true;
    return status::solved;
  }

  void note_step(node_id from, node_id to, cost g, outcome what) {
    if (what != outcome::duplicate) ties_.forget_steps_into(to);
    const cost step = recent_step(search_.nodes(), g, from);
    if (cheaper(search_.nodes().g(to), g, step) || ties_.has_just(from, to)) return;
    ties_.add_step(from, to, 0);
  }

  status walk_on(search_context<P>& context) {
    budget& effort = context.effort();
    effort.share_memory(search_.bytes() + ties_.bytes(0));
    if (!effort.allows(walk_.bytes(), walk_.bytes())) return effort.reason();
    const auto is_start = [&](node_id id) { return search_.nodes().parent(id) == no_node; };
    const status why = walk_.next(ties_, is_start, effort);
    if (why != status::solved) return why;
    std::vector<state_t<P>> path;
    path.reserve(walk_.path().size());
    for (std::size_t at = walk_.path().size(); at-- != 0;) {
      path.push_back(search_.nodes().state(walk_.path()[at].node));
    }
    context.offer(std::move(path));
    return why;
  }

  problem_view<P> view_;
  graph_search<problem_view<P>, tie_order, Open, Closed> search_{tie_order{}};
  steps_into<int> ties_;
  simple_paths walk_;
  std::optional<cost> least_;
  bool is_walking_ = false;
};

}  // namespace detail

/// Each run of a searcher returns another path of the least cost, if h never overestimates.
///
/// A path repeats no state, and ends at the first goal it meets. Paths differ in their states. The
/// first run is one A* search that finishes its ties; each later one only walks along a path.
template <open_list Open = automatic, closed_list Closed = automatic>
struct tied_paths {
  template <problem P>
  using engine = detail::tie_search<P, Open, Closed>;
};

/// The `tied_paths` as a lazy range, since there may be too many to hold. It owns its problem;
/// `std::cref(p)` borrows.
template <detail::holds_problem Held>
solutions<Held, tied_paths<>> all_shortest_paths(Held p, const limits& in_all = {}) {
  return {std::move(p), {}, in_all};
}

}  // namespace lodestar
