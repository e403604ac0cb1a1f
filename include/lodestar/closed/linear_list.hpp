#pragma once

#include <lodestar/closed/closed_list.hpp>

#include <cstddef>
#include <list>

namespace lodestar {

/// The textbook baseline: a linked list, read from end to end for each lookup. It needs only `==`.
struct linear_list {
  template <problem P>
  class set {
   public:
    void start(const P& /*p*/) { ids_.clear(); }

    node_id find(const lookup<state_t<P>>& wanted, const node_store_for<P> auto& nodes) const {
      for (const node_id id : ids_) {
        if (nodes.holds(id, wanted.state)) return id;
      }
      return no_node;
    }

    node_id find_or_add(const lookup<state_t<P>>& wanted, const node_store_for<P> auto& nodes) {
      const node_id found = find(wanted, nodes);
      return found != no_node ? found : ids_.emplace_front(static_cast<node_id>(nodes.size()));
    }

    std::size_t bytes(std::size_t more) const { return (ids_.size() + more) * 4 * sizeof(void*); }

   private:
    std::list<node_id> ids_;
  };
};

}  // namespace lodestar
