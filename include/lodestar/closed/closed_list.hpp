#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lodestar {

/// A state to look up.
template <search_state State>
struct lookup {
  const State& state;  // NOLINT(*-ref-data-members): a view, valid during the call
  std::uint32_t key;   ///< from the set's `key_of`, or 0
  node_id parent;
};

/// Finds the node of a state. It holds ids, and reads their states from the node store.
///
///   start(p)                   forget everything, ready for problem p
///   find_or_add(lookup, nodes) the id of the equal state; if there is none, remember the one that
///                              it will have, which by default is `nodes.size()`, and return that
///
/// It may add `key_of(p, state)`, called well before the lookup so that it can prefetch;
/// `prepare(key, nodes)`, called between the two; `find(lookup, nodes)`, giving `no_node` for none,
/// which searches of several parts need; and `bytes(more)` and `configured_by(algorithm)`, as an
/// open list may.
template <class Set, class P, class Store = node_store<P>>
concept set_of_nodes =
    std::default_initializable<Set> &&
    requires(Set& set, const P& p, const lookup<state_t<P>>& wanted, const Store& nodes) {
      set.start(p);
      { set.find_or_add(wanted, nodes) } -> std::convertible_to<node_id>;
    };

namespace detail {

/// A problem that suits every closed list.
struct sample_problem {
  using state_type = int;
  int start() const;
  bool is_goal(int) const;
  void successors(int, successor_sink auto) const {}
  std::size_t rank(int) const;
  std::size_t rank_count() const;
};

}  // namespace detail

/// A closed list is a name with a member template `set<P>`.
template <class Closed>
concept closed_list = requires { typename Closed::template set<detail::sample_problem>; };

/// The key that `set` wants with a lookup of `s`.
template <problem P, class Set>
LODESTAR_HOT std::uint32_t key_of(const Set& set, const P& p, const state_t<P>& s) {
  if constexpr (requires { set.key_of(p, s); }) {
    return set.key_of(p, s);
  } else {
    return 0;
  }
}

}  // namespace lodestar
