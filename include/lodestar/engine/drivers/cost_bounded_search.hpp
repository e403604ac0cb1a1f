#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/engine/depth_first/bounds.hpp>
#include <lodestar/engine/depth_first_walk.hpp>
#include <lodestar/engine/drivers/bound_schedule.hpp>
#include <lodestar/engine/drivers/walk_roots.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace lodestar {

template <class Algorithm, class Cost>
concept has_cost_ceiling = requires(const Algorithm& algorithm) {
  { algorithm.template ceiling<Cost>() } -> std::same_as<std::optional<Cost>>;
};

/// Depth-first passes within a limit on g + h, until the best solution found costs no more than
/// what the passes have ruled out. The schedule sets each limit, below the algorithm's `ceiling`.
template <problem P, bound_schedule<cost_t<P>> Schedule, walk_roots<P> Roots = problem_starts,
          std::movable Walk = depth_first_walk<P, cost_bound<P, !Schedule::deepens>>>
class cost_bounded_search {
  using cost = cost_t<P>;
  using bound = cost_bound<P, !Schedule::deepens>;

 public:
  explicit cost_bounded_search(const has_cost_ceiling<cost> auto& algorithm, Walk walk = {})
      : walk_(std::move(walk)), ceiling_(algorithm.template ceiling<cost>()) {}

  void start(const P& p) {
    walk_.clear();
    returned_.clear();
    schedule_ = {};
    automaton_.clear();
    best_ = {};
    is_in_pass_ = has_passed_ = is_over_ = false;
    proved_ = unbounded<cost>;
    for_each_start(p, [&](const state_t<P>& s) {
      const heuristic_t<P> h = heuristic_of(p, s);
      if (walk_.met().leads_on(h)) proved_ = (std::min)(proved_, bound::f(cost{}, h));
    });
    proved_ = (std::max)(proved_, roots_.least_cost(p));
  }

  Roots& roots() { return roots_; }

  /// Notes that `goal` has been returned, at this cost, so that it is not returned again.
  void note_returned(const P& p, const state_t<P>& goal, cost paid) {
    returned_.add(p, goal, paid);
    walk_.met().solved = true;
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    const status why = advance(p, effort, observer);
    effort.record_bytes(walk_.bytes() + automaton_.bytes());
    if (why == status::solved) return hand_over(p);
    result<P> found = is_limit(why) ? best_ : result<P>{};
    found.status = why;
    found.lower_bound = lower_bound();
    if (!found) found.partial = roots_.partial(p, walk_.path().way_to_lowest(effort), effort);
    return found;
  }

