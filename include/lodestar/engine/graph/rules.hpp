#pragma once

#include <lodestar/core/cost.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace lodestar {

enum class heuristic_use : std::uint8_t { ignored, optional, required };

/// Which path to a state stays when a second is found.
enum class duplicates : std::uint8_t { keep_first, keep_cheapest };

/// What the priority of the node just taken says about the cheapest solution.
enum class proof : std::uint8_t {
  nothing,
  fewest_steps,  ///< no solution has fewer steps than that node
  least_cost,    ///< the priority is g + h, and no solution costs less
  within_weight  ///< no solution costs less than the priority over the algorithm's `weight`
};

/// With a priority and a frontier, these make a graph search one algorithm or another.
struct graph_rules {
  static constexpr std::uint64_t never = unbounded<std::uint64_t>;

  heuristic_use heuristic = heuristic_use::ignored;
  lodestar::duplicates duplicates = lodestar::duplicates::keep_first;
  proof proves = proof::nothing;
  /// After this many expansions, nodes that tie on f and g are taken together, so that their cache
  /// misses overlap. Doing so from the start would waste expansions on plateaus.
  std::uint64_t batches_after = 65'536;
  /// Whether its loop wants to hear of every successor, even a step back, straight after the node.
  bool hears_every_step = false;
  /// Whether it may use a problem's pruned successors, if it keeps the cheapest paths.
  bool may_prune = true;
};

/// An algorithm that runs on the graph search: its `rules`, and `priority(g, h)`, lowest first.
/// It may have a `priority_once_reopened(g, h)` for nodes that have been closed.
template <class Algorithm>
concept graph_algorithm = requires(const Algorithm& algorithm) {
  { Algorithm::rules } -> std::convertible_to<graph_rules>;
  { algorithm.priority(0, 0) } -> arithmetic;
};

namespace detail {

/// What `proof::within_weight` makes of priority `f`.
template <arithmetic Cost>
Cost unweighted(arithmetic auto f, double weight) {
  if (weight == 1) return least_cost<Cost>(f);
  // Multiplying by the weight and dividing again may have rounded up.
  constexpr double slack =
      std::max<double>(rounding_tolerance<double>, static_cast<double>(rounding_tolerance<Cost>));
  return least_cost<Cost>(static_cast<double>(f) / weight * (1 - slack / 4));
}

}  // namespace detail
}  // namespace lodestar
