#pragma once

#include <algorithm>
#include <cstdint>

namespace lodestar::detail {

/// How far a worker may run ahead of what it has heard from the others. Too little and it waits;
/// too much and it expands nodes that A* would not, or by paths that will be bettered.
///
/// Between two snapshots it may add a sixteenth to its work at the least g + h of all, where nodes
/// must be expanded anyway. Beyond that it guesses, and guesses less while nodes are being
/// reopened.
class throttle {
 public:
  /// After a snapshot: `own` expansions are this worker's, and the other counts are of all workers.
  void renew(std::uint64_t own, std::uint64_t expanded, std::uint64_t reopened) {
    if (expanded >= expanded_ + 4 * guess_) {
      const bool is_wasteful = (reopened - reopened_) * 32 > expanded - expanded_;
      guess_ = is_wasteful ? guess_ - guess_ / 4 : guess_ + guess_ / 8 + 1;
      guess_ = std::clamp(guess_, least_guess, least_guess + own / 128);
      expanded_ = expanded;
      reopened_ = reopened;
    }
    sure_until_ = own + 16 + own / 16;
    guess_until_ = own + guess_;
  }

  /// Whether a worker that has made `own` expansions may go beyond the least g + h.
  bool may_guess(std::uint64_t own) const { return own < guess_until_; }

  /// The count of its expansions at which the answer to that changes, or it must wait.
  std::uint64_t next_stop(std::uint64_t own) const {
    return may_guess(own) ? guess_until_ : sure_until_;
  }

 private:
  static constexpr std::uint64_t least_guess = 4;

  std::uint64_t guess_ = least_guess;
  std::uint64_t expanded_ = 0;  // when the guess last changed
  std::uint64_t reopened_ = 0;
  std::uint64_t sure_until_ = 0;
  std::uint64_t guess_until_ = 0;
};

}  // namespace lodestar::detail
