#pragma once

#include <lodestar/algorithms/optimize.hpp>
#include <lodestar/parallel/locked_observer.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {

/// For `optimize`: the attempts of `algorithm`, shared among threads. It finds what one thread
/// would, unless a goal or a limit comes first. The problem's members are called from all at once.
template <in_place_algorithm Algorithm>
struct parallel_restarts {
  Algorithm algorithm;
  unsigned threads = 0;  ///< 0 is one a core
};

template <in_place_algorithm Algorithm>
parallel_restarts(Algorithm, unsigned = 0) -> parallel_restarts<Algorithm>;

namespace detail {

/// Lets several threads tell `observer`, one at a time. `told` is the best that it has heard of.
template <move_problem P>
any_move_observer<P> shared_observer(const any_move_observer<P>& observer, std::mutex& mutex,
                                     std::optional<objective_t<P>>& told) {
  any_move_observer<P> shared{.on_expand = locking(observer.on_expand, mutex),
                              .on_progress = locking(observer.on_progress, mutex),
                              .on_restart = locking(observer.on_restart, mutex)};
  if (!observer.on_solution) return shared;
  shared.on_solution = [&](const auto& found) {
    const std::scoped_lock lock(mutex);
    if (told && !(found.objective < *told)) return;
    told = found.objective;
    observer.on_solution(found);
  };
  return shared;
}

}  // namespace detail

template <detail::holds_move_problem P, in_place_algorithm Algorithm,
          move_observer_of<detail::held_problem_t<P>> Observer = no_observer>
auto optimize(const P& p, const parallel_restarts<Algorithm>& settings,
              const limits& run_limits = {}, Observer&& observer = {}) {
  using problem_type = detail::held_problem_t<P>;
  const auto size =
      static_cast<unsigned>(1 + std::min<std::size_t>(detail::team_size(settings.threads) - 1,
                                                      settings.algorithm.plan().count));
  std::mutex mutex;
  std::optional<objective_t<problem_type>> told;
  const auto& any = detail::as_any<any_move_observer<problem_type>>(observer);
  const auto shared = detail::shared_observer<problem_type>(any, mutex, told);
  const auto cancel = detail::locking(run_limits.cancel, mutex);
  std::atomic<bool> is_over = false;
  std::vector<std::optional<optimized<problem_type>>> results(size);
  std::vector<std::size_t> attempts(size);
  const auto work = [&](unsigned member) {
    const limits share{.max_expansions = run_limits.max_expansions / size +
                                         (member < run_limits.max_expansions % size ? 1 : 0),
                       .max_memory = run_limits.max_memory == unbounded<std::size_t>
                                         ? run_limits.max_memory
                                         : run_limits.max_memory / size,
                       .timeout = run_limits.timeout,
                       .cancel = [&] { return is_over || (cancel && cancel()); }};
    optimizer search(std::cref(p), settings.algorithm, {member, size});
    const status why = results[member].emplace(search.run(share, shared)).status;
    attempts[member] = search.best_attempt();
    if (why != status::local_optimum && (!is_limit(why) || why == status::cancelled))
      is_over = true;
  };
  detail::run_team(size, work, [&](unsigned /*member*/) { is_over = true; });

  const auto merit = [&](std::size_t member) {
    return std::tuple(results[member]->status != status::solved, results[member]->objective,
                      attempts[member]);
  };
  std::size_t winner = 0;
  status gravest = status::solved;
  statistics total;
  for (std::size_t member = 0; member < size; ++member) {
    if (merit(member) < merit(winner)) winner = member;
    gravest = (std::max)(gravest, results[member]->status);
    total.expanded += results[member]->stats.expanded;
    total.generated += results[member]->stats.generated;
    total.peak_bytes += results[member]->stats.peak_bytes;
    total.elapsed = (std::max)(total.elapsed, results[member]->stats.elapsed);
  }
  optimized<problem_type> found = std::move(*results[winner]);
  if (found.status != status::solved) found.status = gravest;
  found.stats = total;
  return found;
}

}  // namespace lodestar
