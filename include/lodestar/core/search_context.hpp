#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/price_path.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/core/returned_goals.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// What a searcher lends to its engine: the problem, the budget and the observer; and the best
/// solution so far, with what is proved of it.
template <problem P>
class search_context {
  using state = state_t<P>;
  using cost = cost_t<P>;
  using solution = detail::cost_result<P>;
  static constexpr cost nothing_proved = detail::lowest_cost<P>;

 public:
  const P& problem() const { return *problem_; }
  budget& effort() { return budget_; }
  const any_observer<P>& observer() const { return *observer_; }

  /// Tells the observer that another pass or attempt begins.
  void restart() const {
    if (observer_->on_restart) observer_->on_restart();
  }

  /// Whether `s` is a goal that no earlier run has returned.
  LODESTAR_HOT bool is_new_goal(const state& s) const {
    return problem_->is_goal(s) && !was_returned(s);
  }

  LODESTAR_HOT bool was_returned(const state& goal) const {
    return has_returned_goal() && returned_.contains(*problem_, detail::local<state>(goal));
  }
  bool has_returned_goal() const { return !returned_.empty(); }

  /// Makes this path the best solution, unless that is as cheap already.
  void offer(std::vector<state> path) { offer(price_path(*problem_, std::move(path))); }

  /// The same for a path whose cost and actions are known.
  void offer(solution&& found) {
    if (best_ && !cheaper(found.cost, best_.cost)) return;
    best_.path.swap(found.path);
    best_.actions.swap(found.actions);
    best_.cost = found.cost;
    if (!observer_->on_solution) return;
    solution told = best_;
    told.status = status::solved;
    told.lower_bound = lower_bound();
    told.stats = budget_.snapshot();
    detail::fill_paths(*problem_, told);
    if (const result<P> shown = detail::in_users_terms<P>(std::move(told)))
      observer_->on_solution(shown);
  }

  /// False until a path has been offered.
  const solution& best() const { return best_; }

  /// The dearest solution that would be better than the best so far, or else `otherwise`.
  cost most_wanted(cost otherwise) const {
    if (!best_) return otherwise;
    return best_.cost > detail::lowest_cost<P> ? detail::just_below(best_.cost) : best_.cost;
  }

  /// Notes that no solution costs less than `bound`, other than those offered or returned.
  void prove(cost bound) { proved_ = (std::max)(proved_, bound); }
  void prove_optimal() { prove(unbounded<cost>); }
  /// For when the promise that a bound rested on has turned out false.
  void retract_proof() { proved_ = nothing_proved; }
  cost proved() const { return proved_; }

  /// Whether a search that ended for this reason left nodes that it had to expand. A reward that
  /// overflows does so too: unlike such a cost, it may be the best.
  static constexpr bool is_halt(status why) {
    return detail::is_halt(why) || (has_rewards<P> && why == status::cost_overflow);
  }

  // The rest is for the searcher.

  void clear() {
    budget_ = {};
    best_.path.clear();
    proved_ = nothing_proved;
    first_bound_.reset();
    returned_.clear();
  }

  void begin_run(const P& p, const limits& run_limits, const any_observer<P>& observer) {
    problem_ = &p;
    observer_ = &observer;
    budget_.begin_run(run_limits, &observer.on_progress, returned_.bytes());
  }

  /// The status, solution and bound of a run that ended for this reason. A solved one hands over
  /// its solution, so that the next looks for another goal.
  solution conclude(status why) {
    const cost bound = lower_bound();
    solution found = why == status::solved    ? std::move(best_)
                     : best_ && is_limit(why) ? solution(best_)
                                              : solution{};
    if (why == status::solved) {
      returned_.add(*problem_, found.path.back());
      first_bound_ = first_bound_.value_or(bound);
      proved_ = nothing_proved;
    } else if (has_returned_goal() && !is_halt(why) && why != status::cutoff) {
      why = status::exhausted;
    }
    found.status = why;
    found.lower_bound = bound;
    return found;
  }

 private:
  cost lower_bound() const {
    const cost bound = first_bound_.value_or(proved_);
    return best_ && !cheaper(bound, best_.cost) ? best_.cost : bound;
  }

  budget budget_;
  const P* problem_ = nullptr;
  const any_observer<P>* observer_ = nullptr;
  solution best_;
  cost proved_ = nothing_proved;
  std::optional<cost> first_bound_;  // when the first goal was returned; no later one is cheaper
  detail::returned_goals<P> returned_;
};

}  // namespace lodestar
