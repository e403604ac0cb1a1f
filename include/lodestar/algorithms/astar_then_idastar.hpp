#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/frontier_deepening.hpp>

#include <cstddef>

namespace lodestar {

/// A* until it has used its memory, then IDA* from the states that it left open.
///
/// It finds a cheapest path if h never overestimates. An easy problem is solved by A* alone, and a
/// hard one takes no more memory than that and one path.
template <open_list Open = automatic, closed_list Closed = automatic>
struct astar_then_idastar {
  /// Bytes for A*. Under a run's `max_memory`, it takes at most seven eighths of that.
  std::size_t memory = std::size_t{256} << 20;

  template <problem P>
  using engine = frontier_deepening<P, astar<Open, Closed>, idastar, Open, Closed>;
};

}  // namespace lodestar
