#pragma once

#include <lodestar/core/random.hpp>
#include <lodestar/core/search_context.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/attempts.hpp>
#include <lodestar/engine/local/neighbourhood.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {

/// `step(around)` may choose a successor, and returns false when stuck.
template <class Rule, class P>
concept chooses_steps = std::copyable<Rule> && requires(Rule& rule, neighbourhood<P>& around) {
  { rule.step(around) } -> std::same_as<bool>;
};

/// How a local search moves. It is copied afresh for each attempt. `may_return()` says whether the
/// trail must be searchable.
template <class Rule, class P>
concept move_rule = chooses_steps<Rule, P> && requires(Rule& rule) {
  { Rule::informed } -> std::convertible_to<bool>;
  { rule.may_return() } -> std::same_as<bool>;
};

template <class Algorithm>
concept local_algorithm = requires(const Algorithm& algorithm) {
  algorithm.rule();
  { algorithm.plan() } -> std::same_as<restart_plan>;
};

/// The engine of every algorithm that stands on one state: stop if it is a goal, else let the rule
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

  void start(search_context<P>& context) {
    path_.clear();
    expander_.clear();
    random_ = random_bits(plan_.seed);
    attempts_ = starts_ = 0;
    is_under_way_ = false;
    for_each_start(context.problem(), [&](const state_t<P>&) { ++starts_; });
  }

  status run(search_context<P>& context) {
    expander_.resume(context);
    while (is_under_way_ || begin_attempt(context)) {
      if (walk_.steps_left != 0) follow(walk_);
      if (expander_.is_halted()) break;
      walk_ = {};
      follow(rule_);
      if (expander_.is_halted()) break;
      is_under_way_ = false;
      if (!context.is_new_goal(path_.back().state)) continue;
      context.offer(path_.states());
      return status::solved;
    }
    return expander_.why() == status::no_solution ? status::local_optimum : expander_.why();
  }

  std::vector<state_t<P>> partial(search_context<P>& context) const {
    return path_.way_to_lowest(context.effort());
  }

  std::size_t bytes() const { return path_.bytes(); }

 private:
  /// Moves by `rule` until it stands on a goal, is stuck or is halted.
  LODESTAR_SCALAR_LOOP void follow(chooses_steps<P> auto& rule) {
    const P& p = expander_.problem();
    while (!expander_.is_halted() && !p.is_goal(path_.back().state) && expand(p, rule)) continue;
  }

  /// Lets the rule look around, and moves to its choice. Returns whether the rule would go on.
  LODESTAR_HOT bool expand(const P& p, chooses_steps<P> auto& rule) {
    const auto held = [this](std::size_t more) { return path_.bytes(more); };
    if (!expander_.make_room(path_.size(), 1, held)) return false;
    neighbourhood<P> around(p, path_, expander_, random_);
    if (!expander_.begin(around.here(), around.g())) return false;
    const std::pair before(rule, random_);
    const bool goes_on = rule.step(around);
    if (!expander_.finish(around.generated())) [[unlikely]] {
      std::tie(rule, random_) = before;
      return false;
    }
    if (expander_.tells_outcomes()) [[unlikely]] {
      around.tell_outcomes();
    }
    if (around.has_choice()) move_to(p, around.take_choice());
    return goes_on;
  }

  /// Stands on the next start that is not a dead end, if an attempt is left.
  LODESTAR_COLD bool begin_attempt(search_context<P>& context) {
    const P& p = context.problem();
    while (!is_under_way_ && !expander_.is_halted()) {
      const bool is_restart = attempts_ >= starts_;
      if (starts_ == 0 || (is_restart && attempts_ - starts_ >= plan_.count)) return false;
      if (attempts_ != 0) context.restart();
      rule_ = fresh_rule_;
      walk_ = {is_restart ? plan_.walk_length : 0};
      may_return_ = is_restart || rule_.may_return();
      path_.truncate(0);
      std::size_t before = attempts_++ % starts_;
      for_each_start(p, [&](const state_t<P>& s) {
        if (before-- != 0) return;
        const heuristic_t<P> h = Rule::informed ? heuristic_of(p, s) : heuristic_t<P>{};
        is_under_way_ = expander_.leads_on(h);
        if (is_under_way_) move_to(p, {s, {}, h});
      });
    }
    return is_under_way_;
  }

  LODESTAR_HOT void move_to(const P& p, local_move<P>&& next) {
    if (may_return_) {
      path_.move_to(p, std::move(next.state), next.g, next.h);
    } else {
      path_.push(std::move(next.state), next.g, next.h);
    }
    if (path_.is_new_low(next.h) || !Rule::informed) path_.mark_lowest();
  }

  Rule fresh_rule_;
  Rule rule_;
  detail::random_walk walk_;
  restart_plan plan_;
  // A rule that is not guided by h has nothing but its trail to end it.
  trail<P> path_{Rule::informed ? trail<P>::short_loop : unbounded<std::size_t>};
  expander<P> expander_;
  random_bits random_;
  std::size_t starts_ = 0;
  std::size_t attempts_ = 0;
  bool is_under_way_ = false;
  bool may_return_ = false;
};

}  // namespace lodestar
