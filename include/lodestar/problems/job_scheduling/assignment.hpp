#pragma once

#include <lodestar/problems/job_scheduling/workload.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <vector>

namespace lodestar::detail {

/// A schedule in the workload's terms: each machine's ranks, ascending, and its load.
struct assignment {
  std::vector<std::vector<std::size_t>> ranks;
  std::vector<ticks> loads;

  explicit assignment(std::size_t machines) : ranks(machines), loads(machines) {}

  void append(const workload& jobs, std::size_t rank, std::size_t machine) {
    ranks[machine].push_back(rank);
    loads[machine] += jobs.length(rank);
  }

  ticks makespan() const { return (std::ranges::max)(loads); }
};

/// Graham's rule: the longest job first, each to the least loaded machine, the lowest on a tie.
inline assignment longest_first(const workload& jobs) {
  assignment plan(jobs.machines());
  // A knockout tournament names that machine: node i is the winner of nodes 2i and 2i + 1. Unlike
  // a heap, it is replayed along a known path, with no branch to mispredict.
  struct contestant {
    ticks load = (std::numeric_limits<ticks>::max)();
    std::size_t machine = 0;
  };
  const std::size_t leaves = std::bit_ceil(jobs.machines());
  std::vector<contestant> tree(2 * leaves);
  const auto replay = [&](std::size_t machine) {
    contestant winner = tree[leaves + machine] = {plan.loads[machine], machine};
    for (std::size_t node = leaves + machine; node > 1; node /= 2) {
      const contestant rival = tree[node ^ 1];
      const bool beaten = rival.load < winner.load + static_cast<ticks>(node % 2);
      winner.machine ^= (winner.machine ^ rival.machine) * beaten;
      winner.load = (std::min)(winner.load, rival.load);
      tree[node / 2] = winner;
    }
  };
  for (std::size_t machine = 0; machine < jobs.machines(); ++machine) {
    plan.ranks[machine].reserve(jobs.size() / jobs.machines() + 1);
    replay(machine);
  }
  for (std::size_t rank = 0; rank < jobs.size(); ++rank) {
    const std::size_t idlest = tree[1].machine;
    plan.append(jobs, rank, idlest);
    replay(idlest);
  }
  return plan;
}

}  // namespace lodestar::detail
