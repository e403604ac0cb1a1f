#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/state/packed_state.hpp>
#include <lodestar/state/state_buffer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// A graph search stores each state once, as a node. Open and closed lists hold only the nodes'
/// ids.
using node_id = std::uint32_t;

/// The parent of a start, and the bound on ids. The bit above it is free for flags.
inline constexpr node_id no_node = (node_id{1} << 31) - 1;

namespace detail {

template <class Store>
concept packing_store = requires { &Store::pack; };

/// What a store keeps of each state.
template <class Store, problem P>
using kept_t = std::conditional_t<packing_store<Store>, packed_state, state_t<P>>;

}  // namespace detail

/// Holds the nodes: for each a state, the best known way to it, and whether it is closed. There is
/// no h and no action, since both can be worked out again.
///
/// The closed list chooses the id of a new node, and `state(id)` may return a copy. So a store may
/// pack its states, or keep none and take their ranks for ids. It `numbers_in_order` if the ids
/// are 0, 1, 2 and so on.
template <class Store, class P>
concept node_store_for = std::default_initializable<Store> &&
                         requires(Store& nodes, const Store& stored, node_id id, node_id parent,
                                  detail::kept_t<Store, P> s, cost_t<P> g) {
                           nodes.add(id, std::move(s), parent, g);
                           nodes.replace(id, std::move(s), parent, g);  // which also opens it
                           nodes.close(id);
                           nodes.clear();
                           { stored.contains(id) } -> std::same_as<bool>;
                           {
                             stored.holds(id, s)
                           } -> std::same_as<bool>;  // whether that node's state is `s`
                           { stored.state(id) } -> std::convertible_to<state_t<P>>;
                           { stored.parent(id) } -> std::same_as<node_id>;
                           { stored.g(id) } -> std::same_as<cost_t<P>>;
                           { stored.is_closed(id) } -> std::same_as<bool>;
                           stored.prefetch(id);
                           { stored.size() } -> std::same_as<std::size_t>;
                           {
                             stored.bytes(std::size_t{})
                           } -> std::same_as<std::size_t>;  // as an open list's
                           { Store::max_size } -> std::convertible_to<std::size_t>;
                           { Store::numbers_in_order } -> std::convertible_to<bool>;
                         };

template <search_state State, arithmetic Cost>
struct basic_node {
  static constexpr node_id closed_flag = no_node + 1;

  State state;
  node_id parent_and_flag;
  Cost g;

  node_id parent() const { return parent_and_flag & no_node; }
  bool is_closed() const { return parent_and_flag >= closed_flag; }
};

/// The store of whole states, in one array. A node's id is its index.
template <search_state State, arithmetic Cost>
struct node_array : detail::state_buffer<basic_node<State, Cost>> {
  static constexpr std::size_t max_size = no_node;
  static constexpr bool numbers_in_order = true;

  LODESTAR_HOT void add(node_id /*id*/, State&& s, node_id parent, Cost g) {
    this->push_back(std::move(s), parent, g);
  }
  void replace(node_id id, State&& s, node_id parent, Cost g) {
    (*this)[id] = {std::move(s), parent, g};
  }
  void close(node_id id) { (*this)[id].parent_and_flag |= basic_node<State, Cost>::closed_flag; }

  bool contains(node_id id) const { return id != this->size(); }
  LODESTAR_HOT bool holds(node_id id, const State& s) const { return same_state(state(id), s); }
  const State& state(node_id id) const { return (*this)[id].state; }
  node_id parent(node_id id) const { return (*this)[id].parent(); }
  Cost g(node_id id) const { return (*this)[id].g; }
  bool is_closed(node_id id) const { return (*this)[id].is_closed(); }
  LODESTAR_HOT void prefetch(std::size_t id) const { detail::prefetch(this->begin() + id); }
};

template <problem P>
using stored_node = basic_node<state_t<P>, cost_t<P>>;

template <problem P>
using node_store = node_array<state_t<P>, cost_t<P>>;

/// The states from a start to node `last`, then those `beyond` it; or the first `most` of them.
template <problem P>
std::vector<state_t<P>> path_to(const node_store_for<P> auto& nodes, node_id last,
                                std::span<const state_t<P>> beyond = {},
                                std::size_t most = unbounded<std::size_t>) {
  std::size_t length = 0;
  for (node_id id = last; id != no_node; id = nodes.parent(id)) ++length;
  for (; length > most; --length) last = nodes.parent(last);
  beyond = beyond.first((std::min)(beyond.size(), most - length));
  std::vector<state_t<P>> path;
  path.reserve(length + beyond.size());
  for (node_id id = last; id != no_node; id = nodes.parent(id)) path.push_back(nodes.state(id));
  std::reverse(path.begin(), path.end());
  for (const state_t<P>& s : beyond) path.push_back(s);
  return path;
}

}  // namespace lodestar
