#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/core/packed_nodes.hpp>
#include <lodestar/core/problem.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace lodestar {

/// A state to look up.
template <search_state State>
struct lookup {
  const State& state;  // NOLINT(*-ref-data-members): a view, valid during the call
  std::uint32_t key;   ///< from the set's `key_of`, or 0
  node_id parent;
};

/// The lookup of a state of `P`, whole or packed.
template <class Lookup, class P>
concept lookup_of =
    std::same_as<Lookup, lookup<state_t<P>>> || std::same_as<Lookup, lookup<detail::packed_state>>;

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
///
/// It asks for `packed_nodes` with `static constexpr bool packs_states = true`. A lookup's state is
/// then packed too, and is for `nodes.holds`; `key_of` is given it as a third argument, if it takes
/// one. With `guesses_equality` it admits to telling states apart by members that `==` may ignore.
template <class Set, class P, class Store = node_store<P>>
concept set_of_nodes =
    std::default_initializable<Set> &&
    requires(Set& set, const P& p, const lookup<detail::kept_t<Store, P>>& wanted,
             const Store& nodes) {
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

/// The key that `set` wants with a lookup of `s`, which may be given packed as well.
template <problem P, class Set>
LODESTAR_HOT std::uint32_t key_of(const Set& set, const P& p, const state_t<P>& s,
                                  const auto&... packed) {
  if constexpr (requires { set.key_of(p, s, packed...); }) {
    return set.key_of(p, s, packed...);
  } else if constexpr (requires { set.key_of(p, s); }) {
    return set.key_of(p, s);
  } else {
    return 0;
  }
}

namespace detail {

template <class Set, problem P>
struct store_for : std::type_identity<node_store<P>> {};

// A set that derives from one that packs inherits its wish, but may itself need whole states.
template <class Set, problem P>
  requires(Set::packs_states && set_of_nodes<Set, P, packed_nodes<state_t<P>, cost_t<P>>>)
struct store_for<Set, P> : std::type_identity<packed_nodes<state_t<P>, cost_t<P>>> {};

}  // namespace detail

/// The store that suits a closed list.
template <problem P, closed_list Closed>
using store_t = typename detail::store_for<typename Closed::template set<P>, P>::type;

}  // namespace lodestar
