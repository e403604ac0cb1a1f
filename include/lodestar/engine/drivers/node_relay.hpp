#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>

#include <concepts>
#include <type_traits>

// A search inside another has a g or an h of its own. A relay gives the user's observer the ones
// that it expects.
namespace lodestar::detail {

template <class Node>
concept viewed_node = std::same_as<Node, basic_node_view<std::remove_cvref_t<decltype(Node::state)>,
                                                         decltype(Node::g), decltype(Node::h)>>;

template <problem P, observer_of<P> Observer, std::copy_constructible Describe>
struct expand_relay {
  Observer* observer;
  Describe describe;

  void on_expand(const viewed_node auto& node) const {
    if constexpr (observes_expand<Observer, P>) {
      const node_view<P> seen = describe(node.state, node.g);
      observer->on_expand(seen);
    }
  }
};

template <problem P, observer_of<P> Observer, std::copy_constructible Describe>
struct generate_relay : expand_relay<P, Observer, Describe> {
  template <viewed_node Node>
  void on_generate(const Node& parent, const Node& child, outcome what) const {
    const node_view<P> from = this->describe(parent.state, parent.g);
    const node_view<P> to = this->describe(child.state, child.g);
    this->observer->on_generate(from, to, what);
  }
};

/// An observer that passes each node on as `describe(state, g)`, and has only the members needed.
template <problem P, observer_of<P> Observer, std::invocable<const state_t<P>&, cost_t<P>> Describe>
auto relay_to(Observer& observer, Describe describe) {
  if constexpr (observes_generate<Observer, P>) {
    return generate_relay<P, Observer, Describe>{{&observer, describe}};
  } else if constexpr (observes_expand<Observer, P>) {
    return expand_relay<P, Observer, Describe>{&observer, describe};
  } else {
    return no_observer{};
  }
}

}  // namespace lodestar::detail
