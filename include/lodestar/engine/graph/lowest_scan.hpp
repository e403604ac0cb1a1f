#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>

#include <chrono>

namespace lodestar::detail {

/// Finds the first node with the lowest h, for a search that has not kept track. Each node is
/// looked at once, however often it is asked.
template <problem P>
class lowest_scan {
 public:
  /// That node, or `no_node` if there are none. If time is up, a long scan gives its best so far.
  node_id find(const P& p, const node_store_for<P> auto& nodes, budget& effort) {
    if (nodes.size() == 0) return no_node;
    heuristic_t<P> least = heuristic_of(p, nodes.state(lowest_));
    const auto at_first = effort.stats().elapsed;  // as last read
    while (has_heuristic<P> && next_ < nodes.size()) {
      const node_id id = next_++;
      if (const heuristic_t<P> h = heuristic_of(p, nodes.state(id)); h < least) {
        least = h;
        lowest_ = id;
      }
      if (next_ % between_polls == 0 && effort.snapshot().elapsed > at_first + grace &&
          !effort.has_time())
        break;
    }
    return lowest_;
  }

 private:
  static constexpr node_id between_polls = 256;
  static constexpr std::chrono::milliseconds grace{2};

  node_id lowest_ = 0;
  node_id next_ = 0;
};

}  // namespace lodestar::detail
