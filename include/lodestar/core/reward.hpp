#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

// Searches only minimise. To them a reward is a *loss* of the opposite sign, and a bound is a
// heuristic. This is the arithmetic on losses, which unlike costs may be negative.
namespace lodestar::detail {

template <class Reward>
using loss_t = std::conditional_t<std::integral<Reward>, std::int64_t, Reward>;

/// `value` as a `To`, or the nearest that is no further from 0 than `unbounded<To>`.
template <arithmetic To, arithmetic From>
LODESTAR_HOT constexpr To clamp_signed(From value) {
  if constexpr (std::floating_point<To> || (std::integral<From> && sizeof(From) < sizeof(To))) {
    return static_cast<To>(value);
  } else if constexpr (std::is_unsigned_v<From>) {
    return clamp_to<To>(value);
  } else {
    const From least = -unbounded<From>;
    return value < 0 ? -clamp_to<To>(-(std::max)(value, least)) : clamp_to<To>(value);
  }
}

template <arithmetic Reward>
LODESTAR_HOT constexpr loss_t<Reward> loss_of(Reward reward) {
  return loss_t<Reward>{} - clamp_signed<loss_t<Reward>>(reward);
}

/// The way back, or the nearest value that a `Reward` holds.
template <arithmetic Reward>
constexpr Reward reward_of(loss_t<Reward> loss) {
  if constexpr (std::integral<Reward>) {
    if (loss == -unbounded<std::int64_t>) return unbounded<Reward>;
    loss = std::clamp(loss, loss_of(unbounded<Reward>),
                      loss_of(std::numeric_limits<Reward>::lowest()));
  }
  return static_cast<Reward>(loss_t<Reward>{} - loss);
}

/// g + h, of any signs. An integer sum saturates, and a fraction in h then rounds up.
template <arithmetic Loss, arithmetic Heuristic>
LODESTAR_HOT constexpr Loss least_loss(Loss g, Heuristic h) {
  if constexpr (std::floating_point<Loss>) {
    return g + static_cast<Loss>(h);
  } else {
    Loss rest = clamp_signed<Loss>(h);
    if constexpr (std::floating_point<Heuristic>) {
      rest =
          h < 0 ? clamp_signed<Loss>(h * (1 + rounding_tolerance<Heuristic>)) : least_cost<Loss>(h);
    }
    constexpr Loss most = unbounded<Loss>;
    return g + (g < 0 ? (std::max)(rest, -most - g) : (std::min)(rest, most - g));
  }
}

/// Sets `sum` to `g + step`, if both the step and the sum are finite.
template <arithmetic Loss>
LODESTAR_HOT constexpr bool add_loss(Loss g, arithmetic auto step, Loss& sum) {
  sum = least_loss(g, step);
  const auto is_finite = [](Loss loss) {
    return -unbounded<Loss> < loss && loss < unbounded<Loss>;
  };
  return is_finite(static_cast<Loss>(step)) && is_finite(sum);
}

}  // namespace lodestar::detail
