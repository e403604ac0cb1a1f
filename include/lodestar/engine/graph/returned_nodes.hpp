#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/closed/no_closed.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>

#include <cstddef>

namespace lodestar::detail {

/// The goals that a graph search has returned. One that is reopened is taken again, but it is not
/// the next goal.
template <problem P, closed_list Closed>
class returned_nodes {
 public:
  void clear() { by_id_.clear(); }

  void add(const P& /*p*/, const node_store<P>& /*nodes*/, node_id goal) {
    by_id_.extend(std::size_t{goal} + 1, false);
    by_id_[goal] = true;
  }

  bool contains(const P& /*p*/, const node_store<P>& /*nodes*/, node_id goal) const {
    return goal < by_id_.size() && by_id_[goal];
  }

 private:
  buffer<bool> by_id_;
};

/// In a tree, one goal has a node for each path to it.
template <problem P>
class returned_nodes<P, no_closed> {
 public:
  void clear() { by_state_.clear(); }

  void add(const P& p, const node_store<P>& nodes, node_id goal) {
    by_state_.add(p, nodes[goal].state);
  }

  bool contains(const P& p, const node_store<P>& nodes, node_id goal) const {
    return by_state_.contains(p, nodes[goal].state);
  }

 private:
  returned_goals<P> by_state_;
};

}  // namespace lodestar::detail
