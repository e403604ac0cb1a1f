#pragma once

#include <lodestar/closed/closed_list.hpp>

#include <cstddef>

namespace lodestar {

/// Tree search: a state is a duplicate only of its own ancestors, so it is stored once for each
/// path to it. A lookup costs the depth of the node.
struct no_closed {
  template <problem P>
  class set {
   public:
    void start(const P& /*p*/) {}

    node_id find_or_add(const lookup<state_t<P>>& wanted, const node_store_for<P> auto& nodes) {
      for (node_id id = wanted.parent; id != no_node; id = nodes.parent(id)) {
        if (nodes.holds(id, wanted.state)) return id;
      }
      return static_cast<node_id>(nodes.size());
    }

    std::size_t bytes(std::size_t /*more*/) const { return 0; }
  };
};

}  // namespace lodestar
