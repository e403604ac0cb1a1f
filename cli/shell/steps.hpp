#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <sstream>
#include <string>

namespace lodestar::cli {

/// A path in words, each made when it is wanted.
struct step_list {
  std::size_t size = 0;
  std::function<std::string(std::size_t)> state = {};
  /// The action that leaves a state. Null if the problem has none.
  std::function<std::string(std::size_t)> action = {};
};

/// The path of `found`, which must outlive the list.
template <problem Problem>
step_list steps_of(const result<Problem>& found,
                   std::invocable<const state_t<Problem>&> auto name) {
  step_list steps{found.path.size(),
                  [&found, name](std::size_t at) { return name(found.path[at]); }};
  if constexpr (has_actions<Problem>) {
    if (found.actions.empty()) return steps;
    steps.action = [&found](std::size_t at) {
      return (std::ostringstream() << found.actions[at]).str();
    };
  }
  return steps;
}

/// A line a state, each after the action that led to it.
void list_steps(std::ostream& out, const step_list& steps);

/// The first 10,000 steps as an SVG picture. A state's name may have several lines.
std::string draw_steps(const step_list& steps);

}  // namespace lodestar::cli
