#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/depth_bounded_search.hpp>

#include <cstddef>

namespace lodestar {

/// Iterative deepening: depth-limited search to depth 0, then 1, then 2.
///
/// It finds a path of the fewest steps, as breadth-first search does, but stores only its path. It
/// ends when a pass hides nothing.
struct iddfs {
  std::size_t max_depth = unbounded<std::size_t>;

  static std::size_t first_depth() { return 0; }

  template <problem P>
  using engine = depth_bounded_search<P>;
};

}  // namespace lodestar
