#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/detail/member_names.hpp>
#include <lodestar/state/blame.hpp>

#include <concepts>
#include <type_traits>

// Turns each mistake in a problem into a sentence that says what to change.
namespace lodestar {
namespace detail {

template <has_state_type P>
struct required_members_check {
  static_assert(std::copyable<state_t<P>>,
                "lodestar: state_type must be copyable and assignable. Remove const and reference "
                "members from it.");
  static_assert(is_free_of<lacks_equality,
                           std::conditional_t<comparable_state<state_t<P>>, int, state_t<P>>>());
  static_assert(
      arithmetic<cost_t<P>>,
      "lodestar: a cost_type or reward_type must be an arithmetic type, such as int or double.");
  static_assert(!(has_cost_type<P> && has_reward_type<P>),
                "lodestar: a problem has a cost_type or a reward_type, not both. Yield a cost as a "
                "negative reward.");
  static_assert(has_start<P> || has_starts<P>,
                "lodestar: the problem needs `state_type start() const`, or `starts() const` "
                "returning a range of states.");
  static_assert(
      has_successors<P> || !requires { typename P::move_type; },
      "lodestar: this problem has moves and no successors. Call optimize, not solve.");
  static_assert(has_goal_test<P>,
                "lodestar: the problem needs `bool is_goal(const state_type&) const`.");
  static_assert(has_successors<P>,
                "lodestar: the problem needs `void successors(const state_type&, auto yield) "
                "const`.");
  static_assert(has_cost_type<P> || has_reward_type<P> || !arithmetic<action_t<P>>,
                "lodestar: an arithmetic action_type could be taken for a cost. Declare a "
                "cost_type too and call yield(next, cost, action), or make the action an enum.");
  static constexpr bool passed = problem<P>;
};

/// How many of these can be called. They are also likely names for data, so only a function counts.
template <class P>
constexpr int callable_queries() {
  int count = requires(P& p) { p.starts(); };
  count += requires(P& p) { p.goals(); };
  count += requires(P& p) { p.consistent(); };
  count += requires(P& p) { p.symmetric(); };
  return count + requires(P& p) { p.fingerprint(); };
}

template <problem P>
struct optional_members_check {
  using state = const state_t<P>&;
  using yield = yield_to<P, any_visit>;
  // In a final class, only a call finds a member that is a template or overloaded.
  static constexpr bool any_heuristic =
      names_heuristic<P> || requires(P& p, state_t<P>& s) { p.heuristic(s); };
  static constexpr bool any_hash = names_hash<P> || requires(P& p, state_t<P>& s) { p.hash(s); };
  static_assert(
      !has_rewards<P> || (!any_heuristic && (has_bound<P> || !names_bound<P>)),
      "lodestar: a problem with rewards has no heuristic, and may have a bound. Declare that "
      "public, as `Number bound(const state_type&) const`.");
  static_assert(has_heuristic<P> || !any_heuristic,
                "lodestar: heuristic cannot be called. Declare it public, as `Number "
                "heuristic(const state_type&) const`.");
  static_assert(
      has_incremental_heuristic<P> || !keeps::its_increments<P> ||
          !requires(P& p, state_t<P>& s, heuristic_t<P> h) { p.heuristic(s, s, h); },
      "lodestar: the incremental heuristic cannot be called. Declare it as `Number "
      "heuristic(const state_type& child, const state_type& parent, Number parent_h) "
      "const`, beside heuristic(state).");
  static_assert(has_reverse_heuristic<P> || !names_reverse_heuristic<P> ||
                    !keeps::its_reverse_heuristic<P>,
                "lodestar: reverse_heuristic cannot be called. Declare it public, as `Number "
                "reverse_heuristic(const state_type&) const`.");
  static_assert(has_hash<P> || !any_hash,
                "lodestar: hash cannot be called. Declare it public, as `std::size_t hash(const "
                "state_type&) const`.");
  static_assert(has_rank<P> || !(names_rank<P> || names_rank_count<P>),
                "lodestar: rank cannot be used. Declare both `std::size_t rank(const state_type&) "
                "const` and `std::size_t rank_count() const`, public.");
  static_assert(has_solvable<P> || !names_solvable<P> || !keeps::its_solvable<P>,
                "lodestar: solvable cannot be called. Declare it public, as `bool solvable() "
                "const`.");
  static_assert(
      has_pruned_successors<P> || !keeps::its_pruning<P> ||
          !requires(P& p, state_t<P>& s, yield y) { p.successors(s, s, y); },
      "lodestar: successors with a parent cannot be called. Declare it as `void "
      "successors(const state_type&, const state_type& parent, auto yield) const`.");
  static_assert(
      requires(const P& p, state s, yield y) { p.predecessors(s, y); } || !names_predecessors<P>,
      "lodestar: predecessors cannot be called. Declare it public, as `void predecessors(const "
      "state_type&, auto yield) const`.");
  static_assert(has_random_successor<P> || !names_random_successor<P> ||
                    !keeps::its_random_successor<P>,
                "lodestar: random_successor cannot be called. Declare it public, as `state_type "
                "random_successor(const state_type&, auto& rng) const`.");
  static_assert(has_prefetch<P> || !names_prefetch<P>,
                "lodestar: prefetch cannot be called. Declare it public, as `void prefetch(const "
                "state_type&) const`.");
  static_assert(
      has_move_patterns<P> || !names_move_pattern<P> || has_costs<P> ||
          !keeps::its_move_patterns<P>,
      "lodestar: move_pattern cannot be used. Declare both `std::size_t move_pattern(const "
      "state_type&) const` and `std::size_t move_pattern_count() const`, public.");
  static_assert(has_long_steps<P> || !names_fill_path<P>,
                "lodestar: fill_path cannot be used. Declare it public, as `void "
                "fill_path(std::vector<state_type>&) const`, in a problem with no action_type.");
  static_assert(keeps::its_long_steps<P>,
                "lodestar: this problem inherits long steps, which know nothing of its own moves "
                "or goals. Derive from a problem of single steps, such as grid.");
  static_assert(
      requires(const P& p, state s) { p.prefetch_heuristic(s); } || !names_prefetch_heuristic<P>,
      "lodestar: prefetch_heuristic cannot be called. Declare it public, as `void "
      "prefetch_heuristic(const state_type&) const`.");
  static_assert(has_owner_hash<P> || !names_owner_hash<P>,
                "lodestar: owner_hash cannot be called. Declare it public, as `std::size_t "
                "owner_hash(const state_type&) const`.");

  static_assert(callable_queries<P>() == callable_queries<const P>(),
                "lodestar: starts(), goals(), consistent(), symmetric() or fingerprint() cannot be "
                "called. Declare it const.");
  static constexpr bool passed = true;
};

template <class P>
struct state_type_check {
  static_assert(has_state_type<P>,
                "lodestar: a problem names its state. Add `using state_type = ...;`, public. (The "
                "problem comes first, and the algorithm is a value: solve(p, astar{}).)");
  static constexpr bool passed = has_state_type<P>;
};

}  // namespace detail

/// A `problem`, where anything else stops the build with a sentence. Entry points use this one.
template <class P>
concept checked_problem =
    detail::state_type_check<P>::passed && detail::required_members_check<P>::passed &&
    detail::optional_members_check<P>::passed && problem<P>;

}  // namespace lodestar
