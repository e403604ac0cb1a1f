#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>

namespace lodestar {

/// Finds the first node with the lowest h, for a search that has not kept track. Each node is
/// looked at once, however often it is asked.
template <problem P>
class lowest_scan {
 public:
  /// That node, or `no_node` if there are none.
  node_id find(const P& p, const node_store<P>& nodes) {
    if (nodes.empty()) return no_node;
    heuristic_t<P> least = heuristic_of(p, nodes[lowest_].state);
    while (has_heuristic<P> && next_ < nodes.size()) {
      const node_id id = next_++;
      if (const heuristic_t<P> h = heuristic_of(p, nodes[id].state); h < least) {
        least = h;
        lowest_ = id;
      }
    }
    return lowest_;
  }

  /// Under a timeout, looks at the nodes so far, so that they are not all left until time is up.
  void keep_pace(const P& p, const node_store<P>& nodes, const budget& effort) {
    if (effort.has_timeout()) find(p, nodes);
  }

 private:
  node_id lowest_ = 0;
  node_id next_ = 0;
};

}  // namespace lodestar
