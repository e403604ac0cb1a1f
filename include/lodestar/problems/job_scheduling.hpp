#pragma once

// Jobs on identical machines: the search problem, and three methods that return a `schedule`.

#include <lodestar/algorithms/branch_and_bound.hpp>
#include <lodestar/algorithms/optimize.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/problems/improvement.hpp>
#include <lodestar/problems/job_scheduling/assignment.hpp>
#include <lodestar/problems/job_scheduling/balancer.hpp>
#include <lodestar/problems/job_scheduling/moves.hpp>
#include <lodestar/problems/job_scheduling/problem.hpp>
#include <lodestar/problems/job_scheduling/schedule.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace lodestar {

namespace detail {

inline assignment improved_assignment(const workload& jobs, stopwatch& watch,
                                      improvement settings) {
  const std::size_t few = std::min<std::size_t>(jobs.size(), 100);
  const std::size_t effort = scaled_effort(200 * few * few, settings);
  assignment plan = longest_first(jobs);
  if (plan.makespan() == jobs.lower_bound()) return plan;
  return balancer(jobs, std::move(plan), settings.seed).run(effort, [&] {
    return watch.expired();
  });
}

}  // namespace detail

/// The longest job first, each to the least loaded machine. On m machines the makespan is within
/// 4/3 - 1/(3m) of the optimum.
inline schedule greedy(const job_scheduling& problem) {
  detail::stopwatch watch;
  return watch.stamp(problem.schedule_of(detail::longest_first(problem.workload())));
}

/// Moves and swaps jobs of the `greedy` schedule, until it meets the lower bound or has spent its
/// effort. Of the limits it heeds `timeout` and `cancel`.
inline schedule improve(const job_scheduling& problem, const limits& bounds = {},
                        improvement settings = {}) {
  detail::stopwatch watch(bounds);
  return watch.stamp(
      problem.schedule_of(detail::improved_assignment(problem.workload(), watch, settings)));
}

/// The `greedy` schedule, improved by `optimize` with this algorithm on `schedule_moves`.
template <in_place_algorithm Algorithm>
schedule improve(const job_scheduling& problem, const Algorithm& algorithm,
                 const limits& bounds = {}) {
  detail::stopwatch watch(bounds);
  const schedule_moves form(problem);
  const auto found = optimize(form, algorithm, watch.remaining());
  // Less overtime in all can still mean more on one machine.
  const auto busiest = [](const auto& plan) { return (std::ranges::max)(plan.loads); };
  const bool is_worse = busiest(found.best) > busiest(form.start());
  return watch.stamp(form.schedule_of(is_worse ? form.start() : found.best), found.status,
                     found.stats);
}

/// An optimal schedule: `branch_and_bound` looks for one better than that of `improve`. Stopped by
/// a limit, it gives the best so far. Above 1,000 machines it does not search: the status is then
/// `cutoff`, unless `improve` met the lower bound. The observer sees the costs of `in_ticks()`.
template <class Observer = no_observer>
schedule exact(const job_scheduling& problem, const limits& bounds = {}, Observer&& observer = {}) {
  constexpr std::size_t max_searched_machines = 1000;  // an expansion takes their square in memory
  detail::stopwatch watch(bounds);
  // Meeting the lower bound is the cheapest proof there is, so it is worth some more effort.
  detail::assignment plan = detail::improved_assignment(problem.workload(), watch, {.effort = 5});
  const detail::ticks to_beat = plan.makespan();
  schedule best = watch.stamp(problem.schedule_of(std::move(plan)));
  if (best.optimal() || best.status != status::solved) return best;
  if (problem.machines() > max_searched_machines) {
    best.status = status::cutoff;
    return best;
  }

  const auto found = solve(problem.in_ticks(), branch_and_bound{.upper_bound = to_beat},
                           watch.remaining(), observer);
  if (found) best = problem.schedule_of(found.path);
  best.status = detail::after_search(found.status);
  best.stats = found.stats;
  const double proved =
      problem.workload().tick().time(static_cast<detail::ticks>(found.lower_bound));
  best.lower_bound =
      best.status == status::solved ? best.makespan : (std::min)(proved, best.makespan);
  return watch.stamp(std::move(best));
}

}  // namespace lodestar
