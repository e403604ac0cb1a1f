#pragma once

#include <lodestar/core/cost.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// Watches random moves of which none uphill is made, and so learns a problem's size and scale.
class descent_survey {
 public:
  void see(double rise) {
    falls_ += rise < 0 ? 1 : 0;
    if (!(rise > 0 && rise < unbounded<double>)) return;
    ++rises_;
    ++by_size_[static_cast<std::size_t>(std::clamp(std::ilogb(rise) - least_power, 0, powers - 1))];
  }

  /// Whether it seems to be at the bottom: the draws have doubled, and found hardly a better move.
  bool has_settled(std::uint64_t draws, double h) {
    if (draws < next_look_) return false;
    next_look_ *= 2;
    levels_ = {levels_[1], levels_[2], h};
    const std::uint64_t recent = falls_ - std::exchange(earlier_falls_, falls_);
    if (recent != 0) gaining_draws_ = draws;
    return enough * recent <= falls_;
  }

  /// Whether that can be believed. From a good start, better moves are rare from the first.
  bool is_sure(std::uint64_t draws) const { return draws > (falls_ < enough ? 100'000 : 1000); }

  /// How many of the draws the descent needed.
  std::uint64_t needed(std::uint64_t draws) const {
    return std::clamp<std::uint64_t>(2 * gaining_draws_, 1000, draws);
  }

  /// The objective after a quarter of the draws, and after all.
  double early_level() const { return levels_[0]; }
  double last_level() const { return levels_[2]; }

  /// A temperature at which many of the moves are made that rise by less than `limit`. Rises that
  /// stand far above the rest, and above the whole objective, are taken for penalties not to be
  /// paid.
  double hot(double limit = unbounded<double>) const {
    double count = 0;
    double total = 0;
    for (int power = 0, last_seen = 0; power < powers && size_of(power) < limit; ++power) {
      const auto these = static_cast<double>(by_size_[static_cast<std::size_t>(power)]);
      if (these != 0) last_seen = power;
      if (100 * count > static_cast<double>(rises_) && power - last_seen == 3) {
        limit = (std::min)(limit, std::abs(last_level()));
      }
      count += these;
      total += these * size_of(power);
    }
    return count != 0 ? 0.45 * total / count : limit < unbounded<double> ? limit / 4 : 1;
  }

  /// One at which hardly any are: a tenth of the smallest rises, other than by rounding.
  double cold() const {
    std::uint64_t smaller = 0;
    for (int power = 0; power < powers; ++power) {
      const double size = size_of(power);
      if (size > 1e-13 * std::abs(last_level()))
        smaller += by_size_[static_cast<std::size_t>(power)];
      if (100 * smaller > rises_) return (std::min)(size / 10, hot());
    }
    return hot() / 10;
  }

 private:
  static constexpr std::uint64_t enough = 50;  // falls to judge by
  static constexpr int powers = 192;
  static constexpr int least_power = -96;

  static double size_of(int power) { return std::ldexp(1, least_power + power); }

  std::array<std::uint64_t, powers> by_size_{};  // the rises, by their power of 2
  std::array<double, 3> levels_{};
  std::uint64_t rises_ = 0;
  std::uint64_t falls_ = 0;
  std::uint64_t earlier_falls_ = 0;
  std::uint64_t gaining_draws_ = 0;
  std::uint64_t next_look_ = 1;
};

}  // namespace lodestar::detail
