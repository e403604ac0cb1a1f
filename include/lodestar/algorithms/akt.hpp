#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/closed/no_closed.hpp>

namespace lodestar {

/// AKT: lowest g + h first, with no closed list. It skips only states on a node's own path.
///
/// It finds a cheapest path if h never overestimates. It stores a state once for each path to it,
/// so it suits trees; elsewhere use `astar`.
template <open_list Open = automatic>
struct akt {
  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest,
                                     .proves = proof::least_cost};

  static auto priority(arithmetic auto g, arithmetic auto h) { return estimate(g, h); }

  template <problem P>
  using engine = astar_search<P, akt, Open, no_closed>;
};

}  // namespace lodestar
