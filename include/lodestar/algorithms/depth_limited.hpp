#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/depth_bounded_search.hpp>

#include <cstddef>

namespace lodestar {

/// Depth-first search down to `max_depth` steps, the last successor given first.
///
/// It finds a path if one that short exists, and otherwise says `cutoff` if the bound hid anything.
/// It stores only its path, so it visits a state once for each way to it.
struct depth_limited {
  std::size_t max_depth = unbounded<std::size_t>;

  std::size_t first_depth() const { return max_depth; }

  template <problem P>
  using engine = depth_bounded_search<P>;
};

}  // namespace lodestar
