#pragma once

#include <lodestar/core/cost.hpp>

#include <algorithm>
#include <cstdint>

namespace lodestar::detail {

/// How far each pass of IDA* reaches beyond the cost already ruled out.
///
/// The textbook rule raises the limit to the next g + h. With real-valued costs that adds one node
/// a pass. So when several passes in a row fail to double the work, this reaches further ahead,
/// twice as far each time. A pass that overreaches is abandoned at eight times the last one's work;
/// a textbook pass follows, and then half the reach.
template <arithmetic Cost>
class threshold_schedule {
 public:
  Cost limit_for(Cost proved) const { return reaches() ? saturating_add(proved, reach_) : proved; }

  /// The expansions after which the coming pass is abandoned.
  std::uint64_t patience() const { return reaches() ? 8 * work_ + 64 : unbounded<std::uint64_t>; }

  /// A pass took `expansions`, and raised the proved cost by `gain`.
  void completed(std::uint64_t expansions, Cost gain) {
    if (expansions >= 2 * work_) {
      if (expansions >= 4 * work_) reach_ = static_cast<Cost>(reach_ / 2);
      work_ = expansions;
      slow_passes_ = 0;
    } else if (!is_recovering_ && (++slow_passes_ >= slow_streak || reaches())) {
      reach_ = (std::max)(saturating_add(reach_, reach_), gain);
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

}  // namespace lodestar::detail
