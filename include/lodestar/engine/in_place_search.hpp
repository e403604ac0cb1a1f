#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/move_problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/in_place/best_state.hpp>
#include <lodestar/engine/in_place/level.hpp>
#include <lodestar/engine/in_place/move_neighbourhood.hpp>
#include <lodestar/engine/local/attempts.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

namespace lodestar::detail {

/// `step(around)` may choose a move, and returns false when it is done. While it `must_gain()`, an
/// attempt also ends if its steps have doubled with no new best. One that has a `tenure` can ask
/// whether a move `goes_back` on that many steps.
template <class Rule>
concept in_place_rule = std::copyable<Rule> && requires(const Rule& rule) {
  { Rule::may_worsen } -> std::convertible_to<bool>;
  { rule.must_gain() } -> std::same_as<bool>;
};

/// The engine of `optimize`, for one attempt: let the rule choose a move, and make it in place.
template <move_problem P, in_place_rule Rule>
class in_place_search {
  using state = state_t<P>;
  using level = level_t<P>;
  static constexpr bool is_tabu = requires(Rule rule) { rule.tenure; };

 public:
  /// The rule takes over after `walk`.
  in_place_search(const P& p, Rule rule, random_walk walk, random_bits random)
      : here_(p.start()), rule_(std::move(rule)), walk_(walk), random_(random) {
    lowest_ = h_ = level_of(p, here_);
    check_.restart(h_);
    if constexpr (Rule::may_worsen) best_.clear(here_);
    if constexpr (is_tabu) kept_.tabu.begin(rule_.tenure, here_);
    if (is_goal(p, here_)) end_ = status::solved;
    if (is_nan(h_)) end_ = status::invalid_cost;
  }

  /// Goes on until the attempt ends, or a limit is reached. `watch(state, steps, level)` is called
  /// before each step if `is_watched`.
  status run(const P& p, budget& effort, bool is_watched, auto watch) {
    kept_.effort = &effort;
    while (!end_) {
      if (steps_ == next_audit_ && !audit(p, effort)) break;
      const std::uint64_t count = (std::min)(
          {effort.allowance(), next_audit_ - steps_, is_watched ? 1 : unbounded<std::uint64_t>});
      if (count == 0) break;
      if (is_watched && std::exchange(watched_, steps_ + 1) <= steps_) watch(here_, steps_, h_);
      if constexpr (Rule::may_worsen) best_.tidy(here_);
      if (!take_steps(p, count)) break;
    }
    effort.record_bytes(bytes());
    return end_.value_or(effort.reason());
  }

  const state& here() const { return here_; }
  level h() const { return h_; }

  /// The goal, or the lowest state so far, with its true objective. If the run ended for the reason
  /// `why`, that is its status, unless the objective is not what the deltas added up to.
  optimized<P> conclude(const P& p, status why) {
    const bool is_here = !Rule::may_worsen || why == status::solved;
    optimized<P> found{why, is_here ? here_ : best_.get(p, here_), {}};
    found.objective = p.objective(found.best);
    const bool is_true = holds(is_here ? h_ : lowest_, as_level<P>(found.objective)) &&
                         (is_here || is_limit(why) || holds(h_, level_of(p, here_)));
    if (!is_true && why != status::invalid_cost) end_ = found.status = status::invalid_delta;
    return found;
  }

  std::size_t bytes() const {
    return sizeof here_ + heap_bytes_of(here_) + heap_bytes_of(kept_.scratch) + best_.bytes() +
           kept_.tabu.bytes() + kept_.listed.bytes();
  }

 private:
  template <class T>
  using working = std::conditional_t<plain_data<T> && sizeof(T) <= 32, T, T&>;

  bool take_steps(const P& p, std::uint64_t count) {
    if (walk_.steps_left != 0) return follow(p, walk_, count);
    if constexpr (!Rule::may_worsen) {
      if (rule_.must_gain()) return follow<true>(p, rule_, count);
    }
    return follow(p, rule_, count);
  }

