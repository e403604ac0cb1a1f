#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace lodestar {

/// A graph search stores each state once, in one array, and names it by its index there. Open and
/// closed lists hold these ids.
using node_id = std::uint32_t;

/// The parent of a start, and the bound on ids. The bit above it is free for flags.
inline constexpr node_id no_node = (node_id{1} << 31) - 1;

/// A state and the best known way to it. There is no h and no action: both can be worked out again.
template <search_state State, arithmetic Cost>
struct basic_node {
  static constexpr node_id closed_flag = no_node + 1;

  State state;
  node_id parent_and_flag;
  Cost g;

  node_id parent() const { return parent_and_flag & no_node; }
  bool is_closed() const { return parent_and_flag >= closed_flag; }
  void close() { parent_and_flag |= closed_flag; }

  std::size_t heap_bytes() const
    requires detail::owns_memory<State>
  {
    return state.heap_bytes();
  }
};

template <problem P>
using stored_node = basic_node<state_t<P>, cost_t<P>>;

template <problem P>
using node_store = detail::buffer<stored_node<P>>;

/// The states from a start to node `last`, then those `beyond` it; or the first `most` of them.
template <search_state State, arithmetic Cost>
std::vector<State> path_to(const detail::buffer<basic_node<State, Cost>>& nodes, node_id last,
                           std::type_identity_t<std::span<const State>> beyond = {},
                           std::size_t most = unbounded<std::size_t>) {
  std::size_t length = 0;
  for (node_id id = last; id != no_node; id = nodes[id].parent()) ++length;
  for (; length > most; --length) last = nodes[last].parent();
  beyond = beyond.first((std::min)(beyond.size(), most - length));
  std::vector<State> path;
  path.reserve(length + beyond.size());
  for (node_id id = last; id != no_node; id = nodes[id].parent()) path.push_back(nodes[id].state);
  std::reverse(path.begin(), path.end());
  for (const State& s : beyond) path.push_back(s);
  return path;
}

}  // namespace lodestar
