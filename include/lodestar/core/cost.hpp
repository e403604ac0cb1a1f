#pragma once

#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

// Arithmetic on costs and heuristics that neither wraps nor trusts rounding.
namespace lodestar {

template <class T>
concept arithmetic = std::is_arithmetic_v<T>;

/// The largest value: infinity, or an integer's maximum.
template <arithmetic T>
inline constexpr T unbounded =
    std::numeric_limits<T>::has_infinity ? std::numeric_limits<T>::infinity()
                                         : (std::numeric_limits<T>::max)();

/// Floating costs within this fraction of each other count as equal: the same steps summed in
/// another order must not pass for a better path. About 2e-6 for `float`, 1e-13 for `double`.
template <arithmetic T>
inline constexpr T rounding_tolerance =
    static_cast<T>(std::numeric_limits<T>::epsilon() * (sizeof(T) <= 4 ? 16 : 512));

/// What is taken for rounding at each step adds up along a path. So it is also held to this
/// fraction of the mean of the last few steps: about 6e-5 for `float`, 1e-9 for `double`.
template <arithmetic T>
inline constexpr T path_tolerance = static_cast<T>(sizeof(T) <= 4 ? 0x1p-14 : 0x1p-30);

/// How far from `cost` another may be by rounding. It is well below 1, so whole costs are exact.
template <std::floating_point T>
constexpr T rounding_slack(T cost, T tolerance = rounding_tolerance<T>) {
  return (std::min)((std::max)(cost, -cost) * tolerance, T{0.25});
}

/// Whether cost `a` is below cost `b` by more than rounding.
template <arithmetic Cost>
constexpr bool cheaper(Cost a, Cost b) {
  if constexpr (std::floating_point<Cost>) {
    return a < b - rounding_slack(b);
  } else {
    return a < b;
  }
}

/// The same for two paths to a state from which a search goes on. `step` is that mean, for either.
template <arithmetic Cost>
constexpr bool cheaper(Cost a, Cost b, Cost step) {
  return cheaper(a, b) ||
         (std::floating_point<Cost> && step >= 0 && b - a > step * path_tolerance<Cost>);
}

namespace detail {

template <arithmetic T>
constexpr bool is_nan(T value) {
  return !(value <= unbounded<T>);
}

template <arithmetic T>
constexpr bool is_infinite(T value) {
  return std::floating_point<T> && value == unbounded<T>;
}

/// An integer with more digits than a `double` holds.
template <class T>
concept wide_integer =
    std::integral<T> && (std::numeric_limits<T>::digits > std::numeric_limits<double>::digits);

/// Whether `value`, not negative, is at most the largest `To`.
template <arithmetic To, arithmetic From>
constexpr bool fits(From value) {
  constexpr To most = (std::numeric_limits<To>::max)();
  if constexpr (std::integral<To> && std::integral<From>) {
    return static_cast<std::uintmax_t>(value) <= static_cast<std::uintmax_t>(most);
  } else if constexpr (std::integral<To>) {
    return value < static_cast<From>(most);  // strictly, since the conversion may round up
  } else if constexpr (std::floating_point<From> && sizeof(From) > sizeof(To)) {
    return value <= static_cast<From>(most);
  } else {
    return true;
  }
}

/// `value` as a `To`: 0 if negative, `unbounded` if too large, and cut to a whole number if needed.
template <arithmetic To, arithmetic From>
LODESTAR_HOT constexpr To clamp_to(From value) {
  const From positive = value > From{} ? value : From{};
  return fits<To>(positive) ? static_cast<To>(positive) : unbounded<To>;
}

/// The sum of two values that are not negative, or `unbounded`.
template <arithmetic T>
LODESTAR_HOT constexpr T saturating_add(T a, T b) {
  if constexpr (std::floating_point<T>) {
    return a + b;
  } else if constexpr (std::is_signed_v<T>) {
    using wide = std::make_unsigned_t<std::common_type_t<T, int>>;
    return static_cast<T>(
        (std::min)(static_cast<wide>(a) + static_cast<wide>(b), static_cast<wide>(unbounded<T>)));
  } else {
    return static_cast<T>(a + (std::min)(b, static_cast<T>(unbounded<T> - a)));
  }
}

/// The least `Cost` that a path can have when `estimate` is a lower bound on it.
template <arithmetic Cost, arithmetic Estimate>
LODESTAR_HOT constexpr Cost least_cost(Estimate estimate) {
  if constexpr (std::integral<Cost> && std::floating_point<Estimate>) {
    const Estimate safe = estimate * (1 - rounding_tolerance<Estimate>);
    const Cost whole = clamp_to<Cost>(safe);
    return saturating_add(whole, static_cast<Cost>(static_cast<Estimate>(whole) < safe));
  } else {
    return clamp_to<Cost>(estimate);
  }
}

/// The largest cost that is `cheaper` than `cost`.
template <arithmetic Cost>
constexpr Cost just_below(Cost cost) {
  if constexpr (std::floating_point<Cost>) {
    using traits = std::numeric_limits<Cost>;
    const Cost last_digit = (std::max)(cost, -cost) * (traits::epsilon() * 5 / 8);  // once rounded
    if (is_infinite(cost)) return cost;
    return cost - (std::max)({2 * rounding_slack(cost), last_digit, (traits::min)()});
  } else {
    return static_cast<Cost>(cost - 1);
  }
}

/// Sets `sum` to `g + step`, if the step is a proper one and the sum fits.
template <arithmetic Cost, arithmetic Step>
LODESTAR_HOT constexpr bool add_step(Cost g, Step step, Cost& sum) {
  if (!(step >= Step{}) || !fits<Cost>(step)) return false;
  const auto cost = static_cast<Cost>(step);
  if constexpr (std::floating_point<Cost>) {
    sum = g + cost;
    return sum < unbounded<Cost>;
  } else {
    if (cost > unbounded<Cost> - g) return false;
    sum = static_cast<Cost>(g + cost);
    return true;
  }
}

}  // namespace detail

/// The type of g + h. A floating h over integer costs keeps its fraction, unless that would round
/// g.
template <arithmetic Cost, arithmetic Heuristic>
using estimate_t = std::conditional_t<
    std::integral<Heuristic> || detail::wide_integer<Cost>, Cost,
    std::common_type_t<std::conditional_t<std::integral<Cost>, double, Cost>, Heuristic>>;

/// g + h, where a negative h counts as 0 and the sum saturates.
template <arithmetic Cost, arithmetic Heuristic>
LODESTAR_HOT constexpr estimate_t<Cost, Heuristic> estimate(Cost g, Heuristic h) {
  using sum = estimate_t<Cost, Heuristic>;
  return detail::saturating_add(static_cast<sum>(g), detail::least_cost<sum>(h));
}

/// g + h as a cost: with integer costs, a fraction in h rounds up.
template <arithmetic Cost>
LODESTAR_HOT constexpr Cost least_total(Cost g, arithmetic auto h) {
  return detail::saturating_add(g, detail::least_cost<Cost>(h));
}

/// A bound on cost in an algorithm's settings. Any number converts to it; the default is no bound.
class cost_limit {
 public:
  constexpr cost_limit() = default;

  template <arithmetic T>
  constexpr cost_limit(T value)  // NOLINT(*-explicit-*): `.max_cost = 12` must work
      : value_(static_cast<long double>(value)) {}

  constexpr long double value() const { return value_; }

  /// The largest estimate of a `Cost` that is within the bound, allowing for rounding.
  template <arithmetic Estimate, arithmetic Cost = Estimate>
  constexpr std::optional<Estimate> at_most() const {
    if (value_ == unbounded<long double>) return unbounded<Estimate>;
    if (!(value_ >= 0)) return std::nullopt;
    const auto slack =
        std::max<long double>(rounding_tolerance<Estimate>, rounding_tolerance<Cost>);
    return detail::clamp_to<Estimate>(value_ + rounding_slack(value_, slack));
  }

  /// The largest `Cost` that is `cheaper` than the bound.
  template <arithmetic Cost>
  constexpr std::optional<Cost> below() const {
    if (!(value_ > 0)) return std::nullopt;
    const Cost most = detail::clamp_to<Cost>(value_);
    const bool is_below = std::integral<Cost> && static_cast<long double>(most) < value_;
    return is_below ? most : detail::just_below(most);
  }

 private:
  long double value_ = unbounded<long double>;
};

}  // namespace lodestar
