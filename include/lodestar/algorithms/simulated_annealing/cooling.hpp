#pragma once

#include <lodestar/algorithms/simulated_annealing/descent_survey.hpp>
#include <lodestar/core/cost.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/local/attempts.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

// Cooling schedules. `advance` sets the temperature for the next draw, or is false if there is
// none. `see` is told what each draw would add to the objective.
namespace lodestar::detail {

/// By the same factor each draw.
struct geometric_cooling {
  double temperature;
  double factor;
  std::uint64_t steps_left;

  LODESTAR_HOT bool advance(const auto& /*around*/) {
    temperature *= factor;
    return steps_left-- != 0;
  }

  static void see(double /*rise*/) {}
};

/// A schedule that finds what it has not been given, over a number of steps or a time slot.
///
/// 1. A descent at temperature 0 gives the size of the problem and of its rises.
/// 2. A quick trial, from hot to cold, shows where cooling begins to beat that descent.
/// 3. The main phase goes slowly through those temperatures.
/// 4. The last cools the best state the rest of the way.
class fitted_cooling {
 public:
  fitted_cooling(std::optional<double> first, std::optional<double> last,
                 std::optional<std::uint64_t> steps, time_slot slot)
      : first_(first), last_(last), steps_(steps), slot_(slot) {
    if (first && last && (steps || !slot.is_endless())) begin(phase::last, 0, 1, *first, *last);
  }

  double temperature = 0;

  LODESTAR_HOT bool advance(auto& around) {
    if (++draws_ <= held_until_) return true;
    if (!adjust(around.time(), static_cast<double>(around.objective()))) return false;
    if (std::exchange(returns_to_best_, false)) around.return_to_best();
    return true;
  }

  LODESTAR_HOT void see(double rise) {
    if (phase_ == phase::descent) [[unlikely]] {
      survey_.see(rise);
    }
  }

 private:
  enum class phase : std::uint8_t { descent, trial, main, last };

  static constexpr double longest_descent = 0.1;  // of the whole

  /// From 0 to 1.
  double progress(double time) const {
    return steps_ ? static_cast<double>(draws_ - 1) / static_cast<double>(*steps_)
                  : slot_.used(time);
  }

  /// Sets a temperature, which holds for up to 256 draws.
  LODESTAR_COLD bool adjust(double time, double h) {
    if (!(progress(time) < 1)) return false;
    const bool is_late = progress(time) > longest_descent;
    if (phase_ == phase::descent && (is_at_bottom(time, h) || is_late)) {
      if (!steps_ && slot_.is_endless())
        steps_ = draws_ + std::min<std::uint64_t>(200 * survey_.needed(draws_), 100'000'000);
      end_descent(progress(time), is_late);
    }
    const double now = progress(time);
    if (phase_ == phase::trial) follow_trial(now, h);
    if (phase_ == phase::main && now >= end_) {
      begin(phase::last, now, 1, cold_, (std::min)(cold_ / 3, survey_.cold()));
      returns_to_best_ = true;
    }
    if (phase_ != phase::descent) temperature = temperature_at(part_at(now));
    held_until_ = (std::min)(draws_ + std::min<std::uint64_t>(draws_ / 256, 255),
                             steps_.value_or(unbounded<std::uint64_t>));
    return true;
  }

  bool is_at_bottom(double time, double h) {
    return survey_.has_settled(draws_, h) &&
           (survey_.is_sure(draws_) || progress(time) > longest_descent / 5);
  }

  void end_descent(double now, bool is_late) {
    const double cold = survey_.cold();
    if (first_ || last_) {
      const double hot = first_.value_or((std::max)(survey_.hot(), last_.value_or(0)));
      begin(phase::last, now, 1, hot, last_.value_or((std::min)(cold, hot)));
    } else if (is_late) {
      begin(phase::last, now, 1, 5 * cold, cold);  // there is no time to melt what has been built
    } else {
      begin(phase::trial, now, 0.1, 8 * survey_.hot(), cold);  // a ridge may be many moves wide
    }
  }

  void follow_trial(double now, double h) {
    while (noted_ < levels_.size() && part_of_level(noted_) <= part_at(now)) levels_[noted_++] = h;
    if (now < end_) return;
    // The trial may end level with the descent by chance, and early levels may hold huge penalties.
    const double gap = std::abs(survey_.last_level() - h);
    const double melted = *std::max_element(levels_.begin(), levels_.end());
    const double good =
        h + (std::min)({(std::max)(survey_.early_level() - h, gap), 30 * gap, (melted - h) / 4});
    returns_to_best_ = true;
    // It may have melted what it could not build again, or never have left the descent's valley.
    const bool was_too_hot = h > survey_.early_level();
    if ((was_too_hot || gap == 0) && trials_++ < (was_too_hot ? 3 : 1)) {
      noted_ = 0;
      const double hot = was_too_hot ? (std::max)(survey_.hot(hot_ / 8), cold_) : 8 * hot_;
      return begin(phase::trial, now, 0.1, hot, cold_);
    }
    auto at = levels_.end() - 1;
    while (at != levels_.begin() && at[-1] <= good) --at;
    const double freezing =
        temperature_at(part_of_level(static_cast<std::size_t>(at - levels_.begin())));
    begin(phase::main, now, 0.9, 1.6 * freezing, 0.4 * freezing);
  }

  /// The phase takes this `share` of what is left.
  void begin(phase next, double now, double share, double hot, double cold) {
    phase_ = next;
    begin_ = now;
    end_ = now + share * (1 - now);
    hot_ = hot;
    cold_ = cold;
  }

  // A part is how far the phase has come, from 0 to 1.
  double part_at(double now) const { return (now - begin_) / (end_ - begin_); }
  double part_of_level(std::size_t at) const {
    return static_cast<double>(at) / static_cast<double>(levels_.size() - 1);
  }
  double temperature_at(double part) const { return hot_ * std::pow(cold_ / hot_, part); }

  std::uint64_t draws_ = 0;
  std::uint64_t held_until_ = 0;
  phase phase_ = phase::descent;
  double begin_ = 0;
  double end_ = 0;
  double hot_ = 0;
  double cold_ = 0;
  std::optional<double> first_;
  std::optional<double> last_;
  std::optional<std::uint64_t> steps_;
  time_slot slot_;
  descent_survey survey_;
  std::array<double, 64> levels_{};  // the objective, evenly through the trial
  std::size_t noted_ = 0;
  int trials_ = 0;  // that failed
  bool returns_to_best_ = false;
};

}  // namespace lodestar::detail
