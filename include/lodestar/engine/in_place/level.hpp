#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/move_problem.hpp>
#include <lodestar/core/reward.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

// A *level* is an objective as the search carries it along: the sum of the deltas so far.
namespace lodestar::detail {

template <has_delta P>
using delta_t = std::remove_cvref_t<decltype(std::declval<const P&>().delta(
    std::declval<const state_t<P>&>(), std::declval<const move_t<P>&>()))>;

template <move_problem P>
struct level_type : std::type_identity<objective_t<P>> {};
/// Wide, so that a huge delta does not wrap and small ones are not lost.
template <move_problem P>
  requires has_delta<P>
struct level_type<P>
    : std::conditional<std::integral<objective_t<P>> && std::integral<delta_t<P>>, std::int64_t,
                       std::common_type_t<double, objective_t<P>, delta_t<P>>> {};

template <move_problem P>
using level_t = typename level_type<P>::type;

template <move_problem P>
LODESTAR_HOT level_t<P> as_level(objective_t<P> objective) {
  if constexpr (has_delta<P>) return clamp_signed<level_t<P>>(objective);
  return static_cast<level_t<P>>(objective);
}

template <move_problem P>
LODESTAR_HOT level_t<P> level_of(const P& p, const state_t<P>& s) {
  return as_level<P>(p.objective(s));
}

/// The floating level `h` plus a delta. A move that changes nothing may have a delta of a few last
/// digits, and must not pass for a gain.
template <std::floating_point Level, arithmetic Delta>
LODESTAR_HOT Level add_delta(Level h, Delta delta) {
  constexpr double noise = std::same_as<Delta, float> ? 6e-8 : 4e-15;
  const auto change = static_cast<Level>(delta);
  return std::abs(change) <= noise * std::abs(h) ? h : h + change;
}

/// Whether the level `claimed` after `steps` is the `actual` one, but for rounding in sums that
/// have been as large as `largest`. The allowance suits terms that were `float`s on the way.
template <move_problem P>
bool is_true_level(level_t<P> claimed, level_t<P> actual, [[maybe_unused]] level_t<P> largest,
                   [[maybe_unused]] std::uint64_t steps) {
  if constexpr (std::floating_point<level_t<P>>) {
    constexpr double precision = sizeof(objective_t<P>) > sizeof(float) ? 1e-6 : 1e-4;
    const auto allowed = 1e-12 + largest * precision * std::sqrt(static_cast<double>(steps));
    if (std::abs(claimed - actual) <= allowed) return true;
  }
  return claimed == actual || !has_delta<P>;
}

}  // namespace lodestar::detail
