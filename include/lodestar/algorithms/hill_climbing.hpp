#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/local/climb.hpp>
#include <lodestar/engine/local_search.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

/// Hill climbing: move to the first successor that is a goal or has a lower h.
///
/// It stores only its trail, and may stop at a `local_optimum`, to which `partial` then leads.
struct hill_climbing {
  std::size_t max_sideways = 0;   ///< moves in a row to an equal h, to cross a plateau
  std::size_t restarts = 0;       ///< further attempts, each after a random walk from the start
  std::size_t restart_walk = 32;  ///< the steps in that walk
  std::uint64_t seed = 0;

  climb<climb_to::first_better> rule() const { return climb<climb_to::first_better>(max_sideways); }
  restart_plan plan() const { return {restarts, restart_walk, seed}; }

  template <problem P>
  using engine = local_search<P, climb<climb_to::first_better>>;
};

}  // namespace lodestar
