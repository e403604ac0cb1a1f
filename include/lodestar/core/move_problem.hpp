#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/core/status.hpp>
#include <lodestar/detail/member_names.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

// What `optimize` is given and returns: one solution, and moves that change it in place.
namespace lodestar {
namespace detail {

template <class P>
concept has_move_type = has_state_type<P> && std::copyable<state_t<P>> &&
                        requires { requires std::copyable<typename P::move_type>; };

}  // namespace detail

template <detail::has_move_type P>
using move_t = typename P::move_type;

/// `moves(s, yield)` calls `yield(move)` for each move that can be made in `s`.
template <class P>
concept lists_moves = requires(const P& p, const state_t<P>& s, bool (*yield)(const move_t<P>&)) {
  p.moves(s, yield);
};

/// `random_move(s, rng)` returns one move that can be made in `s`.
template <class P>
concept draws_moves = requires(const P& p, const state_t<P>& s, random_bits& rng) {
  { p.random_move(s, rng) } -> std::convertible_to<move_t<P>>;
};

/// `delta(s, move)` is what the move would add to the objective.
template <class P>
concept has_delta = requires(const P& p, const state_t<P>& s, const move_t<P>& move) {
  requires std::is_signed_v<std::remove_cvref_t<decltype(p.delta(s, move))>>;
};

namespace detail {

template <class P>
concept has_objective = requires(const P& p, const state_t<P>& s) {
  { p.objective(s) } -> number;
};

template <class P, class State>
concept can_apply_to =
    requires(const P& p, State s, const move_t<P>& move) { p.apply(std::forward<State>(s), move); };

/// An `apply` that accepts a temporary works on a copy, and would change nothing.
template <class P>
concept applies_moves = can_apply_to<P, state_t<P>&> && !can_apply_to<P, state_t<P>&&>;

}  // namespace detail

/// A start, an objective to lower, and moves. All members are `const`.
template <class P>
concept move_problem =
    detail::has_move_type<P> && detail::has_start<P> && detail::has_objective<P> &&
    detail::applies_moves<P> && (lists_moves<P> || draws_moves<P>);

template <move_problem P>
using objective_t = std::remove_cvref_t<decltype(std::declval<const P&>().objective(
    std::declval<const state_t<P>&>()))>;

/// What `optimize` returns. An observer is shown one whose `State` is a reference.
template <class State, arithmetic Objective>
struct basic_optimized {
  lodestar::status status;
  State best;           ///< whatever the status
  Objective objective;  ///< of `best`
  statistics stats{};
};

template <move_problem P>
using optimized = basic_optimized<state_t<P>, objective_t<P>>;

/// What an observer of `optimize` stands for. A node's g counts the steps, and h is its objective.
template <move_problem P>
using any_move_observer =
    basic_any_observer<basic_node_view<state_t<P>, std::uint64_t, objective_t<P>>,
                       basic_optimized<const state_t<P>&, objective_t<P>>>;

namespace detail {

template <class P>
struct move_problem_check {
  static_assert(has_move_type<P>,
                "lodestar: to optimize, a problem names a copyable state and move. Add `using "
                "state_type = ...;` and `using move_type = ...;`, public.");
  static_assert(has_start<P>, "lodestar: the problem needs `state_type start() const`.");
  static_assert(has_objective<P>,
                "lodestar: the problem needs `Number objective(const state_type&) const`.");
  static_assert(applies_moves<P>,
                "lodestar: the problem needs `void apply(state_type&, const move_type&) const`, "
                "which changes the state in place.");
  static_assert(lists_moves<P> || (draws_moves<P> &&
                                   !requires(P& p, state_t<P>& s, bool (*yield)(const move_t<P>&)) {
                                     p.moves(s, yield);
                                   } && !requires(P& p, state_t<P>& s) { p.moves(s); }),
                "lodestar: the problem needs `void moves(const state_type&, auto yield) const`, or "
                "`move_type random_move(const state_type&, auto& rng) const`.");
  static_assert(draws_moves<P> || !names_random_move<P>,
                "lodestar: random_move cannot be called. Declare it public, as `move_type "
                "random_move(const state_type&, auto& rng) const`.");
  static_assert(has_delta<P> || !names_delta<P>,
                "lodestar: delta cannot be used. Declare it public, as `Number delta(const "
                "state_type&, const move_type&) const`, with a Number that can be negative.");
  static_assert(has_goal_test<P> || !names_is_goal<P>,
                "lodestar: is_goal cannot be called. Declare it public, as `bool is_goal(const "
                "state_type&) const`.");
  static constexpr bool passed = true;
};

}  // namespace detail

/// A `move_problem`, where anything else stops the build with a sentence.
template <class P>
concept checked_move_problem = detail::move_problem_check<P>::passed && move_problem<P>;

}  // namespace lodestar
