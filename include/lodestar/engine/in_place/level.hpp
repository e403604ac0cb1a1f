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

/// Tells rounding from a wrong delta, by how large the floating level has been.
template <move_problem P>
class level_check {
  using level = level_t<P>;
  static constexpr bool rounds = has_delta<P> && std::floating_point<level>;

 public:
  /// Notes a new level. Returns true if it is so far below an earlier one, such as a huge penalty,
  /// that its digits cannot be trusted. It must then be worked out afresh.
  LODESTAR_HOT bool is_spoilt([[maybe_unused]] level h) {
    if constexpr (rounds) {
      const level size = size_of(h);
      lately_ = (std::max)(lately_, size);
      if (lately_ <= 1000 * size) return false;
      since_audit_ = (std::max)(since_audit_, std::exchange(lately_, size));
    }
    return rounds;
  }

  /// After an audit has found the level to be `h`.
  void restart(level h) {
    ever_ = (std::max)({ever_, since_audit_, lately_});
    since_audit_ = lately_ = {};
    is_spoilt(h);
  }

  /// The allowance suits terms that were `float`s on the way, and an objective whose terms cancel.
  bool holds(level claimed, level actual, [[maybe_unused]] std::uint64_t steps) const {
    if constexpr (rounds) {
      constexpr bool is_float = std::same_as<objective_t<P>, float>;
      const level size = (std::max)({since_audit_, lately_, size_of(claimed)});
      const level drift = size * (is_float ? 1e-4 : 1e-6) * std::sqrt(static_cast<double>(steps));
      if (std::abs(claimed - actual) <= drift + ever_ * (is_float ? 1e-6 : 1e-14) + 1e-12)
        return true;
    }
    return claimed == actual || !has_delta<P>;
  }

 private:
  /// An infinite level is exact, so it counts for nothing.
  LODESTAR_HOT static level size_of(level h) { return is_infinite(std::abs(h)) ? 0 : std::abs(h); }

  level lately_{};  // since the level was last worked out afresh
  level since_audit_{};
  level ever_{};
};

}  // namespace lodestar::detail
