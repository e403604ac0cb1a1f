#pragma once

#include <lodestar/algorithms/astar.hpp>

namespace lodestar {

/// AT, or uniform-cost search, or Dijkstra's algorithm: lowest g first. A cheaper path to an open
/// state replaces the old one. With `no_closed` it is the tree version.
///
/// It finds a cheapest path, after expanding every state that is cheaper to reach.
template <open_list Open = automatic, closed_list Closed = automatic>
struct at {
  /// Dearer paths are not followed.
  cost_limit max_cost{};

  static constexpr graph_rules rules{.duplicates = duplicates::keep_cheapest,
                                     .proves = proof::least_cost};

  static auto priority(arithmetic auto g, arithmetic auto /*h*/) { return g; }

  template <problem P>
  using engine = astar_search<P, at, Open, Closed>;
};

template <open_list Open = automatic, closed_list Closed = automatic>
using uniform_cost = at<Open, Closed>;

}  // namespace lodestar
