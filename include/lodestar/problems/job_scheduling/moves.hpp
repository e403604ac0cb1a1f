#pragma once

#include <lodestar/core/random.hpp>
#include <lodestar/problems/job_scheduling/assignment.hpp>
#include <lodestar/problems/job_scheduling/problem.hpp>
#include <lodestar/problems/job_scheduling/schedule.hpp>
#include <lodestar/problems/job_scheduling/workload.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar {

/// Job scheduling for `optimize`, from the `greedy` schedule. Few moves change the makespan, so the
/// objective is the sum of the squares of the machines' overtime: their load above the lower bound.
class schedule_moves {
  using ticks = detail::ticks;

 public:
  struct state_type {
    std::vector<std::size_t> machine;  // of each job, the longest first
    std::vector<ticks> loads;
    std::size_t late = 0;  // machines with overtime
  };

  /// `job` goes to the machine `to`, and `other` comes from there, unless it is `job` again.
  struct move_type {
    std::size_t job, to, other;
  };

  explicit schedule_moves(job_scheduling problem) : problem_(std::move(problem)) {
    const detail::assignment plan = detail::longest_first(jobs());
    start_ = {std::vector<std::size_t>(jobs().size()), plan.loads};
    for (std::size_t machine = 0; machine < jobs().machines(); ++machine) {
      for (const std::size_t job : plan.ranks[machine]) start_.machine[job] = machine;
      start_.late += lateness(plan.loads[machine]);
    }
  }

  schedule schedule_of(const state_type& plan) const {
    detail::assignment made(jobs().machines());
    for (std::size_t job = 0; job < jobs().size(); ++job)
      made.append(jobs(), job, plan.machine[job]);
    return problem_.schedule_of(std::move(made));
  }

  const state_type& start() const { return start_; }
  static bool is_goal(const state_type& plan) { return plan.late == 0; }

  double objective(const state_type& plan) const {
    double sum = 0;
    for (const ticks load : plan.loads) sum += penalty(load);
    return sum;
  }

  double delta(const state_type& plan, const move_type& move) const {
    if (plan.machine[move.job] == move.to) return 0;
    const ticks from = plan.loads[plan.machine[move.job]];
    const ticks to = plan.loads[move.to];
    return penalty(from - shift(move)) + penalty(to + shift(move)) - (penalty(from) + penalty(to));
  }

  void apply(state_type& plan, const move_type& move) const {
    const std::size_t from = plan.machine[move.job];
    plan.machine[move.other] = from;
    plan.machine[move.job] = move.to;
    for (const auto& [machine, change] :
         {std::pair(from, -shift(move)), std::pair(move.to, shift(move))}) {
      plan.late -= lateness(plan.loads[machine]);
      plan.late += lateness(plan.loads[machine] += change);
    }
  }

  /// Mostly a swap, and often with a job of about the same length.
  move_type random_move(const state_type& plan, random_bits& random) const {
    const std::size_t count = jobs().size();
    const std::size_t job = random.below(count);
    const int kind = random.below(4);
    if (kind == 0) return {job, random.below(jobs().machines()), job};
    const std::size_t other =
        kind == 1 ? random.below(count) : (job + 1 + random.below(8U)) % count;
    return {job, plan.machine[other], other};
  }

  /// A job of the busiest machine goes to the idlest, or changes places with a shorter one.
  void moves(const state_type& plan, std::predicate<const move_type&> auto yield) const {
    const auto [idlest, busiest] = std::ranges::minmax_element(plan.loads);
    const auto number = [&](auto load) {
      return static_cast<std::size_t>(load - plan.loads.begin());
    };
    for (std::size_t job = 0; job < jobs().size(); ++job) {
      if (plan.machine[job] != number(busiest)) continue;
      if (!yield({job, number(idlest), job})) return;
      for (std::size_t other = job + 1; other < (std::min)(job + 1000, jobs().size()); ++other) {
        if (plan.machine[other] != plan.machine[job] && !yield({job, plan.machine[other], other}))
          return;
      }
    }
  }

 private:
  const detail::workload& jobs() const { return problem_.workload(); }
  std::size_t lateness(ticks load) const { return load > jobs().lower_bound() ? 1 : 0; }

  double penalty(ticks load) const {
    const auto overtime = static_cast<double>(std::max<ticks>(load - jobs().lower_bound(), 0));
    return overtime * overtime;
  }

  ticks shift(const move_type& move) const {
    return jobs().length(move.job) - (move.other == move.job ? 0 : jobs().length(move.other));
  }

  job_scheduling problem_;
  state_type start_;
};

}  // namespace lodestar
