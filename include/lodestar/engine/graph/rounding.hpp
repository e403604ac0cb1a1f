#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <stdexcept>

// With floating costs, when is a second path to a state really cheaper? What may pass for rounding
// depends on the last few steps, of which the very last may well be free.
namespace lodestar::detail {

inline constexpr int recent_steps = 4;

/// The g that many steps before a successor of `parent`; with no parent, `otherwise`.
template <arithmetic Cost>
Cost earlier_g(const auto& nodes, node_id parent, Cost otherwise) {
  for (int step = 0; step < recent_steps && parent != no_node; ++step) {
    otherwise = nodes.g(parent);
    parent = nodes.parent(parent);
  }
  return otherwise;
}

/// The mean of those steps, for a successor that costs `g`.
template <arithmetic Cost>
Cost recent_step(const auto& nodes, Cost g, node_id parent, Cost earlier = {}) {
  return static_cast<Cost>((g - earlier_g(nodes, parent, earlier)) / recent_steps);
}

/// Whether a path that costs `g`, and comes by way of `parent`, beats that of node `known`.
template <arithmetic Cost>
LODESTAR_HOT bool is_cheaper_path(const auto& nodes, Cost g, node_id parent, node_id known,
                                  Cost earlier = {}) {
  if (!(g < nodes.g(known))) return false;
  if (cheaper(g, nodes.g(known))) return true;
  // Reopening redoes all that follows, so it takes a larger gain.
  const auto demand = static_cast<Cost>(nodes.is_closed(known) ? 16 : 1);
  return cheaper(g, nodes.g(known),
                 static_cast<Cost>(recent_step(nodes, g, parent, earlier) * demand));
}

/// Whether such a cheaper path to `known` passes through it. The cycle must gain only by rounding.
template <arithmetic Cost>
bool leads_through(const auto& nodes, Cost g, node_id parent, node_id known) {
  Cost size = std::abs(nodes.g(known));
  for (; parent != known; parent = nodes.parent(parent)) {
    if (parent == no_node) return false;
    size = (std::max)(size, std::abs(nodes.g(parent)));
  }
  if (std::floating_point<Cost> && nodes.g(known) - g <= size * path_tolerance<Cost>) return true;
  fail(std::logic_error(
      "a cycle of steps gains reward, so no path is best. Keep what has been collected in the "
      "state, or use branch_and_bound, whose paths repeat no state"));
}

}  // namespace lodestar::detail
