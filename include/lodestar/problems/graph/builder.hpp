#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/graph/network.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

/// Collects nodes and edges, then packs them into a `graph`. Parallel edges and loops are kept.
template <arithmetic Cost = double>
class graph_builder {
 public:
  /// Nodes 0 to `numbered_nodes` - 1 exist from the start, under the names "1", "2" and so on.
  explicit graph_builder(edges kind = edges::directed, std::size_t numbered_nodes = 0)
      : kind_(kind), names_(numbered_nodes) {}

  [[nodiscard]] std::size_t node_count() const { return names_.size(); }

  /// The node of that name, added if it is new.
  graph_node node(std::string_view name) { return names_.find_or_add(name); }
  [[nodiscard]] std::optional<graph_node> find(std::string_view name) const {
    return names_.find(name);
  }

  void add_edge(graph_node from, graph_node to, Cost cost = 1) {
    detail::require(from < names_.size() && to < names_.size(), "an edge ends at no node");
    detail::require(cost >= 0, "an edge's cost is negative or not a number");
    detail::require(edges_.size() < max_edges, "a graph holds at most 2,147,483,647 edges");
    edges_.push_back({from, to, cost});
  }

  void add_edge(std::string_view from, std::string_view to, Cost cost = 1) {
    const graph_node tail = node(from);  // First, so that nodes are numbered in reading order.
    add_edge(tail, node(to), cost);
  }

  [[nodiscard]] graph<Cost> build() const& { return graph_builder(*this).build(); }
  [[nodiscard]] graph<Cost> build() && {
    detail::adjacency<Cost> out = pack(&edge::from, &edge::to);
    detail::adjacency<Cost> in;
    if (kind_ == edges::directed) in = pack(&edge::to, &edge::from);
    const bool symmetric = kind_ == edges::undirected || out.same_arcs(in);
    if (symmetric) in = {};
    return graph<Cost>({std::move(out), std::move(in), std::move(names_), kind_, symmetric});
  }

 private:
  static constexpr std::size_t max_edges = detail::node_names::max_size;

  struct edge {
    graph_node from;
    graph_node to;
    Cost cost;
  };

  [[nodiscard]] detail::adjacency<Cost> pack(graph_node edge::* tail,
                                             graph_node edge::* head) const {
    return {names_.size(), [&](std::invocable<graph_node, graph_node, Cost> auto add) {
              for (const edge& e : edges_) {
                add(e.*tail, e.*head, e.cost);
                if (kind_ == edges::undirected && e.from != e.to) add(e.*head, e.*tail, e.cost);
              }
            }};
  }

  edges kind_;
  detail::node_names names_;
  std::vector<edge> edges_;
};

template <arithmetic Cost>
struct named_edge {
  std::string_view from;
  std::string_view to;
  Cost cost = 1;
};

/// A small graph in one expression: `make_graph({{"A", "B", 5}, {"B", "C", 1}})`.
template <arithmetic Cost = double>
graph<Cost> make_graph(std::initializer_list<named_edge<Cost>> list, edges kind = edges::directed) {
  graph_builder<Cost> builder(kind);
  for (const auto& [from, to, cost] : list) builder.add_edge(from, to, cost);
  return std::move(builder).build();
}

}  // namespace lodestar
