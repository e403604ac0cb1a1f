#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/status.hpp>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// The effort so far, over every run since the search began.
struct statistics {
  std::uint64_t expanded = 0;   ///< taking the goal is not an expansion
  std::uint64_t generated = 0;  ///< successors of those, duplicates included
  std::uint64_t reopened = 0;
  std::size_t peak_bytes = 0;  ///< of the searcher's structures, and the states' `heap_bytes`
  std::chrono::duration<double> elapsed{};
};

template <search_state State, arithmetic Cost, std::copyable Action>
struct basic_result {
  lodestar::status status = lodestar::status::no_solution;
  std::vector<State> path{};      ///< from a start to a goal
  std::vector<Action> actions{};  ///< one for each step of `path`, if the problem has actions
  Cost cost{};                    ///< summed along `path`
  Cost lower_bound{};             ///< no solution is cheaper; equal to `cost` means optimal
  std::vector<State> partial{};   ///< with no `path`: the way to the lowest-h state seen
  statistics stats{};
  /// One for each step of `partial`, if the problem has actions; only the first ones, if the rest
  /// cannot be found within the limits.
  std::vector<Action> partial_actions{};

  /// Whether there is a path, as an anytime search may have under a limit.
  explicit operator bool() const { return !path.empty(); }
};

/// The result of a search for the greatest reward.
template <search_state State, arithmetic Reward, std::copyable Action>
struct reward_result {
  lodestar::status status = lodestar::status::no_solution;
  std::vector<State> path{};      ///< from a start to a goal
  std::vector<Action> actions{};  ///< one for each step of `path`, if the problem has actions
  Reward reward{};                ///< summed along `path`
  Reward upper_bound{};           ///< no solution gains more; equal to `reward` means optimal
  statistics stats{};

  explicit operator bool() const { return !path.empty(); }
};

namespace detail {

/// A result as engines know it: in costs.
template <problem P>
using cost_result = basic_result<state_t<P>, cost_t<P>, action_t<P>>;

template <problem P>
struct result_of : std::type_identity<cost_result<P>> {};
template <has_rewards P>
struct result_of<P>
    : std::type_identity<reward_result<state_t<P>, typename P::reward_type, action_t<P>>> {};

}  // namespace detail

/// What a search of `P` returns.
template <problem P>
using result = typename detail::result_of<P>::type;

namespace detail {

template <problem P>
result<P> in_users_terms(cost_result<P>&& found) {
  if constexpr (has_rewards<P>) {
    using reward = typename P::reward_type;
    if (found && loss_of(reward_of<reward>(found.cost)) != found.cost) {
      return {
          .status = status::cost_overflow, .upper_bound = unbounded<reward>, .stats = found.stats};
    }
    return {found.status,
            std::move(found.path),
            std::move(found.actions),
            reward_of<reward>(found.cost),
            reward_of<reward>(found.lower_bound),
            found.stats};
  } else {
    return std::move(found);
  }
}

}  // namespace detail
}  // namespace lodestar