 private:
  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    if (!ceiling_) return status::cutoff;
    while (!walk_.met().invalid) {
      if (best_ && (is_over_ || !cheaper(proved_, best_.cost))) return status::solved;
      if (is_over_) break;
      if (!is_in_pass_) {
        if (!learn_moves(p, effort)) return effort.reason();
        begin_pass(p, effort, observer);
      }
      switch (walk_.advance(p, effort, observer, patience_)) {
        case walk_stop::goal:
          record_goal(p, effort, observer);
          break;
        case walk_stop::finished:
          if (roots_.are_spent()) {
            end_pass(effort);
          } else if (!roots_.add_more(p, walk_, effort)) {
            return effort.reason();
          }
          break;
        case walk_stop::impatient:
          schedule_.abandoned();
          is_in_pass_ = false;
          break;
        case walk_stop::limit:
          return effort.reason();
      }
    }
    return walk_.met().final_status();
  }

  /// The dearest solution still wanted.
  cost most_wanted() const {
    return best_ ? cost_limit(best_.cost).below<cost>().value_or(cost{}) : *ceiling_;
  }

  template <observer_of<P> Observer>
  void begin_pass(const P& p, budget& effort, Observer& observer) {
    if (std::exchange(has_passed_, true)) notify::restart(observer, p);
    const cost reach = *cost_limit(schedule_.limit_for(proved_)).template at_most<cost>();
    // Deepening toward a goal that exists ends on a cheapest path, which has no cycle.
    const bool is_sure = has_solvable<P> && Schedule::deepens && !walk_.met().solved;
    walk_.begin_pass({.limit = (std::min)(reach, most_wanted()), .moves = automaton_.filter()},
                     !is_sure);
    roots_.begin_pass(p, walk_);
    pass_began_ = effort.stats().expanded;
    patience_ = detail::saturating_add(pass_began_, schedule_.patience());
    is_in_pass_ = true;
    is_narrowed_ = static_cast<bool>(best_);
  }

  /// Spends on learning a small part of what the coming pass is likely to cost. False at a limit.
  bool learn_moves([[maybe_unused]] const P& p, [[maybe_unused]] budget& effort) {
    if constexpr (has_move_patterns<P> && hashable_problem<P>) {
      const auto sequences = static_cast<std::size_t>(
          std::min<std::uint64_t>(effort.stats().expanded / 3, move_automaton<P>::most_sequences));
      const std::size_t held = walk_.bytes() + automaton_.bytes();
      if (automaton_.gains_from(sequences) &&
          effort.allows(held, held + automaton_.bytes_to_learn(sequences))) {
        automaton_.begin_learning(p, sequences);
      }
      return automaton_.learn(p, effort);
    } else {
      return true;
    }
  }

  void end_pass(budget& effort) {
    is_in_pass_ = false;
    const std::optional<cost> next = walk_.bound().next_limit();
    is_over_ = !next || *next > most_wanted();
    walk_.met().cut_off = next && is_over_ && !best_;
    if (!next) return;
    const cost gain = *next > proved_ ? static_cast<cost>(*next - proved_) : cost{};
    schedule_.completed(effort.stats().expanded - pass_began_, gain);
    proved_ = (std::max)(proved_, best_ ? (std::min)(*next, best_.cost) : *next);
  }

  template <observer_of<P> Observer>
  void record_goal(const P& p, budget& effort, Observer& observer) {
    if (returned_.contains(p, walk_.path().back().state_at)) return;
    best_.status = status::solved;
    best_.path = roots_.from_start(p, walk_.path().states());
    price_path(p, best_);
    if (cheaper(proved_, best_.cost)) {
      best_.lower_bound = lower_bound();
      walk_.tighten(most_wanted());
      is_narrowed_ = true;
    } else {
      best_.lower_bound = returned_.first_cost().value_or(best_.cost);
    }
    notify::solution(observer, p, best_, effort);
  }

  cost lower_bound() const {
    if (!returned_.empty()) return *returned_.first_cost();
    cost least = proved_;
    if (is_in_pass_ && roots_.are_spent()) {
      const cost refused = walk_.bound().next_limit().value_or(unbounded<cost>);
      least = (std::max)(least, (std::min)(walk_.least_waiting(), refused));
    }
    return best_ ? (std::min)(least, best_.cost) : least;
  }

  /// Returns the best solution, and prepares to look for the next goal.
  result<P> hand_over(const P& p) {
    note_returned(p, best_.path.back(), best_.cost);
    best_.lower_bound = lower_bound();
    proved_ = best_.cost;
    is_over_ = false;
    is_in_pass_ = is_in_pass_ && !is_narrowed_;  // what a solution pruned may hold other goals
    return std::exchange(best_, {});
  }

  Walk walk_;
  Schedule schedule_;
  move_automaton<P> automaton_;
  Roots roots_;
  returned_goals<P> returned_;
  result<P> best_;
  std::optional<cost> ceiling_;
  cost proved_{};  // no goal still to be returned is cheaper
  std::uint64_t pass_began_ = 0;
  std::uint64_t patience_ = 0;
  bool is_in_pass_ = false;
  bool is_narrowed_ = false;
  bool has_passed_ = false;
  bool is_over_ = false;
};

}  // namespace lodestar
