#pragma once

#include <lodestar/io/escape.hpp>
#include <lodestar/io/number.hpp>
#include <lodestar/problems/graph/network.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace lodestar {

/// The graph in Graphviz's language, with `path` in red and the `explored` nodes in grey.
template <arithmetic Cost>
std::string to_dot(const graph<Cost>& network, std::span<const graph_node> path = {},
                   std::span<const graph_node> explored = {}) {
  constexpr const char* on_path = R"(, color="#c62828", penwidth=3)";
  const bool directed = network.directed();
  const std::set<graph_node> path_nodes(path.begin(), path.end());
  const std::set<graph_node> explored_nodes(explored.begin(), explored.end());

  // Of parallel edges, the path takes one: the cheapest.
  std::set<std::tuple<graph_node, graph_node, Cost>> steps;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool turned = !directed && path[i] < path[i - 1];
    const graph_node from = path[turned ? i : i - 1];
    const graph_node to = path[turned ? i - 1 : i];
    detail::require(from < network.node_count(), "the path leaves the graph");
    std::vector<Cost> costs;
    for (const auto& arc : network.arcs_from(from)) {
      if (arc.node == to) costs.push_back(arc.cost);
    }
    detail::require(!costs.empty(), "the path takes a step that is no edge of the graph");
    steps.emplace(from, to, (std::ranges::min)(costs));
  }

  std::string dot = directed ? "digraph {\n  rankdir=LR\n" : "graph {\n  rankdir=LR\n";
  for (graph_node node = 0; node < network.node_count(); ++node) {
    dot += "  " + std::to_string(node) + " [label=\"" + escape_dot(network.name(node)) + '"';
    if (explored_nodes.contains(node)) dot += R"(, style=filled, fillcolor="#dddddd")";
    if (path_nodes.contains(node)) dot += on_path;
    dot += "]\n";
  }
  for (graph_node node = 0; node < network.node_count(); ++node) {
    for (const auto& arc : network.arcs_from(node)) {
      if (!directed && node > arc.node) continue;
      dot += "  " + std::to_string(node) + (directed ? " -> " : " -- ") + std::to_string(arc.node) +
             " [label=\"" + format_number(static_cast<double>(arc.cost)) + '"';
      if (steps.erase({node, arc.node, arc.cost}) > 0) dot += on_path;
      dot += "]\n";
    }
  }
  return dot + "}\n";
}

}  // namespace lodestar
