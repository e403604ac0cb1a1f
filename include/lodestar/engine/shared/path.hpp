#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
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

}  // namespace detail

/// Sets the cost and actions of `found` from its path. Nodes store neither, so this asks the
/// problem for each step again, and takes the cheapest of parallel ones.
template <problem P>
void price_path(const P& p, result<P>& found) {
  using cost = cost_t<P>;
  const std::size_t steps = found.path.size() - 1;
  if constexpr (!has_costs<P> && !has_actions<P>) {
    found.cost = static_cast<cost>(steps);
  } else {
    found.cost = cost{};
    found.actions.clear();
    if constexpr (has_actions<P>) found.actions.reserve(steps);
    for (std::size_t at = 0; at < steps; ++at) {
      const state_t<P>& wanted = found.path[at + 1];
      std::optional<action_t<P>> best;
      cost least{};
      for_each_successor(
          p, found.path[at],
          [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how) {
            cost g{};
            if (next == wanted && detail::add_step(found.cost, step, g) && (!best || g < least)) {
              best.emplace(how);
              least = g;
            }
            return has_costs<P> || !best;
          });
      if (!best) {
        detail::fail(std::logic_error(
            "a step of the path is no longer a successor: successors(s, yield) must give the same "
            "states each time"));
      }
      found.cost = least;
      if constexpr (has_actions<P>) found.actions.push_back(std::move(*best));
    }
  }
}

}  // namespace lodestar
