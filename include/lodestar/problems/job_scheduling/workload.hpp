#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/job_scheduling/radix_sort.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Time as a whole number of some small unit, so that sums and comparisons are exact.
using ticks = std::int64_t;

constexpr ticks divide_up(ticks total, std::size_t parts) {
  return (total + static_cast<ticks>(parts) - 1) / static_cast<ticks>(parts);
}

/// A tick lasts `numerator / denominator`. Dividing last turns 3 tenths into 0.3 exactly.
struct tick_length {
  double numerator = 1;
  double denominator = 1;

  double time(ticks count) const { return static_cast<double>(count) * numerator / denominator; }
};

/// What is wrong with a duration, or null. File readers ask, so that they can name the line.
inline const char* duration_fault(double duration) {
  return duration >= 0 && duration <= 1e15 ? nullptr : "a duration must be between 0 and 1e15";
}

/// The jobs, longest first, measured in ticks. A job's place in this order is its rank.
class workload {
 public:
  static constexpr std::size_t max_machines = 1'000'000;

  workload(std::vector<double> durations, std::size_t machines)
      : durations_(std::move(durations)), machines_(machines) {
    require(machines >= 1 && machines <= max_machines, "there must be 1 to 1,000,000 machines");
    for (std::size_t job = 0; job < durations_.size(); ++job) {
      if (const char* cause = duration_fault(durations_[job])) {
        fail(std::invalid_argument("job " + std::to_string(job) + ": " + cause));
      }
    }
    count_ticks();
    if (size() < 512) {
      std::ranges::sort(ranked_, {}, [](entry each) { return std::pair(-each.length, each.job); });
    } else {
      radix_sort(ranked_, [](entry each) { return ~static_cast<std::uint64_t>(each.length); });
    }
    work_before_.reserve(size() + 1);
    for (const entry& job : ranked_) work_before_.push_back(work_before_.back() + job.length);
    lower_bound_ = (std::max)(bound_by_counting(), bound_by_pairing());
  }

  const std::vector<double>& durations() const { return durations_; }
  std::size_t size() const { return ranked_.size(); }
  std::size_t machines() const { return machines_; }
  tick_length tick() const { return tick_; }

  std::size_t job(std::size_t rank) const { return ranked_[rank].job; }
  ticks length(std::size_t rank) const { return ranked_[rank].length; }
  /// The total of the ranks from `first` up to, but not including, `last`.
  ticks work(std::size_t first, std::size_t last) const {
    return work_before_[last] - work_before_[first];
  }
  /// No schedule ends sooner.
  ticks lower_bound() const { return lower_bound_; }

 private:
  struct entry {
    ticks length;
    std::size_t job;
  };

  /// Rounds to 15 digits of the total, which recovers decimals such as 0.1 exactly, and then takes
  /// the longest tick that divides every job: bounds can be rounded up to a whole one.
  void count_ticks() {
    const double total = std::reduce(durations_.begin(), durations_.end());
    const double scale = std::pow(10, (std::min)(std::floor(15 - std::log10(total)), 300.0));
    ticks common = 0;
    ranked_.reserve(durations_.size());
    for (const double duration : durations_) {
      const ticks length = std::llround(duration * scale);
      if (common == 0 || length % common != 0) common = std::gcd(common, length);
      ranked_.push_back({length, ranked_.size()});
    }
    if (common == 0) return;
    for (entry& job : ranked_) job.length /= common;
    tick_ = {static_cast<double>(common), scale};
  }

  /// Share out the k * machines + r longest jobs in any way. The r machines with the most hold at
  /// least r * (k + 1) between them, at best the shortest, and one has at least their average.
  ticks bound_by_counting() const {
    ticks bound = divide_up(work(0, size()), machines_);
    std::size_t each = 1;
    std::size_t fullest = 0;
    for (std::size_t longest = 1; longest <= size(); ++longest) {
      if (++fullest > machines_) {
        fullest = 1;
        ++each;
      }
      bound = (std::max)(bound, divide_up(work(longest - fullest * each, longest), fullest));
    }
    return bound;
  }

  /// Of the machines + i longest jobs, either one of the machines - i + 1 longest has company, or
  /// the other 2i - 1 crowd onto i - 1 machines, and three share one.
  ticks bound_by_pairing() const {
    ticks bound = 0;
    for (std::size_t i = 2; i <= machines_ && machines_ + i <= size(); ++i) {
      const std::size_t longest = machines_ + i;
      const ticks pair = length(machines_ - i) + length(longest - 1);
      bound = (std::max)(bound, (std::min)(pair, work(longest - 3, longest)));
    }
    return bound;
  }

  std::vector<double> durations_;
  std::size_t machines_;
  tick_length tick_;
  std::vector<entry> ranked_;
  std::vector<ticks> work_before_{0};
  ticks lower_bound_ = 0;
};

}  // namespace lodestar::detail
