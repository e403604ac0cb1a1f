#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/core/searcher.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace testing {

/// An observer that lists the states expanded.
template <std::copyable State = int>
struct recorder {
  std::vector<State> expanded;

  void on_expand(const auto& node) { expanded.push_back(node.state); }
};

/// Runs `search` to its end, `stride` expansions at a time.
template <std::move_constructible Searcher, std::movable Observer>
auto run_in_slices(Searcher& search, std::uint64_t stride, Observer& observer) {
  auto found = search.run({.max_expansions = stride}, observer);
  while (found.status == lodestar::status::expansion_limit) {
    found = search.run({.max_expansions = stride}, observer);
  }
  return found;
}

}  // namespace testing
