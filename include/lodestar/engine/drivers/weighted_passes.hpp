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
#include <cstdint>
#include <optional>
#include <utility>

namespace lodestar {

template <class Algorithm>
concept has_falling_weight =
    requires(const Algorithm& algorithm) { algorithm.weight* algorithm.decay; };

/// Passes of a weighted search, each with a lower weight. A pass ends at a goal, which proves the
/// best solution to be within its weight of the optimum; or at its `max_cost`, the highest priority
/// that a node on a cheaper path could have, which proves the best solution optimal.
///
/// A heavy weight can lure a search into a vast region that A* would never enter. So until there is
/// a solution, a pass of weight 1 has every fifth turn.
template <problem P, graph_algorithm Pass, open_list Open, closed_list Closed>
class weighted_passes {
  using cost = cost_t<P>;
  using search = graph_search<P, Pass, Open, Closed>;

 public:
  explicit weighted_passes(const has_falling_weight auto& algorithm)
      : first_weight_(has_heuristic<P> ? algorithm.weight : 1), decay_(algorithm.decay) {}

  void start(const P& /*p*/) {
    returned_.clear();
    pass_.reset();
    unweighted_.reset();
    seek_next_goal();
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    const status why = advance(p, effort, observer);
    effort.share_memory(0);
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
  static constexpr std::uint64_t turn_length = 256;
  void seek_next_goal() {
    best_ = {};
    proved_ = {};
    weight_ = first_weight_;
    is_in_pass_ = false;
  }

  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    while (!best_ || cheaper(proved_, best_.cost)) {
      if (!is_in_pass_) begin_pass(p, effort, observer);
      const status why = take_turns(p, effort, observer);
      if (why == status::solved) {
        if (returned_.contains(p, pass_->nodes()[pass_->goal()].state)) continue;
        lower_weight(record_goal(p, effort, observer));
      } else {
        return best_ && !is_limit(why) && why != status::invalid_cost ? status::solved : why;
      }
    }
    return status::solved;
  }

  /// Advances until a limit, or until one of the two passes stops. That one is then `pass_`.
  template <observer_of<P> Observer>
  status take_turns(const P& p, budget& effort, Observer& observer) {
    for (;;) {
      const std::uint64_t turn = (effort.stats().expanded - pass_began_) / turn_length;
      const bool is_race = !best_ && weight_ != 1;
      const bool is_unweighted = is_race && turn % 5 == 4;
      if (is_unweighted && !unweighted_) unweighted_.emplace(settings_for(1)).start(p);
      search& current = is_unweighted ? *unweighted_ : *pass_;
      const std::optional<search>& other = is_unweighted ? pass_ : unweighted_;
      effort.share_memory(other ? other->bytes(0) : 0);

      const std::uint64_t last =
          is_race ? pass_began_ + (turn + 1) * turn_length : effort.last_expansion();
      const status why = effort.until(last, [&] { return current.advance(p, effort, observer); });
      effort.record_bytes(current.bytes(0));
      proved_ = (std::max)(proved_, current.lower_bound());
      if (why == status::expansion_limit && effort.stats().expanded < effort.last_expansion())
        continue;
      if (is_unweighted && !is_limit(why)) {
        pass_ = std::exchange(unweighted_, std::nullopt);
        weight_ = 1;
      }
      return why;
    }
  }

  template <observer_of<P> Observer>
  void begin_pass(const P& p, budget& effort, Observer& observer) {
    if (pass_) notify::restart(observer, p);
    unweighted_.reset();
    pass_.emplace(settings_for(weight_)).start(p);
    pass_began_ = effort.stats().expanded;
    is_in_pass_ = true;
  }

  Pass settings_for(double weight) const {
    Pass settings;
    settings.weight = weight;
    if (best_) {
      const cost most_wanted = cost_limit(best_.cost).below<cost>().value_or(cost{});
      settings.max_cost = settings.priority_once_reopened(most_wanted, 0);
    }
    return settings;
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
    const double excess = (std::min)(weight_ - 1, 2 * (ratio - 1)) * shrink_;
    weight_ = excess >= least_excess ? 1 + excess : 1;
    is_in_pass_ = false;
  }

  cost lower_bound() const {
    return returned_.first_cost().value_or(best_ ? (std::min)(proved_, best_.cost) : proved_);
  }

  result<P> hand_over(const P& p) {
    returned_.add(p, best_.path.back(), best_.cost);
    best_.lower_bound = lower_bound();
    result<P> found = std::move(best_);
    seek_next_goal();
    return found;
  }

  std::optional<search> pass_;
  std::optional<search> unweighted_;
  std::uint64_t pass_began_ = 0;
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
