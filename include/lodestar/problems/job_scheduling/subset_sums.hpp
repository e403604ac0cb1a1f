#pragma once

#include <lodestar/problems/job_scheduling/workload.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Every total that some of the last few jobs add up to. With few jobs left, most amounts of room
/// cannot be filled exactly, and what is wasted must fit elsewhere.
class subset_sums {
 public:
  explicit subset_sums(const workload& jobs) : of_last_{{0}} {
    while (of_last_.size() <= (std::min)(jobs.size(), max_jobs)) {
      const std::vector<ticks>& without = of_last_.back();
      std::vector<ticks> with = without;
      for (ticks& sum : with) sum += jobs.length(jobs.size() - of_last_.size());
      std::vector<ticks> all;
      all.reserve(2 * with.size());
      std::ranges::set_union(without, with, std::back_inserter(all));
      of_last_.push_back(std::move(all));
    }
  }

  /// The first time from `end` on by which machines with these `loads` have room for the work of
  /// the last `count` jobs, if each could pick from all of them. No load may exceed `end`.
  ticks end_by_fit(std::span<const ticks> loads, std::size_t count, ticks end) const {
    if (count > max_jobs) return end;
    const std::vector<ticks>& sums = of_last_[count];
    // Any step gives a valid bound, and the first few give most of it.
    for (int step = 0; step < max_steps; ++step) {
      ticks room = 0;
      ticks next_gain = (std::numeric_limits<ticks>::max)();
      for (const ticks load : loads) {
        const auto too_much = std::ranges::upper_bound(sums, end - load);
        room += too_much[-1];
        if (room >= sums.back()) return end;
        next_gain = (std::min)(next_gain, load + *too_much);
      }
      end = next_gain;
    }
    return end;
  }

 private:
  static constexpr std::size_t max_jobs = 14;
  static constexpr int max_steps = 8;

  std::vector<std::vector<ticks>> of_last_;  // by count of jobs; each ascending
};

}  // namespace lodestar::detail
