#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/engine/graph_search.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <utility>

namespace lodestar {

template <class Algorithm>
concept has_falling_weight =
    requires(const Algorithm& algorithm) { algorithm.weight* algorithm.decay; };

/// Passes of a weighted search, each with a lower weight. A pass ends at a goal, which proves the
/// best solution to be within its weight of the optimum; or at its `max_cost`, the highest priority
/// that a node on a cheaper path could have, which proves the best solution optimal.
template <problem P, graph_algorithm Pass, open_list Open, closed_list Closed>
class weighted_passes {
  using cost = cost_t<P>;

 public:
  explicit weighted_passes(const has_falling_weight auto& algorithm)
      : first_weight_(has_heuristic<P> ? algorithm.weight : 1), decay_(algorithm.decay) {}

  void start(const P& /*p*/) {
    returned_.clear();
    pass_.reset();
    seek_next_goal();
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    const status why = advance(p, effort, observer);
    if (why == status::solved) return hand_over(p);
    result<P> found = is_limit(why) ? best_ : result<P>{};
    found.status = why;
    found.lower_bound = lower_bound();
    if (!found) found.partial = detail::partial_to(pass_->nodes(), pass_->graph().lowest(), effort);
    return found;
  }

 private:
  /// A weight this close to 1 saves too little to be worth a pass of its own.
  static constexpr double least_excess = 0.05;

  void seek_next_goal() {
    best_ = {};
    proved_ = {};
    weight_ = first_weight_;
    is_in_pass_ = false;
  }

  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    while (!best_ || cheaper(proved_, best_.cost)) {
      if (!is_in_pass_) begin_pass(p, observer);
      const status why = pass_->advance(p, effort, observer);
      effort.record_bytes(pass_->bytes(0));
      proved_ = std::max(proved_, pass_->lower_bound());
      if (why == status::solved) {
        if (returned_.contains(p, pass_->nodes()[pass_->goal()].state)) continue;
        lower_weight(record_goal(p, effort, observer));
      } else {
        return best_ && !is_limit(why) && why != status::invalid_cost ? status::solved : why;
      }
    }
    return status::solved;
  }

  template <observer_of<P> Observer>
  void begin_pass(const P& p, Observer& observer) {
    if (pass_) notify::restart(observer, p);
    Pass settings;
    settings.weight = weight_;
    if (best_) {
      const cost most_wanted = cost_limit(best_.cost).below<cost>().value_or(cost{});
      settings.max_cost = weight_ * static_cast<double>(most_wanted);
    }
    pass_.emplace(settings).start(p);
    is_in_pass_ = true;
  }

  /// Returns whether the pass's path is the best so far.
  template <observer_of<P> Observer>
  bool record_goal(const P& p, budget& effort, Observer& observer) {
    result<P> found{status::solved, path_to(pass_->nodes(), pass_->goal())};
    price_path(p, found);
    if (weight_ == 1) proved_ = found.cost;
    if (best_ && !cheaper(found.cost, best_.cost)) return false;
    best_ = std::move(found);
    best_.lower_bound = lower_bound();
    notify::solution(observer, p, best_, effort);
    return true;
  }

  /// Skips weights far above what the best solution is already proved to be within. Those a little
  /// above stay, since a pass usually does much better than its guarantee. The weight falls faster
  /// while passes find nothing better.
  void lower_weight(bool has_improved) {
    shrink_ = has_improved ? decay_ : shrink_ * decay_;
    const double ratio = static_cast<double>(best_.cost) / static_cast<double>(proved_);
    const double excess = std::min(weight_ - 1, 2 * (ratio - 1)) * shrink_;
    weight_ = excess >= least_excess ? 1 + excess : 1;
    is_in_pass_ = false;
  }

  cost lower_bound() const {
    return returned_.first_cost().value_or(best_ ? std::min(proved_, best_.cost) : proved_);
  }

  result<P> hand_over(const P& p) {
    returned_.add(p, best_.path.back(), best_.cost);
    best_.lower_bound = lower_bound();
    result<P> found = std::move(best_);
    seek_next_goal();
    return found;
  }

  std::optional<graph_search<P, Pass, Open, Closed>> pass_;
  returned_goals<P> returned_;
  result<P> best_;
  cost proved_{};
  double first_weight_;
  double decay_;
  double weight_ = 1;
  double shrink_ = 0;
  bool is_in_pass_ = false;
};

}  // namespace lodestar