  /// Takes up to `count` steps. Returns false if a limit cut one short. What it changes at each
  /// step it copies first, so that it can stay in registers.
  template <bool OnlyDescends = false, class By>
  LODESTAR_SCALAR_LOOP LODESTAR_COLD bool follow(const P& p, By& kept_rule,
                                                 const std::uint64_t count) {
    using around_type = move_neighbourhood<P, is_tabu, OnlyDescends>;
    working<state> here = here_;
    working<By> rule = kept_rule;
    if constexpr (OnlyDescends) assume(rule.must_gain());
    random_bits random = random_;
    level h = h_;
    level lowest = lowest_;
    level_check<P> check = check_;
    std::uint64_t generated = generated_;
    std::uint64_t left = count;
    std::optional<status> end;
    bool is_whole = true;
    do {
      --left;
      // A climber that has only random moves gives up after as many again as it has drawn.
      const std::uint64_t patience = Rule::may_worsen ? around_type::sample : 1000 + generated;
      around_type around(p, kept_, here, h, lowest, random, patience);
      const std::pair before(rule, random);
      const bool goes_on = rule.step(around);
      if (!kept_.watch.finish(around.generated(), *kept_.effort)) [[unlikely]] {
        std::tie(rule, random) = before;
        is_whole = false;
        break;
      }
      generated += around.generated();
      if (around.has_met_nan()) [[unlikely]] {
        end = status::invalid_cost;
        break;
      }
      if (!draws_moves<P> && !OnlyDescends && (around.has_choice() || around.is_returning()))
        kept_.listed.clear();
      if (around.is_returning()) [[unlikely]] {
        best_.clear(here = best_.get(p, here));
        h = lowest;
      } else if (around.has_choice()) {
        const local<move_t<P>> move = around.choice().move;
        if constexpr (is_tabu) kept_.tabu.add(p, here, h, move, around.generated());
        p.apply(here, move);
        h = around.objective(around.choice());
        if (check.is_spoilt(h)) [[unlikely]] {
          const level claimed = std::exchange(h, level_of(p, here));
          if (!check.holds(claimed, h, steps_ + count - left)) end = status::invalid_delta;
        }
        if constexpr (Rule::may_worsen) {
          best_.record(move);
          if (h < lowest) best_.mark();
          lowest = (std::min)(lowest, h);
        }
        if (!end && is_goal(p, here)) end = status::solved;
      }
      if (!end && !goes_on) end = status::local_optimum;
    } while (!end && left != 0);

    if constexpr (!std::is_reference_v<decltype(here)>) here_ = here;
    if constexpr (!std::is_reference_v<decltype(rule)>) kept_rule = rule;
    std::tie(random_, h_, lowest_, check_, end_) = std::tie(random, h, lowest, check, end);
    statistics& stats = kept_.effort->stats();
    stats.expanded += count - left;
    stats.generated += generated - std::exchange(generated_, generated);
    steps_ += count - left - (is_whole ? 0 : 1);
    if (std::same_as<By, random_walk> && end == status::local_optimum) {
      end_.reset();
      walk_ = {};
    }
    return is_whole;
  }

  /// Compares the sums of the deltas with the objective, and rids them of rounding. Errors add up,
  /// so it is enough to do this ever more seldom. Returns whether to go on.
  LODESTAR_COLD bool audit(const P& p, budget& effort) {
    if (!effort.allows(bytes(), bytes())) return false;
    next_audit_ = 2 * steps_ + 1;
    const auto correct = [&](level& claimed, const state& s) {
      const level actual = level_of(p, s);
      if (!holds(claimed, actual)) end_ = status::invalid_delta;
      claimed = actual;
    };
    if (has_delta<P> && steps_ != 0) correct(h_, here_);
    if constexpr (Rule::may_worsen) {
      if (has_delta<P> && steps_ != 0) correct(lowest_, best_.get(p, here_));
      if (h_ < lowest_) best_.mark();
    }
    check_.restart(h_);
    lowest_ = Rule::may_worsen ? (std::min)(lowest_, h_) : h_;
    // Only here can a gain be told from rounding.
    const bool has_gained = !audited_ || lowest_ < *audited_;
    if (!has_gained && rule_.must_gain() && !end_) end_ = status::local_optimum;
    if (walk_.steps_left == 0) audited_ = lowest_;
    return !end_;
  }

  bool holds(level claimed, level actual) const { return check_.holds(claimed, actual, steps_); }

  LODESTAR_HOT static bool is_goal([[maybe_unused]] const P& p, [[maybe_unused]] const state& s) {
    if constexpr (has_goal_test<P>) return p.is_goal(s);
    return false;
  }

  state here_;
  Rule rule_;
  random_walk walk_;
  random_bits random_;
  best_state<P> best_;  // a rule that never worsens stands on its best
  step_memory<P> kept_;
  level h_{};
  level lowest_{};
  std::optional<level> audited_;  // the lowest, at the last audit
  level_check<P> check_;
  std::uint64_t steps_ = 0;
  std::uint64_t generated_ = 0;
  std::uint64_t watched_ = 0;  // steps that have been told of
  std::uint64_t next_audit_ = 0;
  std::optional<status> end_;
};

}  // namespace lodestar::detail
