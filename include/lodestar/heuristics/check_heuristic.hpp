#pragma once

#include <lodestar/heuristics/heuristic_report.hpp>
#include <lodestar/queries/reachable.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

template <has_heuristic P, closed_list Closed>
class heuristic_checker {
  using state = state_t<P>;
  using cost = cost_t<P>;
  using number = long double;

 public:
  heuristic_checker(const P& p, const limits& run_limits)
      : p_(p), states_(reachable<Closed>(std::cref(p), {}, run_limits)) {}

  heuristic_report<P> check() && {
    report_.states = states_.size();
    report_.status = states_.status();
    for (node_id at = 0; at < states_.size(); ++at) {
      check_state(at);
      for_each_successor(p_, states_[at].state,
                         [&](const state& next, arithmetic auto step, const action_t<P>&) {
                           cost price{};
                           if (add_step(cost{}, step, price)) check_step(at, next, price);
                         });
    }
    check_ways_to_goals();
    return std::move(report_);
  }

 private:
  /// Whether `h` is above `most` by more than rounding. A negative h counts as 0, as in a search.
  template <arithmetic Heuristic>
  static bool exceeds(Heuristic h, number most) {
    const number slack = std::max<number>(rounding_tolerance<cost>, rounding_tolerance<Heuristic>);
    return static_cast<number>(h) > std::max<number>(most, 0) * (1 + slack);
  }

  template <arithmetic Heuristic>
  static bool falls_steeply(Heuristic from, Heuristic to, cost step) {
    return exceeds(from,
                   static_cast<number>((std::max)(to, Heuristic{})) + static_cast<number>(step));
  }

  void check_state(node_id at) {
    const auto [s, distance] = states_[at];
    if (p_.is_goal(s)) steps_.add_end(at);
    if (!report_.not_a_number && is_nan(heuristic_of(p_, s))) report_.not_a_number = s;
    if constexpr (has_reverse_heuristic<P>) {
      const auto h = +p_.reverse_heuristic(s);
      if (!report_.not_a_number && is_nan(h)) report_.not_a_number = s;
      if (!report_.reverse_inadmissible && exceeds(h, static_cast<number>(distance))) {
        report_.reverse_inadmissible = {states_.path_to(s), distance, static_cast<double>(h)};
      }
    }
  }

  void check_step(node_id at, const state& to, cost step) {
    const state& from = states_[at].state;
    const auto steep = [&](arithmetic auto h_from, arithmetic auto h_to) {
      return typename heuristic_report<P>::steep_step{from, to, step, static_cast<double>(h_from),
                                                      static_cast<double>(h_to)};
    };
    const heuristic_t<P> h_from = heuristic_of(p_, from);
    const heuristic_t<P> h_to = heuristic_of(p_, to);
    if (!report_.inconsistent && falls_steeply(h_from, h_to, step)) {
      report_.inconsistent = steep(h_from, h_to);
    }
    if constexpr (has_incremental_heuristic<P>) check_incremental(from, to, h_from, h_to);
    if constexpr (has_reverse_heuristic<P>) {
      const auto back_from = +p_.reverse_heuristic(from);
      const auto back_to = +p_.reverse_heuristic(to);
      if (!report_.reverse_inconsistent && falls_steeply(back_to, back_from, step)) {
        report_.reverse_inconsistent = steep(back_from, back_to);
      }
    }
    if (const auto place = states_.index_of(to)) {
      steps_.add_step(at, static_cast<node_id>(*place), step);
    }
  }

  void check_incremental(const state& from, const state& to, heuristic_t<P> h_from,
                         heuristic_t<P> plain) {
    // No search asks about the children of a dead end.
    if (report_.incremental_differs || is_infinite(h_from) || is_nan(h_from) || is_nan(plain))
      return;
    const heuristic_t<P> quick = heuristic_of(p_, to, from, h_from);
    const number scale =
        std::abs(static_cast<number>(h_from)) + std::abs(static_cast<number>(plain));
    const number error = std::abs(static_cast<number>(quick) - static_cast<number>(plain));
    if (quick == plain || error < scale * rounding_tolerance<heuristic_t<P>>) return;
    report_.incremental_differs = {from, to, static_cast<double>(quick),
                                   static_cast<double>(plain)};
  }

  /// Any path to a goal bounds h, so a counterexample holds even if states went unseen. Nearest to
  /// a goal first, which gives the shortest one.
  void check_ways_to_goals() {
    const auto from_goals = reachable(std::cref(steps_));
    if (is_limit(from_goals.status())) report_.status = from_goals.status();
    for (const auto [at, distance] : from_goals) {
      const heuristic_t<P> h = heuristic_of(p_, states_[at].state);
      if (!exceeds(h, static_cast<number>(distance))) continue;
      std::vector<state> path;
      for (const node_id on : from_goals.path_to(at)) path.push_back(states_[on].state);
      std::reverse(path.begin(), path.end());
      report_.inadmissible = {std::move(path), distance, static_cast<double>(h)};
      return;
    }
  }

  const P& p_;
  reachable_states<std::reference_wrapper<const P>, Closed> states_;
  steps_into<cost> steps_;
  heuristic_report<P> report_;
};

}  // namespace detail

/// Tests the problem's heuristics on its reachable states, nearest first, and returns a
/// counterexample for each promise that they break. The limits bound the gathering of the states;
/// checking them takes a few times as long.
template <closed_list Closed = automatic, checked_problem P>
heuristic_report<P> check_heuristic(const P& p,
                                    const limits& run_limits = {.max_expansions = 1'000'000}) {
  static_assert(has_heuristic<P>,
                "lodestar: there is no heuristic to check. Add `Number heuristic(const "
                "state_type&) const` to the problem, or use with_heuristic.");
  return detail::heuristic_checker<P, Closed>(p, run_limits).check();
}

}  // namespace lodestar
