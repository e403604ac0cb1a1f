#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/boost_hash.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/detail/short_vector.hpp>
#include <lodestar/problems/job_scheduling/assignment.hpp>
#include <lodestar/problems/job_scheduling/schedule.hpp>
#include <lodestar/problems/job_scheduling/subset_sums.hpp>
#include <lodestar/problems/job_scheduling/workload.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {

/// The longest few jobs, placed. The machines are alike, so it keeps only their sorted loads.
class partial_schedule {
 public:
  /// How many jobs have a machine.
  std::size_t placed() const { return placed_; }

  std::size_t heap_bytes() const {
    return loads_.size() > inline_loads ? (loads_.capacity() + 2) * sizeof(detail::ticks) : 0;
  }

  bool operator==(const partial_schedule& other) const = default;
  bool operator<(const partial_schedule& other) const {
    return std::tie(placed_, floor_, loads_) < std::tie(other.placed_, other.floor_, other.loads_);
  }

 private:
  friend class job_scheduling;
  static constexpr std::size_t inline_loads = 6;
  explicit partial_schedule(std::size_t machines) : loads_(machines) {}

  std::size_t placed_ = 0;
  /// The next job starts no earlier. Equal jobs are alike too, so they start in order.
  detail::ticks floor_ = 0;
  detail::short_vector<detail::ticks, inline_loads> loads_;
};

/// Jobs on identical machines, as a search problem. A step places the longest job left, and costs
/// what it adds to the makespan. Copies share their data.
class job_scheduling {
 public:
  using state_type = partial_schedule;
  using cost_type = double;

  /// Durations may be fractional: they count to 15 significant digits of their total.
  job_scheduling(std::vector<double> durations, std::size_t machines)
      : jobs_(std::make_shared<const detail::workload>(std::move(durations), machines)),
        sums_(std::make_shared<const detail::subset_sums>(*jobs_)),
        tick_(jobs_->tick()) {}

  const std::vector<double>& durations() const { return jobs_->durations(); }
  std::size_t machines() const { return jobs_->machines(); }
  /// No schedule ends sooner.
  double lower_bound() const { return tick_.time(jobs_->lower_bound()); }

  /// The machines' loads in `state`, least first.
  std::vector<double> loads(const partial_schedule& state) const {
    std::vector<double> times(machines());
    std::ranges::transform(state.loads_, times.begin(), [&](ticks t) { return tick_.time(t); });
    return times;
  }

  /// The schedule that a search's path stands for.
  schedule schedule_of(std::span<const partial_schedule> path) const {
    detail::require(path.size() == jobs_->size() + 1, "the path must place every job");
    detail::assignment plan(machines());
    for (std::size_t rank = 0; rank < jobs_->size(); ++rank) {
      // The load that is gone is that of the job's machine. A job of no length can go anywhere.
      const auto& before = path[rank].loads_;
      const auto gone = std::ranges::mismatch(before, path[rank + 1].loads_).in1;
      const auto machine = std::ranges::find(plan.loads, gone == before.end() ? before[0] : *gone);
      detail::require(machine != plan.loads.end(), "the path belongs to another problem");
      plan.append(*jobs_, rank, static_cast<std::size_t>(machine - plan.loads.begin()));
    }
    return schedule_of(std::move(plan));
  }

  partial_schedule start() const { return partial_schedule(machines()); }

  bool is_goal(const partial_schedule& state) const { return state.placed_ == jobs_->size(); }

  /// One for each distinct load, least first.
  void successors(const partial_schedule& state, successor_sink auto yield) const {
    if (is_goal(state)) return;
    const ticks length = jobs_->length(state.placed_);
    const std::size_t placed = state.placed_ + 1;
    const bool twin_follows = placed < jobs_->size() && jobs_->length(placed) == length;
    const auto& loads = state.loads_;
    for (auto load = std::ranges::lower_bound(loads, state.floor_); load != loads.end();
         load = std::upper_bound(load, loads.end(), *load)) {
      partial_schedule next = state;
      next.placed_ = placed;
      next.floor_ = twin_follows ? *load : 0;
      const auto raised = next.loads_.begin() + (load - loads.begin());
      *raised += length;
      std::rotate(raised, raised + 1, std::lower_bound(raised + 1, next.loads_.end(), *raised));
      const double delay = tick_.time(next.loads_.back() - loads.back());
      if (!yield(std::move(next), delay)) return;
    }
  }

  /// How much the makespan must still grow.
  double heuristic(const partial_schedule& state) const {
    if (is_goal(state)) return 0;
    ticks end = (std::max)({jobs_->lower_bound(), state.loads_.back(), end_by_volume(state)});
    const std::size_t ahead =
        (std::min)({jobs_->size() - state.placed_, 2 * machines(), max_ahead});
    for (std::size_t count = 1; count <= ahead; ++count) end = end_by_count(state, count, end);
    end = sums_->end_by_fit({state.loads_.data(), machines()}, jobs_->size() - state.placed_, end);
    return tick_.time(end - state.loads_.back());
  }

  std::size_t hash(const partial_schedule& state) const {
    return boost::hash_range(state.loads_.begin(), state.loads_.end()) + state.placed_;
  }

  // For `greedy`, `improve` and `exact`.

  const detail::workload& workload() const { return *jobs_; }

  /// The same problem with costs in whole ticks, which add up without rounding.
  job_scheduling in_ticks() const {
    job_scheduling scaled = *this;
    scaled.tick_ = {};
    return scaled;
  }

  schedule schedule_of(detail::assignment plan) const {
    schedule made{.jobs = std::move(plan.ranks),
                  .makespan = tick_.time(plan.makespan()),
                  .lower_bound = lower_bound()};
    for (auto& machine : made.jobs) {
      for (std::size_t& rank : machine) rank = jobs_->job(rank);
    }
    for (const ticks load : plan.loads) made.loads.push_back(tick_.time(load));
    return made;
  }

 private:
  using ticks = detail::ticks;

  static constexpr std::size_t max_ahead = 64;
  static constexpr ticks never = (std::numeric_limits<ticks>::max)();

  /// Pours the work left over the machines, but only over those with room for the shortest job.
  ticks end_by_volume(const partial_schedule& state) const {
    const ticks shortest = jobs_->length(jobs_->size() - 1);
    ticks volume = jobs_->work(state.placed_, jobs_->size());
    ticks end = never;
    std::size_t used = 0;
    for (const ticks load : state.loads_) {
      if (load + shortest >= end) break;
      volume += load;
      end = (std::min)(end, (std::max)(load + shortest, detail::divide_up(volume, ++used)));
    }
    return end;
  }

  /// The first time from `end` on by which the machines have places for the next `count` jobs, even
  /// if each machine could take the shortest of them.
  ticks end_by_count(const partial_schedule& state, std::size_t count, ticks end) const {
    const std::size_t last = state.placed_ + count;
    while (true) {
      std::size_t places = 0;
      ticks next_opening = never;
      std::size_t takes = count;
      for (const ticks load : state.loads_) {
        while (takes > 0 && load + jobs_->work(last - takes, last) > end) --takes;
        places += takes;
        if (places >= count) return end;
        next_opening = (std::min)(next_opening, load + jobs_->work(last - takes - 1, last));
        if (takes == 0) break;
      }
      end = next_opening;
    }
  }

  std::shared_ptr<const detail::workload> jobs_;
  std::shared_ptr<const detail::subset_sums> sums_;
  detail::tick_length tick_;
};

}  // namespace lodestar
