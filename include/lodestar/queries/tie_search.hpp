#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/engine/drivers/graph_stepper.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/queries/simple_paths.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <concepts>
#include <cstddef>
#include <optional>

namespace lodestar {
namespace detail {

/// The steps of paths that end at the first goal.
struct until_goal {
  template <problem P>
  void operator()(const P& p, const state_t<P>& s, successor_sink auto yield) const {
    if (!p.is_goal(s)) for_each_successor(p, s, yield);
  }
};

}  // namespace detail

/// An A* search that notes every step by which a state is reached at its least cost, and goes on
/// until g + h passes the cheapest goal. Then a depth-first walk follows those steps back.
template <problem P, open_list Open, closed_list Closed>
class tie_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this problem's steps jump over states, so it hides some paths.");

  using cost = cost_t<P>;
  using view = detail::stepped<P, detail::until_goal>;

 public:
  explicit tie_search(const detail::without_settings auto& /*algorithm*/) {}

  void start(const P& p) {
    search_.start(view{&p}, detail::starts_of(p));
    ties_.clear();
    least_.reset();
    is_walking_ = false;
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    found.status = is_walking_ ? status::solved : find_ties(p, effort, observer);
    if (found.status == status::solved) found.status = walk_on(effort);
    effort.share_memory(0);
    effort.record_bytes(search_.bytes() + ties_.bytes(0) + walk_.bytes());
    found.lower_bound = least_.value_or(cost{});
    if (found.status == status::solved) {
      for (std::size_t at = walk_.path().size(); at-- != 0;) {
        found.path.push_back(search_.nodes()[walk_.path()[at].node].state);
      }
      price_path(p, found);
      found.lower_bound = found.cost;
      notify::solution(observer, p, found, effort);
    } else {
      found.partial = search_.way_to_lowest(effort);
    }
    return found;
  }

 private:
  template <observer_of<P> Observer>
  struct tie_recorder {
    tie_search* owner;
    const P* p;
    Observer* observer;

    void on_expand(const node_view<P>& node) const {
      if constexpr (observes_expand<Observer, P>) observer->on_expand(node);
    }

    void on_generate(const node_view<P>& parent, const node_view<P>& child, outcome what) const {
      owner->note_step(*p, child, what);
      if constexpr (observes_generate<Observer, P>) observer->on_generate(parent, child, what);
    }
  };

  /// Returns `solved` once the walk can begin.
  template <observer_of<P> Observer>
  status find_ties(const P& p, budget& effort, Observer& observer) {
    constexpr std::size_t steps_ahead = 64;
    for (;;) {
      effort.share_memory(ties_.bytes(steps_ahead));
      if (!search_.step(view{&p}, effort, tie_recorder<Observer>{this, &p, &observer})) {
        const status why = search_.why();
        if (is_limit(why) || why == status::invalid_cost || !least_) return why;
        break;
      }
      if (least_ && cheaper(*least_, detail::least_cost<cost>(search_.key()))) break;
      if (p.is_goal(search_.current().state)) {
        least_ = least_.value_or(search_.current().g);
        ties_.add_end(search_.id());
      }
    }
    walk_.start(ties_, search_.nodes().size());
    is_walking_ = true;
    return status::solved;
  }

  void note_step(const P& p, const node_view<P>& child, outcome what) {
    const node_id to = search_.graph().find(view{&p}, child.state);
    if (what != outcome::duplicate) ties_.forget_steps_into(to);
    const cost step = search_.graph().recent_step(child.g, search_.id());
    if (cheaper(search_.nodes()[to].g, child.g, step) || ties_.has_just(search_.id(), to)) return;
    ties_.add_step(search_.id(), to, 0);
  }

  status walk_on(budget& effort) {
    effort.share_memory(search_.bytes() + ties_.bytes(0));
    if (!effort.allows(walk_.bytes(), walk_.bytes())) return effort.reason();
    const auto is_start = [&](node_id id) { return search_.nodes()[id].parent() == no_node; };
    return walk_.next(ties_, is_start, effort);
  }

  detail::graph_stepper<view, astar<Open, Closed>, Open, Closed> search_;
  detail::steps_into<int> ties_;
  detail::simple_paths walk_;
  std::optional<cost> least_;
  bool is_walking_ = false;
};

}  // namespace lodestar
