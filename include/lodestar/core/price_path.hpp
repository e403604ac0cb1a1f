#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// Adds the costs and actions of the first `steps` of `path` to `found`. Returns false at a step
/// that is not there, or as soon as `goes_on()` says no; that is asked for each successor.
template <problem P>
bool price_steps(const P& p, const std::vector<state_t<P>>& path, std::size_t steps,
                 cost_result<P>& found, std::predicate auto goes_on) {
  using cost = cost_t<P>;
  if constexpr (has_actions<P>) found.actions.reserve(steps);
  bool may_go_on = true;
  for (std::size_t at = 1; at <= steps; ++at) {
    const detail::local<state_t<P>> wanted = path[at];
    std::optional<action_t<P>> best;
    cost least{};
    for_each_successor(p, path[at - 1],
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how)
                           LODESTAR_HOT_LAMBDA {
                             cost g{};
                             if (same_state(next, wanted) && take_step<P>(found.cost, step, g) &&
                                 (!best || g < least)) {
                               best.emplace(how);
                               least = g;
                             }
                             may_go_on = may_go_on && goes_on();
                             return may_go_on && (has_costs<P> || !best);
                           });
    if (!best || !may_go_on) return false;
    found.cost = least;
    if constexpr (has_actions<P>) found.actions.push_back(std::move(*best));
  }
  return true;
}

}  // namespace detail

/// A path with its cost and actions, since nodes store neither. It asks the problem for each step
/// again, and takes the cheapest of parallel ones. `fault` is what it means if a step is not there;
/// without one, steps that have nothing to tell are taken on trust.
template <problem P>
detail::cost_result<P> price_path(const P& p, std::vector<state_t<P>> path,
                                  const char* fault = nullptr) {
  detail::cost_result<P> found{.path = std::move(path)};
  if (!has_costs<P> && !has_actions<P> && fault == nullptr) {
    found.cost = static_cast<cost_t<P>>(found.path.size() - 1);
    return found;
  }
  const std::size_t steps = found.path.empty() ? 0 : found.path.size() - 1;
  if (!detail::price_steps(p, found.path, steps, found, [] { return true; })) {
    detail::fail(std::logic_error(
        fault != nullptr ? fault
                         : "a step of the path is no longer a successor: successors(s, "
                           "yield) must give the same states each time"));
  }
  return found;
}

namespace detail {

/// Finds the actions along `partial`, as far as it can. Its run may have used up the time or the
/// memory, and may have drawn each step from countless successors that it never listed.
template <has_actions P>
void add_partial_actions(const P& p, cost_result<P>& found, budget& effort) {
  if (found.partial.size() < 2) return;
  using seconds = std::chrono::duration<double>;
  constexpr seconds period{2e-3};
  const seconds grace = effort.has_timeout() ? effort.run_limits().timeout / 10 : seconds{};
  seconds next_check = effort.snapshot().elapsed + period + grace;
  const std::uint64_t most_listed = 4 * effort.stats().generated + 1'000'000;
  std::uint64_t listed = 0;
  const auto goes_on = [&] {
    if (++listed % 16 != 0) return true;
    if (listed > most_listed) return false;
    if (effort.snapshot().elapsed < next_check) return true;
    next_check = effort.stats().elapsed + period;
    return found.status != status::cancelled && effort.has_time();
  };

  constexpr std::size_t owned = plain_data<action_t<P>> ? 0 : 256;  // a guess
  const std::size_t affordable =
      effort.longest_partial(effort.stats().peak_bytes / (sizeof(action_t<P>) + owned));
  const std::size_t steps = (std::min)(found.partial.size() - 1, affordable);
  cost_result<P> priced;
  price_steps(p, found.partial, steps, priced, goes_on);
  found.partial_actions = std::move(priced.actions);
}

/// Puts in the states that long steps pass over.
template <problem P>
void fill_paths([[maybe_unused]] const P& p, [[maybe_unused]] cost_result<P>& found) {
  if constexpr (has_long_steps<P>) {
    p.fill_path(found.path);
    p.fill_path(found.partial);
  }
}

}  // namespace detail
}  // namespace lodestar
