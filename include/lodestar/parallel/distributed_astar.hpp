#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/parallel/hash_distributed_search.hpp>
#include <lodestar/parallel/mpi_transport.hpp>

#include <mpi.h>

#include <functional>

namespace lodestar {

/// Hash-distributed A* on MPI processes, whose memory adds up. Link `lodestar::mpi`.
///
/// Every process makes the same calls with the same problem, and gets the same result. A limit or
/// an exception in one reaches all; `max_memory` is for each. States that are neither plain nor
/// trivially copyable must suit Boost.Serialization. MPI is started if the program has not started
/// it.
template <open_list Open = automatic, closed_list Closed = automatic>
struct distributed_astar {
  MPI_Comm communicator = MPI_COMM_WORLD;
  /// Dearer paths are not followed.
  cost_limit max_cost{};
  /// Called in every process at the end of each run.
  std::function<void(const traffic&)> on_traffic = nullptr;

  template <problem P>
  using transport = mpi_transport<P, shard_mail<P, Open, Closed>, detail::snapshot<P>>;

  template <problem P>
  struct engine : hash_distributed_search<P, Open, Closed, transport<P>> {
    explicit engine(const distributed_astar& settings)
        : engine::hash_distributed_search(
              {.max_cost = settings.max_cost, .on_traffic = settings.on_traffic},
              transport<P>(settings.communicator)) {}
  };
};

}  // namespace lodestar
