#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/blame.hpp>
#include <lodestar/state/facts.hpp>
#include <lodestar/state/hash.hpp>

#include <cstdint>

namespace lodestar {

/// The problem has a `hash`, or its states need none.
template <class P>
concept hashable_problem = problem<P> && (has_hash<P> || hashable<state_t<P>>);

namespace detail {

/// The states have their own `==` and no hash. They are hashed by all their members, which is right
/// unless that `==` ignores one.
template <class P>
concept guesses_hash = hashable_problem<P> && !has_hash<P> && facts_of<state_t<P>>.guesses_hash;

/// Equal states are sure to have the same hash.
template <class P>
concept knows_hash = hashable_problem<P> && !guesses_hash<P>;

/// A user's `==` comes with a hash, which says what that `==` ignores.
template <class P>
concept needs_own_hash =
    facts_of<state_t<P>>.has_own_equality && (has_hash<P> || facts_of<state_t<P>>.uses_own_hash);

/// True; or else it stops the build, naming the member that cannot be hashed.
template <problem P>
constexpr bool can_hash() {
  if constexpr (!hashable_problem<P>) return is_free_of<lacks_hash, state_t<P>>();
  return true;
}

LODESTAR_HOT std::uint32_t finish_hash(std::uint64_t raw) {
  return static_cast<std::uint32_t>(mix(raw) >> 32);
}

}  // namespace detail

/// A well-mixed hash of a state.
template <hashable_problem P>
LODESTAR_HOT std::uint32_t hash_of([[maybe_unused]] const P& p, const state_t<P>& s) {
  if constexpr (has_hash<P>) {
    return detail::finish_hash(static_cast<std::uint64_t>(p.hash(s)));
  } else {
    return detail::finish_hash(detail::hash_parts(s));
  }
}

}  // namespace lodestar
