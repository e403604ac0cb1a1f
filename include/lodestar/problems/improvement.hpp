#pragma once

// What `greedy`, `improve` and `exact` have in common, whichever problem they are given.

#include <lodestar/core/budget.hpp>
#include <lodestar/core/limits.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar {

/// The settings of `improve`.
struct improvement {
  /// How long it goes on trying, as a multiple of the usual.
  double effort = 1;
  std::uint64_t seed = 0;
};

namespace detail {

inline std::size_t scaled_effort(std::size_t usual, improvement settings) {
  require(settings.effort >= 0, "the effort cannot be negative");
  return static_cast<std::size_t>(static_cast<double>(usual) * (std::min)(settings.effort, 1e12));
}

/// Times a method, and holds it to `timeout` and `cancel` in the stages that are no search.
class stopwatch {
 public:
  explicit stopwatch(const limits& bounds = {})
      : bounds_(bounds), watched_{.timeout = bounds.timeout, .cancel = bounds.cancel} {
    budget_.begin_run(watched_);
  }
  stopwatch(const stopwatch&) = delete;
  stopwatch& operator=(const stopwatch&) = delete;

  /// Whether to stop. Once true, it stays so.
  bool expired() {
    if (verdict_ == status::solved && !budget_.spend()) verdict_ = budget_.reason();
    return verdict_ != status::solved;
  }

  /// The limits, less the time used.
  limits remaining() {
    limits rest = bounds_;
    rest.timeout -= (std::min)(budget_.snapshot().elapsed, rest.timeout);
    return rest;
  }

  /// Gives a tour or schedule its status and time.
  template <std::movable Answer>
  Answer stamp(Answer answer) {
    if (verdict_ != status::solved) answer.status = verdict_;
    answer.stats.elapsed = budget_.snapshot().elapsed;
    return answer;
  }

  /// The same after `optimize`, for which a local optimum is the end of its work.
  template <std::movable Answer>
  Answer stamp(Answer answer, status why, const statistics& effort) {
    answer.status = why == status::local_optimum ? status::solved : why;
    answer.stats = effort;
    return stamp(std::move(answer));
  }

 private:
  limits bounds_;
  limits watched_;
  budget budget_;
  status verdict_ = status::solved;
};

/// What a search for something better means for the method: finding nothing is a proof as well.
constexpr status after_search(status found) {
  return found == status::no_solution || found == status::cutoff ? status::solved : found;
}

}  // namespace detail
}  // namespace lodestar
