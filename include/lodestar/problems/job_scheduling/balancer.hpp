#pragma once

#include <lodestar/core/random.hpp>
#include <lodestar/problems/job_scheduling/assignment.hpp>
#include <lodestar/problems/job_scheduling/workload.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Lowers a makespan by exchanging up to two jobs of the busiest machine for up to two of another,
/// which covers moves and swaps. When none helps, it swaps a few at random and goes on.
class balancer {
 public:
  /// Borrows `jobs`.
  balancer(const workload& jobs, assignment plan, std::uint64_t seed)
      : jobs_(jobs), plan_(std::move(plan)), random_(seed) {
    for (std::size_t machine = 0; machine < jobs.machines(); ++machine) {
      by_load_.emplace(plan_.loads[machine], machine);
    }
  }

  /// The best schedule met before the lower bound, `stop()`, or `effort` jobs and pairs looked at.
  assignment run(std::size_t effort, std::predicate auto stop) && {
    std::optional<assignment> best;
    ticks best_makespan = (std::numeric_limits<ticks>::max)();
    while (makespan() > jobs_.lower_bound() && looked_at_ < effort && !stop()) {
      if (relieve_busiest(false) || relieve_busiest(true)) continue;
      if (makespan() < best_makespan) {
        best = plan_;
        best_makespan = makespan();
        looked_at_ += jobs_.size();
      }
      kick();
    }
    return std::move(best_makespan <= makespan() ? *best : plan_);
  }

 private:
  static constexpr std::size_t no_job = (std::numeric_limits<std::size_t>::max)();
  /// A machine with more jobs has too many pairs, and enough single jobs to choose from.
  static constexpr std::size_t max_paired_jobs = 48;

  /// No job, one or two, from one machine.
  struct bundle {
    ticks length = 0;
    std::array<std::size_t, 2> ranks{no_job, no_job};
    auto operator<=>(const bundle&) const = default;
  };

  ticks makespan() const { return by_load_.rbegin()->first; }

  bundle single(std::size_t rank) const { return {jobs_.length(rank), {rank, no_job}}; }

  /// Shortest first.
  void list_bundles(std::size_t machine, bool with_pairs, std::vector<bundle>& bundles) {
    const std::vector<std::size_t>& ranks = plan_.ranks[machine];
    bundles.assign(1, bundle{});
    for (std::size_t i = ranks.size(); i-- > 0;) bundles.push_back(single(ranks[i]));
    if (with_pairs && ranks.size() <= max_paired_jobs) {
      for (std::size_t i = 0; i < ranks.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
          bundles.push_back(
              {jobs_.length(ranks[i]) + jobs_.length(ranks[j]), {ranks[i], ranks[j]}});
        }
      }
      std::ranges::sort(bundles);
    }
    looked_at_ += bundles.size();
  }

  /// Makes the best exchange with the least loaded machine that has a good one.
  bool relieve_busiest(bool with_pairs) {
    const auto [peak, busiest] = *by_load_.rbegin();
    list_bundles(busiest, with_pairs, offered_);
    for (const auto& [load, machine] : by_load_) {
      const ticks gap = peak - load;
      if (gap < 2) break;
      list_bundles(machine, with_pairs, wanted_);
      looked_at_ += offered_.size();
      // The best exchange shifts half the gap. Both lists are sorted, so one pass finds it.
      ticks best_relief = 0;
      std::pair<bundle, bundle> best;
      auto given = offered_.begin();
      auto taken = wanted_.begin();
      while (given != offered_.end() && taken != wanted_.end()) {
        const ticks shift = given->length - taken->length;
        if (const ticks relief = (std::min)(shift, gap - shift); relief > best_relief) {
          best_relief = relief;
          best = {*given, *taken};
        }
        ++(2 * shift < gap ? given : taken);
      }
      if (best_relief > 0) {
        exchange(busiest, best.first, machine, best.second);
        return true;
      }
    }
    return false;
  }

  /// Two swaps in a row, so that no single exchange takes them back.
  void kick() {
    std::size_t from = by_load_.rbegin()->second;
    for (int swaps = 0; swaps < 2; ++swaps) {
      const std::size_t to = random_.below(jobs_.machines());
      if (to == from) continue;
      const bundle given = any_job(from);
      exchange(from, given, to, any_job(to));
      from = to;
    }
  }

  bundle any_job(std::size_t machine) {
    const std::vector<std::size_t>& ranks = plan_.ranks[machine];
    const std::size_t choice = random_.below(ranks.size() + 1);
    return choice == ranks.size() ? bundle{} : single(ranks[choice]);
  }

  void exchange(std::size_t a, const bundle& from_a, std::size_t b, const bundle& from_b) {
    replace(a, from_a, from_b);
    replace(b, from_b, from_a);
  }

  void replace(std::size_t machine, const bundle& leaving, const bundle& arriving) {
    std::vector<std::size_t>& ranks = plan_.ranks[machine];
    for (const std::size_t rank : leaving.ranks) {
      if (rank != no_job) ranks.erase(std::ranges::lower_bound(ranks, rank));
    }
    for (const std::size_t rank : arriving.ranks) {
      if (rank != no_job) ranks.insert(std::ranges::lower_bound(ranks, rank), rank);
    }
    auto node = by_load_.extract({plan_.loads[machine], machine});
    node.value().first = plan_.loads[machine] += arriving.length - leaving.length;
    by_load_.insert(std::move(node));
    looked_at_ += ranks.size();
  }

  const workload& jobs_;
  assignment plan_;
  random_bits random_;
  std::set<std::pair<ticks, std::size_t>> by_load_;
  std::vector<bundle> offered_;
  std::vector<bundle> wanted_;
  std::size_t looked_at_ = 0;
};

}  // namespace lodestar::detail
