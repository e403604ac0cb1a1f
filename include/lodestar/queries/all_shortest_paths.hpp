#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/queries/path_counter.hpp>
#include <lodestar/queries/simple_paths.hpp>
#include <lodestar/queries/solutions.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

struct tie_order : astar<> {
  static constexpr bool maximises = false;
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
    resume(context);
    search_.start();
    ties_.clear();
    summary_ = {};
    least_.reset();
    is_walking_ = false;
  }

  status run(search_context<P>& context) {
    resume(context);
    const status why = is_walking_ ? status::solved : find_ties(context);
    context.prove(least_.value_or(cost{}));
    return why == status::solved ? walk_on(context) : why;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) { return search_.partial(context); }
  std::size_t bytes() const { return bytes_besides_walk() + walk_.bytes(); }

  /// Makes the `summary()`, if the search has found every tie. Returns false at a limit.
  bool sum_up(search_context<P>& context) {
    resume(context);
    if (!is_walking_ || summary_.count != 0) return true;
    context.effort().share_memory(bytes());
    auto summary = path_counter(ties_, start_test(), context.effort()).run();
    if (summary) summary_ = std::move(*summary);
    return summary.has_value();
  }

  const path_summary& summary() const { return summary_; }
  decltype(auto) state(node_id id) const { return search_.nodes().state(id); }

 private:
  void resume(search_context<P>& context) {
    view_ = {&context.problem()};
    search_.resume(view_, context);
  }

  auto start_test() const {
    return [this](node_id id) { return search_.nodes().parent(id) == no_node; };
  }

  std::size_t bytes_besides_walk() const {
    return search_.bytes() + ties_.bytes(0) + summary_.nodes.bytes();
  }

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
    walk_.start(ties_.starts(), ties_.id_bound());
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
    effort.share_memory(bytes_besides_walk());
    if (!effort.allows(walk_.bytes(), walk_.bytes())) return effort.reason();
    const auto anywhere = [](node_id /*id*/) { return true; };
    const status why = walk_.next(ties_, anywhere, start_test(), effort);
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
  path_summary summary_;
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

/// The `tied_paths` as a lazy range, since there may be too many to hold. `count` and `states` tell
/// of all the paths without listing them, however far the range has been read.
template <detail::holds_problem Held>
class tied_solutions : public solutions<Held, tied_paths<>> {
  using base = solutions<Held, tied_paths<>>;
  using state = state_t<detail::held_problem_t<Held>>;

 public:
  using base::base;

  /// How many paths there are, or the largest `std::uint64_t` if there are more. It is 0 if they
  /// could not be counted, and `status()` says why.
  std::uint64_t count() { return summed_up().summary().count; }

  /// Each state on some path, once, and after those that lead to it unless they share a free cycle.
  /// It is empty when `count()` is 0.
  std::vector<state> states() {
    const auto& ties = summed_up();
    std::vector<state> all;
    all.reserve(ties.summary().nodes.size());
    for (const node_id id : ties.summary().nodes) all.push_back(ties.state(id));
    return all;
  }

  /// The limit that cut `count` or `states` short, if one did; otherwise that of the range.
  lodestar::status status() const { return cut_short_.value_or(base::status()); }

 private:
  const auto& summed_up() {
    this->begin();
    return this->consult([this](auto& ties, auto& context) {
      if (!cut_short_ && !ties.sum_up(context)) cut_short_ = context.effort().reason();
    });
  }

  std::optional<lodestar::status> cut_short_;
};

/// Every path of the least cost. The range owns its problem; `std::cref(p)` borrows.
template <detail::holds_problem Held>
tied_solutions<Held> all_shortest_paths(Held p, const limits& in_all = {}) {
  return {std::move(p), {}, in_all};
}

}  // namespace lodestar
