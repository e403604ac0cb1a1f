#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/two_way_search.hpp>

namespace lodestar {

/// Searches from both ends at once, for a problem with `predecessors` and `goals`. The backward
/// half is guided by `reverse_heuristic`, if there is one.
///
/// It finds a cheapest path if neither heuristic overestimates. With no heuristics it is
/// bidirectional uniform-cost search, and with consistent ones it is BAE*. BAE* would stop too soon
/// if h fell steeply in the gap between the halves, which no search can see; so unless consistency
/// is promised, each half is an A*. It stores every state it sees.
template <open_list Open = automatic, closed_list Closed = automatic>
struct bidirectional {
  /// Promises that both heuristics are consistent, for a problem with no `consistent()` of its own.
  bool consistent = false;

  template <problem P>
  using engine = two_way_search<P, Open, Closed>;
};

}  // namespace lodestar
