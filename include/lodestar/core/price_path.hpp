#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace lodestar {

/// A path with its cost and actions, since nodes store neither. It asks the problem for each step
/// again, and takes the cheapest of parallel ones. `fault` is what it means if a step is not there;
/// without one, steps that have nothing to tell are taken on trust.
template <problem P>
result<P> price_path(const P& p, std::vector<state_t<P>> path, const char* fault = nullptr) {
  using cost = cost_t<P>;
  result<P> found{.path = std::move(path)};
  if (!has_costs<P> && !has_actions<P> && fault == nullptr) {
    found.cost = static_cast<cost>(found.path.size() - 1);
    return found;
  }
  if constexpr (has_actions<P>) found.actions.reserve(found.path.size() - 1);
  for (std::size_t at = 1; at < found.path.size(); ++at) {
    const detail::local<state_t<P>> wanted = found.path[at];
    std::optional<action_t<P>> best;
    cost least{};
    for_each_successor(p, found.path[at - 1],
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how)
                           LODESTAR_HOT_LAMBDA {
                             cost g{};
                             if (same_state(next, wanted) &&
                                 detail::add_step(found.cost, step, g) && (!best || g < least)) {
                               best.emplace(how);
                               least = g;
                             }
                             return has_costs<P> || !best;
                           });
    if (!best) {
      detail::fail(std::logic_error(
          fault != nullptr ? fault
                           : "a step of the path is no longer a successor: successors(s, "
                             "yield) must give the same states each time"));
    }
    found.cost = least;
    if constexpr (has_actions<P>) found.actions.push_back(std::move(*best));
  }
  return found;
}

namespace detail {

/// Puts in the states that long steps pass over.
template <problem P>
void fill_paths([[maybe_unused]] const P& p, [[maybe_unused]] result<P>& found) {
  if constexpr (has_long_steps<P>) {
    p.fill_path(found.path);
    p.fill_path(found.partial);
  }
}

}  // namespace detail
}  // namespace lodestar
