#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/neighbourhood.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

namespace lodestar {

/// What a local search does when it is stuck at its last start: `count` more attempts, each from
/// the end of a random walk of `walk_length` steps from a start.
struct restart_plan {
  std::size_t count = 0;
  std::size_t walk_length = 0;
  std::uint64_t seed = 0;
};

/// How a local search moves. It is copied afresh for each attempt. `step(around)` may choose a
/// successor, and returns false when stuck. `may_return()` says whether the trail must be
/// searchable.
template <class Rule, class P>
concept move_rule = std::copyable<Rule> && requires(Rule& rule, neighbourhood<P>& around) {
  { Rule::informed } -> std::convertible_to<bool>;
  { rule.step(around) } -> std::same_as<bool>;
  { rule.may_return() } -> std::same_as<bool>;
};

template <class Algorithm>
concept local_algorithm = requires(const Algorithm& algorithm) {
  algorithm.rule();
  { algorithm.plan() } -> std::same_as<restart_plan>;
};

/// The loop of every algorithm that stands on one state: stop if it is a goal, else let the rule
/// choose a successor and move there. A move back onto the trail cuts the loop out of it.
template <problem P, move_rule<P> Rule>
class local_search {
  static_assert(!Rule::informed || has_heuristic<P>,
                "lodestar: this algorithm is guided by a heuristic alone. Add `Number "
                "heuristic(const state_type&) const` to the problem, or use with_heuristic.");

 public:
  static constexpr bool trusts_heuristic = false;

  explicit local_search(const local_algorithm auto& algorithm)
      : fresh_rule_(algorithm.rule()), rule_(fresh_rule_), plan_(algorithm.plan()) {}

  void start(const P& p) {
    path_.clear();
    returned_.clear();
    context_ = {.random = random_bits(plan_.seed)};
    attempts_ = starts_ = 0;
    is_under_way_ = false;
    for_each_start(p, [&](const state_t<P>&) { ++starts_; });
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    found.status = advance(p, effort, observer);
    effort.record_bytes(path_.bytes(0));
    if (found.status == status::solved) {
      found.path = path_.states();
      price_path(p, found);
      notify::solution(observer, p, found, effort);
    } else {
      found.partial = path_.way_to_lowest(effort);
    }
    return found;
  }

 private:
  /// The rule that leads away from a start before a restart.
  struct random_walk {
    std::size_t steps_left = 0;

    bool step(neighbourhood<P>& around) { return around.choose_at_random() && --steps_left != 0; }
  };

  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    context_.effort = &effort;
    if (effort.caps_memory()) path_.forget_room();
    while (!context_.met.invalid) {
      if (!is_under_way_ && !begin_attempt(p, observer)) return when_stuck();
      if (!is_under_way_) continue;
      const bool walks = random_walk_.steps_left != 0;
      if (!(walks ? follow(random_walk_, p, effort, observer)
                  : follow(rule_, p, effort, observer))) {
        return effort.reason();
      }
      const bool is_at_goal = p.is_goal(path_.back().state_at);
      is_under_way_ = walks && !is_at_goal;
      random_walk_ = {};
      if (is_at_goal && !context_.met.invalid && !returned_.contains(p, path_.back().state_at)) {
        context_.met.solved = true;
        return status::solved;
      }
    }
    return status::invalid_cost;
  }

  /// Moves by `rule` until it stands on a goal or is stuck. Returns false at a limit.
  template <std::copyable AnyRule, observer_of<P> Observer>
  LODESTAR_SCALAR_LOOP bool follow(AnyRule& rule, const P& p, budget& effort, Observer& observer) {
    for (bool goes_on = true; goes_on && !context_.met.invalid;) {
      const auto& here = path_.back();
      if (p.is_goal(here.state_at)) break;
      neighbourhood<P> around(p, path_, here.state_at, here.g, here.h, context_);
      if (!path_.make_room(effort, 1) || !effort.spend()) return false;
      if (!context_.watch.is_repeat()) notify::expand(observer, p, around.here(), around.g());
      const std::pair before(rule, context_.random);
      goes_on = rule.step(around);
      if (!context_.watch.finish(around.generated(), effort)) [[unlikely]] {
        std::tie(rule, context_.random) = before;
        return false;
      }
      effort.stats().generated += around.generated();
      if constexpr (observes_generate<Observer, P>) recount(p, observer, around);
      if (around.has_choice()) step_to(p, around.take_choice());
    }
    return true;
  }

  status when_stuck() const {
    return context_.met.solved || context_.met.overflowed ? context_.met.final_status()
                                                          : status::local_optimum;
  }

  template <observer_of<P> Observer>
  LODESTAR_COLD bool begin_attempt(const P& p, Observer& observer) {
    const bool is_restart = attempts_ >= starts_;
    if (starts_ == 0 || (is_restart && attempts_ - starts_ >= plan_.count)) return false;
    if (attempts_ != 0) notify::restart(observer, p);
    if (!path_.empty() && p.is_goal(path_.back().state_at)) returned_.add(p, path_.back().state_at);
    rule_ = fresh_rule_;
    random_walk_ = {is_restart ? plan_.walk_length : 0};
    may_return_ = is_restart || rule_.may_return();
    path_.truncate(0);
    std::size_t before = attempts_++ % starts_;
    for_each_start(p, [&](const state_t<P>& s) {
      if (before-- != 0) return;
      const heuristic_t<P> h = Rule::informed ? heuristic_of(p, s) : heuristic_t<P>{};
      is_under_way_ = context_.met.leads_on(h);
      if (is_under_way_) step_to(p, {s, {}, h});
    });
    return true;
  }

  LODESTAR_HOT void step_to(const P& p, local_move<P>&& next) {
    if (!may_return_) {
      path_.push(std::move(next.state), next.g, next.h);
    } else if (const auto depth = path_.push_new(p, std::move(next.state), next.g, next.h);
               depth != trail<P>::absent) {
      path_.truncate(std::size_t{depth} + 1);
    }
    if (path_.is_new_low(next.h) || !Rule::informed) path_.mark_lowest();
  }

  /// A successor's outcome is known only once the choice is made, so an observer hears afterwards.
  template <observer_of<P> Observer>
  void recount(const P& p, Observer& observer, neighbourhood<P>& seen) {
    const auto& here = path_.back();
    bool awaits_choice = seen.has_choice();
    const auto tell = [&](const state_t<P>& next, cost_t<P> g) {
      const bool is_chosen = awaits_choice && next == seen.choice().state;
      awaits_choice = awaits_choice && !is_chosen;
      notify::generate(observer, p, here.state_at, here.g, next, g,
                       is_chosen ? outcome::added : outcome::pruned);
    };
    if (seen.has_drawn()) {
      if (seen.has_choice()) tell(seen.choice().state, seen.choice().g);
      return;
    }
    std::uint64_t untold = seen.generated();
    for_each_successor(p, here.state_at,
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>&) {
                         if (cost_t<P> g{}; untold != 0 && detail::add_step(here.g, step, g)) {
                           tell(next, g);
                           --untold;
                         }
                         return untold != 0;
                       });
  }

  Rule fresh_rule_;
  Rule rule_;
  random_walk random_walk_;
  restart_plan plan_;
  trail<P> path_;
  returned_goals<P> returned_;
  local_context<P> context_;
  std::size_t starts_ = 0;
  std::size_t attempts_ = 0;
  bool is_under_way_ = false;
  bool may_return_ = false;
};

}  // namespace lodestar
