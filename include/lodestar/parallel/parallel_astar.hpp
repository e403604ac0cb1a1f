#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/parallel/hash_distributed_search.hpp>
#include <lodestar/parallel/team.hpp>
#include <lodestar/parallel/thread_transport.hpp>

#include <chrono>
#include <functional>

namespace lodestar {

/// Hash-distributed A* on threads: each expands the states that hash to it.
///
/// It promises what `astar` does, but which cheapest path it finds, and its counts, may vary from
/// run to run. The problem's members are called from several threads at once. An `owner_hash` that
/// keeps most children with their parents makes it faster and smaller.
template <open_list Open = automatic, closed_list Closed = automatic>
struct parallel_astar {
  /// 0 means one a core.
  unsigned threads = 0;
  /// Dearer paths are not followed.
  cost_limit max_cost{};
  /// A search that ends within this time starts no threads. A longer one begins again on all.
  std::chrono::duration<double> warm_up = std::chrono::microseconds(250);
  /// Called at the end of each run.
  std::function<void(const traffic&)> on_traffic = nullptr;

  template <problem P>
  using transport = thread_transport<P, shard_mail<P, Open, Closed>, detail::snapshot<P>>;

  template <problem P>
  struct engine : hash_distributed_search<P, Open, Closed, transport<P>> {
    explicit engine(const parallel_astar& settings)
        : engine::hash_distributed_search({detail::team_size(settings.threads), settings.max_cost,
                                           settings.warm_up, settings.on_traffic}) {}
  };
};

}  // namespace lodestar
