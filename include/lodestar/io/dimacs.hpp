#pragma once

// The formats of the 9th DIMACS Implementation Challenge: .gr for arcs and .co for coordinates.

#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/graph.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// A cost from a file as a `Cost`, provided that nothing is lost.
template <arithmetic Cost>
Cost to_cost(double cost, const text_file& file, std::size_t line) {
  const auto reject = [&](const char* fault) {
    file.reject(line, "the cost " + format_number(cost) + fault);
  };
  constexpr double last_exact_integer = 0x1p53 - 1;
  constexpr auto most = static_cast<double>((std::numeric_limits<Cost>::max)());
  if (cost < 0) reject(" is negative");
  if (cost > (std::integral<Cost> ? (std::min)(most, last_exact_integer) : most)) {
    reject(" is too large");
  }
  if (std::integral<Cost> && cost != std::floor(cost)) reject(" is not a whole number");
  return static_cast<Cost>(cost);
}

/// One line of a DIMACS file, taken a word at a time. Its first word says what it holds.
class dimacs_line {
 public:
  dimacs_line(const text_file& file, const text_line& line)
      : file_(file), rest_(line.text), number_(line.number), kind_(take_word(rest_)) {}

  [[nodiscard]] bool is(char letter) const {
    return kind_.size() == 1 && (kind_[0] == letter || kind_[0] == letter - 'a' + 'A');
  }
  [[nodiscard]] bool is_comment() const {
    return is('c') || kind_.empty() || kind_.starts_with('#') || kind_.starts_with("```");
  }

  /// Whether the next words are these, which it then passes.
  bool accept(std::string_view words) {
    while (!words.empty()) {
      if (lower_case(take_word(rest_)) != take_word(words)) return false;
    }
    return true;
  }

  template <parsable_number Number>
  Number take(std::string_view what) {
    return file_.number<Number>(number_, take_word(rest_), what);
  }

  graph_node take_node(std::size_t node_count) {
    const auto node = take<std::int64_t>("node");
    if (node < 1 || std::cmp_greater(node, node_count)) {
      reject("there is no node " + std::to_string(node) + "; nodes go from 1 to " +
             std::to_string(node_count));
    }
    return static_cast<graph_node>(node - 1);
  }

  [[nodiscard]] bool at_end() const { return trim(rest_).empty(); }
  void finish() const {
    if (!at_end()) reject(quote(trim(rest_)) + " is left over at the end of the line");
  }
  [[noreturn]] void reject(const std::string& cause) const { file_.reject(number_, cause); }

 private:
  const text_file& file_;
  std::string_view rest_;
  std::size_t number_;
  std::string_view kind_;
};

/// The first line that is no comment, which should declare the problem.
inline line_iterator dimacs_header(const text_file& file) {
  line_iterator line = file.lines();
  while (line != line.end() && dimacs_line(file, *line).is_comment()) ++line;
  return line;
}

/// By content: "p sp 3 4" has a field too many for a row, and so has "a 1 2 5".
inline bool is_dimacs_graph(const text_file& file) {
  const line_iterator header = dimacs_header(file);
  if (header == header.end()) return false;
  dimacs_line line(file, *header);
  if (line.is('a')) return lower_case(file.name()).ends_with(".gr");
  std::string_view rest = header->text;
  for (int skipped = 0; skipped < 3; ++skipped) take_word(rest);
  return line.is('p') && line.accept("sp") && !take_word(rest).empty();
}

/// Shrinks longitudes to the length they have at the middle latitude, if that is what they are.
inline void project(std::vector<node_position>& positions) {
  constexpr double degree = 1e6;
  double latitudes = 0;
  for (const auto [x, y] : positions) {
    if (std::abs(x) > 180 * degree || std::abs(y) > 90 * degree) return;
    latitudes += y / degree;
  }
  const double middle = latitudes / static_cast<double>(std::max<std::size_t>(positions.size(), 1));
  const double shrink = std::cos(middle * std::numbers::pi / 180);
  for (node_position& position : positions) position.x *= shrink;
}

}  // namespace detail

/// Reads `p sp NODES ARCS`, then `a FROM TO COST` lines. The node named "1" has index 0.
template <arithmetic Cost = double>
graph<Cost> read_dimacs_graph(const text_file& file, edges kind = edges::directed) {
  line_iterator line = detail::dimacs_header(file);
  if (line == line.end()) file.reject(0, "there is no line 'p sp NODES ARCS'");
  detail::dimacs_line header(file, *line);
  if (!header.is('p') || !header.accept("sp")) header.reject("expected 'p sp NODES ARCS'");
  const auto node_count = header.take<std::size_t>("number of nodes");
  const auto arc_count = header.take<std::size_t>("number of arcs");
  header.finish();
  // Nodes cost memory even without arcs, so a short file may not claim any number of them.
  const std::size_t most_nodes =
      (std::min)(file.text().size() + 1'000'000, detail::node_names::max_size);
  if (node_count > most_nodes) {
    header.reject("a file of this size may declare at most " + std::to_string(most_nodes) +
                  " nodes");
  }

  graph_builder<Cost> builder(kind, node_count);
  std::size_t arcs_read = 0;
  for (++line; line != line.end(); ++line) {
    detail::dimacs_line arc(file, *line);
    if (arc.is_comment()) continue;
    if (!arc.is('a')) arc.reject("expected 'a FROM TO COST'");
    const graph_node from = arc.take_node(node_count);
    const graph_node to = arc.take_node(node_count);
    builder.add_edge(from, to, detail::to_cost<Cost>(arc.take<double>("cost"), file, line->number));
    arc.finish();
    ++arcs_read;
  }
  if (arcs_read != arc_count) {
    header.reject(std::to_string(arc_count) + " arcs are declared, but the file has " +
                  std::to_string(arcs_read));
  }
  return std::move(builder).build();
}

/// Reads a `.co` file: `v NODE X Y` for each node of `network`. Millionths of a degree of
/// longitude and latitude are projected onto a plane.
template <arithmetic Cost>
straight_line<Cost> read_coordinates(const text_file& file, const graph<Cost>& network) {
  std::vector<node_position> positions(network.node_count());
  std::vector<bool> placed(network.node_count());
  for (const text_line& line : file.lines()) {
    detail::dimacs_line place(file, line);
    if (place.is('p') && place.accept("aux sp co") && !place.at_end() &&
        place.take<std::size_t>("number of nodes") > placed.size()) {
      place.reject("the graph has only " + std::to_string(placed.size()) + " nodes");
    }
    if (place.is_comment() || place.is('p')) continue;
    if (!place.is('v')) place.reject("expected 'v NODE X Y'");
    const std::string name = std::to_string(place.take<std::int64_t>("node"));
    const auto node = network.find(name);
    if (!node) place.reject("the graph has no node " + name);
    if (placed[*node]) place.reject("node " + name + " has coordinates already");
    placed[*node] = true;
    positions[*node] = {place.take<double>("x coordinate"), place.take<double>("y coordinate")};
    if (const char* cause = detail::position_fault(positions[*node])) place.reject(cause);
    place.finish();
  }
  if (const auto gap = std::find(placed.begin(), placed.end(), false); gap != placed.end()) {
    const auto node = static_cast<graph_node>(gap - placed.begin());
    file.reject(0, "node " + detail::quote(network.name(node)) + " has no coordinates");
  }
  detail::project(positions);
  return {network, std::move(positions)};
}

}  // namespace lodestar
