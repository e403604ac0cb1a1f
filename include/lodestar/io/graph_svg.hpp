#pragma once

#include <lodestar/io/draw/svg.hpp>
#include <lodestar/problems/graph.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

/// A map of the graph, north up, with `path` in red and the edges of `explored` nodes in blue.
template <arithmetic Cost>
std::string to_svg(const graph<Cost>& network, const std::vector<node_position>& positions,
                   std::span<const graph_node> path = {},
                   std::span<const graph_node> explored = {}) {
  detail::require(!positions.empty() && positions.size() == network.node_count(),
                  "each node needs one position");
  constexpr double size = 1000;
  constexpr double margin = 10;
  const auto across = std::ranges::minmax(positions, {}, &node_position::x);
  const auto up = std::ranges::minmax(positions, {}, &node_position::y);
  const double width = across.max.x - across.min.x;
  const double height = up.max.y - up.min.y;
  const double scale = width + height > 0 ? size / (std::max)(width, height) : 0;
  const auto place = [&](graph_node node) {
    return svg_canvas::point{margin + scale * (positions.at(node).x - across.min.x),
                             margin + scale * (up.max.y - positions.at(node).y)};
  };

  std::vector<bool> is_explored(network.node_count());
  for (const graph_node node : explored) is_explored.at(node) = true;

  svg_canvas canvas(scale * width + 2 * margin, scale * height + 2 * margin);
  for (graph_node node = 0; node < network.node_count(); ++node) {
    for (const auto& arc : network.arcs_from(node)) {
      if (network.symmetric() && node > arc.node) continue;
      const bool seen = is_explored[node] && is_explored[arc.node];
      canvas.polyline(std::array{place(node), place(arc.node)},
                      seen ? R"(stroke="#1e88e5")" : R"(stroke="#cccccc")");
    }
  }
  std::vector<svg_canvas::point> trail;
  for (const graph_node node : path) trail.push_back(place(node));
  canvas.polyline(trail, R"(stroke="#c62828" stroke-width="3")");
  return std::move(canvas).finish();
}

}  // namespace lodestar
