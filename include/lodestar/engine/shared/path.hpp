#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// As much of a `path_to` as there is memory to copy. A search that has filled the memory may have
/// done so with one long path.
template <search_state State, arithmetic Cost>
std::vector<State> partial_to(const buffer<basic_node<State, Cost>>& nodes, node_id last,
                              const budget& effort,
                              std::type_identity_t<std::span<const State>> beyond = {}) {
  return path_to(nodes, last, beyond, effort.longest_partial(nodes.size()));
}

/// Asks the problem for each step of the path again, and takes the cheapest of parallel ones.
/// `fault` is what it means if a step is not there.
template <problem P>
void price_steps(const P& p, result<P>& found, const char* fault) {
  using cost = cost_t<P>;
  found.cost = cost{};
  found.actions.clear();
  if constexpr (has_actions<P>) found.actions.reserve(found.path.size() - 1);
  for (std::size_t at = 1; at < found.path.size(); ++at) {
    const local<state_t<P>> wanted = found.path[at];
    std::optional<action_t<P>> best;
    cost least{};
    for_each_successor(
        p, found.path[at - 1],
        [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how)
            LODESTAR_HOT_LAMBDA {
              cost g{};
              if (next == wanted && add_step(found.cost, step, g) && (!best || g < least)) {
                best.emplace(how);
                least = g;
              }
              return has_costs<P> || !best;
            });
    if (!best) fail(std::logic_error(fault));
    found.cost = least;
    if constexpr (has_actions<P>) found.actions.push_back(std::move(*best));
  }
}

}  // namespace detail

/// Sets the cost and actions of `found` from its path, since nodes store neither.
template <problem P>
void price_path(const P& p, result<P>& found) {
  if constexpr (has_costs<P> || has_actions<P>) {
    detail::price_steps(p, found,
                        "a step of the path is no longer a successor: successors(s, yield) must "
                        "give the same states each time");
  } else {
    found.cost = static_cast<cost_t<P>>(found.path.size() - 1);
  }
}

}  // namespace lodestar
