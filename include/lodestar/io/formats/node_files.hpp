#pragma once

// The formats of files that speak of a graph's nodes: estimates, queries and coordinates.

#include <lodestar/io/formats/dimacs.hpp>
#include <lodestar/io/formats/places.hpp>
#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>
#include <lodestar/problems/graph.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <numbers>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar {

struct node_pair {
  graph_node from;
  graph_node to;
  bool operator==(const node_pair&) const = default;
};

namespace detail {

template <arithmetic Cost>
graph_node known_node(reading& in, const graph<Cost>& network, std::string_view name) {
  const auto node = network.find(name);
  if (!node) in.misfit("the graph has no node " + quote(name));
  return node.value_or(0);
}

/// At most one value for each node.
template <arithmetic Cost, std::regular Value>
struct node_values {
  const graph<Cost>* network;
  std::vector<Value> values = std::vector<Value>(network->node_count());
  std::vector<std::size_t> lines = std::vector<std::size_t>(network->node_count());
  std::size_t count = 0;

  void set(reading& in, std::string_view name, Value value, const char* what) {
    const graph_node node = known_node(in, *network, name);
    if (!in.fits()) return;
    if (lines[node] != 0 && values[node] != value) {
      in.misfit(quote(name) + " has another " + what + " on line " + std::to_string(lines[node]));
    }
    count += lines[node] == 0;
    values[node] = value;
    lines[node] = in.row().line;
  }
};

template <arithmetic Cost>
void read_estimates(reading& in, node_values<Cost, double>& out) {
  for (table rows(in, {columns::node, columns::estimate}); rows.next();) {
    out.set(in, rows.text(0), rows.number(1), "estimate");
  }
}

template <arithmetic Cost>
struct pair_list {
  const graph<Cost>* network;
  std::vector<node_pair> pairs = {};

  void add(reading& in, std::string_view from, std::string_view to) {
    pairs.push_back({known_node(in, *network, from), known_node(in, *network, to)});
  }
};

template <arithmetic Cost>
void read_query_rows(reading& in, pair_list<Cost>& out) {
  for (table rows(in, {columns::start, columns::goal}); rows.next();)
    out.add(in, rows.text(0), rows.text(1));
}

template <arithmetic Cost>
void read_dimacs_queries(reading& in, pair_list<Cost>& out) {
  const bool is_counted = take_dimacs_problem(in, "p aux sp p2p QUERIES");
  const std::size_t line = in.row().line,
                    stated = is_counted ? in.whole(in.row()[4], "number of queries") : 0;
  const std::size_t count = for_each_dimacs_line(
      in, "q FROM TO", [&](const fields& row) { out.add(in, row[1], row[2]); });
  if (is_counted) in.check_count(line, stated, count, "queries");
  if (count == 0) in.misfit(0, "there are no queries");
}

template <arithmetic Cost>
void set_place(reading& in, node_values<Cost, node_position>& out, std::string_view name,
               node_position place) {
  if (const char* cause = position_fault(place)) in.misfit(cause);
  out.set(in, name, place, "place");
}

/// Shrinks longitudes to the length they have at the middle latitude, if that is what they are.
inline void project(std::vector<node_position>& positions, double degree) {
  double latitudes = 0;
  for (const auto [x, y] : positions) {
    if (std::abs(x) > 180 * degree || std::abs(y) > 90 * degree) return;
    latitudes += y / degree;
  }
  const double middle = latitudes / static_cast<double>(std::max<std::size_t>(positions.size(), 1));
  const double shrink = std::cos(middle * std::numbers::pi / 180);
  for (node_position& position : positions) position.x *= shrink;
}

template <arithmetic Cost>
void read_node_places(reading& in, node_values<Cost, node_position>& out, bool on_globe) {
  std::size_t others = 0;
  for (table rows = table_of_places(in, columns::node, on_globe); rows.next();) {
    if (!out.network->find(rows.text(0))) {  // Every node must have a row, so a slip still shows.
      ++others;
      continue;
    }
    set_place(in, out, rows.text(0),
              {rows.number(on_globe ? 2 : 1), rows.number(on_globe ? 1 : 2)});
  }
  if (others > 0) in.remark(std::to_string(others) + " more not in the graph");
  if (on_globe) project(out.values, 1);
}

template <arithmetic Cost>
void read_dimacs_places(reading& in, node_values<Cost, node_position>& out) {
  if (take_dimacs_problem(in, "p aux sp co NODES") &&
      in.whole(in.row()[4], "number of nodes") > out.values.size()) {
    in.misfit("the graph has only " + counted(out.values.size(), "node", "nodes"));
  }
  for_each_dimacs_line(in, "v NODE X Y", [&](const fields& row) {
    in.looks = likeness::certain;
    set_place(in, out, row[1],
              {in.number(row[2], "x coordinate"), in.number(row[3], "y coordinate")});
  });
  if (out.count == 0) in.misfit(0, "there are no coordinates");
  project(out.values, 1e6);
}

}  // namespace detail
}  // namespace lodestar
