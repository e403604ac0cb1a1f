#pragma once

// Readers for a graph, and for its estimates, queries and coordinates. docs/files.md has the
// formats.

#include <lodestar/io/formats/adjacency_lists.hpp>
#include <lodestar/io/formats/adjacency_matrix.hpp>
#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/dimacs.hpp>
#include <lodestar/io/formats/edges.hpp>
#include <lodestar/io/formats/matrix_market.hpp>
#include <lodestar/io/formats/networkx.hpp>
#include <lodestar/io/formats/node_files.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/graph.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

template <arithmetic Cost>
name_test is_node_of(const graph<Cost>& network) {
  return [&network](std::string_view name) { return network.find(name).has_value(); };
}

/// pandas writes a column of whole numbers as 2.0 if one is missing.
template <arithmetic Cost>
void refuse_twin_numbers(const text_file& file, const graph<Cost>& network,
                         std::string_view format) {
  for (graph_node node = 0; node < network.node_count(); ++node) {
    const std::string name = network.name(node);
    if (!name.ends_with(".0") || !is_number(name)) continue;
    const std::string whole = name.substr(0, name.size() - 2);
    if (!network.find(whole)) continue;
    file.reject(0, quote(whole) + " and " + quote(name) +
                       " could be one node or two; write them alike, or give --format " +
                       std::string(format) + " to keep them apart");
  }
}

}  // namespace detail

/// With `edges::undirected` each edge goes both ways. Otherwise it does only if the file says so.
template <arithmetic Cost = double>
graph<Cost> read_graph(const text_file& file, edges kind = edges::directed,
                       const read_options& options = {}) {
  using namespace detail;
  using list = edge_list<Cost>;
  auto [found, in] =
      choose<list>(file, options, {.checks_names = true}, {kind},
                   {{"edges", "an edge in each row", read_edges<Cost>},
                    {"counts", "two counts and then the edges", read_counted_edges<Cost>},
                    {"matrix", "an adjacency matrix",
                     [](reading& a, list& out) { add_matrix(a, read_matrix(a), out); }},
                    {"labelled-matrix", "a matrix with labels",
                     [](reading& a, list& out) { add_matrix(a, read_labelled_matrix(a), out); }},
                    {"lists", "lists of neighbours",
                     [](reading& a, list& out) { read_adjacency_lists(a, out, false); }},
                    {"weighted-lists", "lists of neighbours and costs",
                     [](reading& a, list& out) { read_adjacency_lists(a, out, true); }},
                    {"networkx", "networkx's edge list", read_networkx<Cost>},
                    {"dimacs", "DIMACS", read_dimacs_arcs<Cost>},
                    {"matrix-market", "Matrix Market", read_matrix_market<Cost>}});
  const std::string summary = found.summary();
  graph<Cost> network = std::move(found.builder).build();
  if (!in.is_chosen()) refuse_twin_numbers(file, network, in.format);
  in.conclude(summary, is_node_of(network));
  return network;
}

/// Reads DIMACS alone. The node named "1" has index 0.
template <arithmetic Cost = double>
graph<Cost> read_dimacs_graph(const text_file& file, edges kind = edges::directed) {
  return read_graph<Cost>(file, kind, {.format = "dimacs"});
}

/// Reads `node estimate` rows. Nodes left out have 0, and "inf" marks a dead end.
template <arithmetic Cost>
heuristic_table read_heuristic_table(const text_file& file, const graph<Cost>& network,
                                     const read_options& options = {}) {
  using namespace detail;
  auto [found, in] =
      choose<node_values<Cost, double>>(file, options, {.checks_names = true}, {&network},
                                        {{"table", "estimates", read_estimates<Cost>}});
  in.conclude(counted(found.count, "estimate", "estimates"), is_node_of(network));
  return heuristic_table(std::move(found.values));
}

/// Reads `start goal` rows, or a DIMACS `.p2p` file.
template <arithmetic Cost>
std::vector<node_pair> read_queries(const text_file& file, const graph<Cost>& network,
                                    const read_options& options = {}) {
  using namespace detail;
  auto [found, in] =
      choose<pair_list<Cost>>(file, options, {.checks_names = true, .is_main = false}, {&network},
                              {{"table", "queries", read_query_rows<Cost>},
                               {"dimacs", "DIMACS", read_dimacs_queries<Cost>}});
  in.conclude(counted(found.pairs.size(), "query", "queries"), is_node_of(network));
  return std::move(found.pairs);
}

/// Reads `node x y` rows or a DIMACS `.co` file, with a place for each node of `network`. Degrees
/// of latitude and longitude are projected onto a plane.
template <arithmetic Cost>
straight_line<Cost> read_coordinates(const text_file& file, const graph<Cost>& network,
                                     const read_options& options = {}) {
  using namespace detail;
  using places = node_values<Cost, node_position>;
  auto [found, in] = choose<places>(
      file, options, {.checks_names = true, .is_main = false}, {&network},
      {{"points", "points on a plane",
        [](reading& a, places& out) { read_node_places(a, out, false); }},
       {"globe", "degrees", [](reading& a, places& out) { read_node_places(a, out, true); }},
       {"dimacs", "DIMACS", read_dimacs_places<Cost>}});
  for (graph_node node = 0; node < network.node_count(); ++node) {
    if (found.lines[node] == 0)
      file.reject(0, "node " + quote(network.name(node)) + " has no coordinates");
  }
  in.conclude(counted(found.count, "place", "places"), is_node_of(network));
  return {network, std::move(found.values)};
}

}  // namespace lodestar
