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
    total_rise_ += rise;
    ++by_size_[static_cast<std::size_t>(std::clamp(std::ilogb(rise) - least_power, 0, powers - 1))];
  }

  /// Whether it is at the bottom: the draws have doubled, and found hardly a better move.
  bool is_done(std::uint64_t draws, double h) {
    if (draws < next_look_) return false;
    next_look_ *= 2;
    levels_ = {levels_[1], levels_[2], h};
    const std::uint64_t recent = falls_ - std::exchange(earlier_falls_, falls_);
    return 50 * recent <= falls_;
  }

  /// The objective after a quarter of the draws, and after all.
  double early_level() const { return levels_[0]; }
  double last_level() const { return levels_[2]; }

  /// A temperature at which many moves are made.
  double hot() const { return rises_ == 0 ? 1 : 0.3 * total_rise_ / static_cast<double>(rises_); }

  /// One at which hardly any are: a tenth of the smallest rises, other than by rounding.
  double cold() const {
    std::uint64_t smaller = 0;
    for (int power = 0; power < powers; ++power) {
      const double size = std::ldexp(1, least_power + power);
      if (size > 1e-13 * std::abs(last_level()))
        smaller += by_size_[static_cast<std::size_t>(power)];
      if (100 * smaller > rises_) return (std::min)(size / 10, hot());
    }
    return hot() / 10;
  }

 private:
  static constexpr int powers = 160;
  static constexpr int least_power = -96;

  std::array<std::uint64_t, powers> by_size_{};  // the rises, by their power of 2
  std::array<double, 3> levels_{};
  std::uint64_t rises_ = 0;
  std::uint64_t falls_ = 0;
  std::uint64_t earlier_falls_ = 0;
  std::uint64_t next_look_ = 1;
  double total_rise_ = 0;
};

}  // namespace lodestar::detail
