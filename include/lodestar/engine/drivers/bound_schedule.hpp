#pragma once

#include <lodestar/core/cost.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

// How far each depth-first pass reaches beyond the cost already ruled out.
namespace lodestar {

template <class Schedule, class Cost>
concept bound_schedule = std::semiregular<Schedule> && requires(Schedule& schedule, Cost cost) {
  { schedule.limit_for(cost) } -> std::same_as<Cost>;
  { schedule.patience() } -> std::same_as<std::uint64_t>;
  schedule.completed(std::uint64_t{}, cost);
  schedule.abandoned();
};

/// One pass with no limit but the best solution so far.
template <arithmetic Cost>
struct single_pass {
  static constexpr bool deepens = false;

  Cost limit_for(Cost /*proved*/) const { return unbounded<Cost>; }
  std::uint64_t patience() const { return unbounded<std::uint64_t>; }
  void completed(std::uint64_t /*expansions*/, Cost /*gain*/) {}
  void abandoned() {}
};

/// The textbook rule raises the limit to the next g + h. With real-valued costs that adds one node
/// a pass. So when several passes in a row fail to double the work, this reaches further ahead,
/// twice as far each time. A pass that overreaches is abandoned at eight times the last one's work;
/// a textbook pass follows, and then half the reach.
template <arithmetic Cost>
class doubling_passes {
 public:
  static constexpr bool deepens = true;

  Cost limit_for(Cost proved) const {
    return reaches() ? detail::saturating_add(proved, reach_) : proved;
  }

  std::uint64_t patience() const { return reaches() ? 8 * work_ + 64 : unbounded<std::uint64_t>; }

  /// A pass took `expansions`, and raised the proved cost by `gain`.
  void completed(std::uint64_t expansions, Cost gain) {
    if (expansions >= 2 * work_) {
      if (expansions >= 4 * work_) reach_ = static_cast<Cost>(reach_ / 2);
      work_ = expansions;
      slow_passes_ = 0;
    } else if (!is_recovering_ && (++slow_passes_ >= slow_streak || reaches())) {
      reach_ = (std::max)(detail::saturating_add(reach_, reach_), gain);
    }
    is_recovering_ = false;
  }

  void abandoned() {
    reach_ = static_cast<Cost>(reach_ / 2);
    is_recovering_ = true;
  }

 private:
  static constexpr int slow_streak = 4;

  bool reaches() const { return reach_ > Cost{} && !is_recovering_; }

  Cost reach_{};
  std::uint64_t work_ = 0;
  int slow_passes_ = 0;
  bool is_recovering_ = false;
};

}  // namespace lodestar
