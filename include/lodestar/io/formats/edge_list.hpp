#pragma once

#include <lodestar/io/formats/reading.hpp>
#include <lodestar/problems/graph/builder.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// Why a cost from a file cannot be a `Cost` without loss, or null.
template <arithmetic Cost>
const char* cost_fault(double cost) {
  constexpr double last_exact_integer = 0x1p53 - 1;
  constexpr auto most = static_cast<double>((std::numeric_limits<Cost>::max)());
  if (cost < 0) return " is negative";
  if (cost > (std::integral<Cost> ? (std::min)(most, last_exact_integer) : most))
    return " is too large";
  return std::integral<Cost> && cost != std::floor(cost) ? " is not a whole number" : nullptr;
}

/// What the reader of any graph format fills.
template <arithmetic Cost>
struct edge_list {
  edges kind;
  graph_builder<Cost> builder{kind};
  std::size_t count = 0, two_way = 0;

  graph_node node(std::string_view name) { return builder.node(name); }

  static bool accepts(reading& in, std::size_t line, double cost) {
    if (const char* fault = cost_fault<Cost>(cost))
      in.misfit(line, "the cost " + format_number(cost) + fault);
    return in.fits();
  }

  void add(reading& in, graph_node from, graph_node to, double cost, bool both_ways = false) {
    if (!accepts(in, in.row().line, cost)) return;
    builder.add_edge(from, to, static_cast<Cost>(cost));
    if (both_ways && kind == edges::directed && from != to)
      builder.add_edge(to, from, static_cast<Cost>(cost));
    ++count;
    two_way += both_ways || kind == edges::undirected;
  }

  /// For an edge that the file says is one-way.
  void refuse_if_undirected(reading& in) const {
    if (kind != edges::undirected) return;
    in.misfit(
        "the file says which way this edge goes; drop --undirected, or leave that column out, as "
        "in --columns oneway=none");
  }

  /// Nodes cost memory even without edges, so a short file may not claim any number of them.
  static bool may_declare(reading& in, std::size_t line, std::size_t nodes) {
    const std::size_t most = (std::min)(in.file->text().size() + 1'000'000, node_names::max_size);
    if (nodes > most) {
      in.misfit(line, "a file of this size may declare at most " + std::to_string(most) + " nodes");
    }
    return in.fits();
  }

  /// Starts afresh with the nodes "1", "2" and so on.
  void declare(reading& in, std::size_t nodes) {
    if (may_declare(in, in.row().line, nodes)) builder = graph_builder<Cost>(kind, nodes);
  }
  graph_node numbered(reading& in, std::string_view field) const {
    const std::size_t number = in.whole(field, "node");
    if (number < 1 || number > builder.node_count()) {
      in.misfit("there is no node " + std::to_string(number) + "; nodes go from 1 to " +
                std::to_string(builder.node_count()));
    }
    return static_cast<graph_node>(number - 1);
  }

  [[nodiscard]] std::string summary() const {
    const std::string ways = two_way == 0       ? "directed"
                             : two_way == count ? "undirected"
                                                : std::to_string(two_way) + " of them undirected";
    return counted(builder.node_count(), "node", "nodes") + ", " + counted(count, "edge", "edges") +
           ", " + ways;
  }
};

}  // namespace lodestar::detail
