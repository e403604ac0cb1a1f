#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/pattern_database/table.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>

namespace lodestar {

/// A problem small enough to solve from every state. It is searched backward from its `goals()`,
/// and `unrank` is the inverse of `rank`, so that no state need be stored. Costs are whole numbers,
/// 0 included. Its members are called from several threads at once.
template <class A>
concept abstraction = has_predecessors<A> && has_rank<A> && std::integral<cost_t<A>> &&
                      requires(const A& space, std::uint64_t rank) {
                        { space.unrank(rank) } -> std::convertible_to<state_t<A>>;
                      };

/// `project(s)` is the abstract state that stands for `s`, a state of the real problem.
template <class State, class A>
concept projects_into = abstraction<A> && requires(const A& space, const State& s) {
  { space.project(s) } -> std::convertible_to<state_t<A>>;
};

/// What a table is of, a line of text each.
struct table_label {
  std::string problem;
  std::string goal;
  std::string pattern;
  /// Promises that these lines determine the table, so that a stored one need not be checked
  /// against the abstraction's steps.
  bool is_complete = false;
};

/// `label()` names the abstraction, so that its table can be kept in a file.
template <class A>
concept labelled_abstraction = abstraction<A> && requires(const A& space) {
  { space.label() } -> std::convertible_to<table_label>;
};

/// `entry_bits()` is 2, 4, 8 or 16, and costs that need more bits are cut to the highest that fits.
/// Without it, entries have 8.
template <class A>
concept has_entry_bits = abstraction<A> && requires(const A& space) {
  { space.entry_bits() } -> std::integral;
};

template <abstraction A>
table_shape shape_of(const A& space) {
  table_shape shape{.entries = detail::clamp_to<std::size_t>(space.rank_count())};
  if constexpr (has_entry_bits<A>) shape.bits = detail::clamp_to<unsigned>(space.entry_bits());
  detail::require(shape.entries != 0, "the abstraction has no ranks");
  detail::require(shape.entries < unbounded<std::size_t> / 32,
                  "the abstraction has too many ranks");
  detail::require(shape.bits == 2 || shape.bits == 4 || shape.bits == 8 || shape.bits == 16,
                  "entry_bits must be 2, 4, 8 or 16");
  return shape;
}

}  // namespace lodestar
