#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/status.hpp>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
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

/// What a search of `P` returns.
template <problem P>
using result = basic_result<state_t<P>, cost_t<P>, action_t<P>>;

}  // namespace lodestar
