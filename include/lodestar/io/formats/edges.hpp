#pragma once

// Graphs as one edge a row: a table, and the same below its counts.

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lodestar::detail {

inline std::optional<bool> yes_or_no(std::string_view field) {
  const std::string word = lower_case(trim(field));
  if (is_among(word, "yes y true t 1 1.0")) return true;
  if (word.empty() || is_among(word, "no n false f 0 0.0")) return false;
  return std::nullopt;
}

/// The rows of a table of edges, and the columns that say which way an edge goes.
class edge_table {
 public:
  explicit edge_table(reading& in)
      : in_(in),
        cells_(in,
               {columns::from, columns::to, columns::cost, columns::reverse_cost, columns::oneway,
                columns::twoway, columns::type, columns::direction, columns::closed}) {
    const std::string* const chosen = choice_for(columns::cost, *in.options);
    if (cells_.has(reverse_cost) && chosen != nullptr && lower_case(*chosen) != "cost" &&
        choice_for(columns::reverse_cost, *in.options) == nullptr) {
      in.misfit(0, "say what the way back costs too: --columns reverse_cost=HEADING, or =none");
    }
  }

  /// Adds the next row to `out`.
  template <arithmetic Cost>
  bool add_next(edge_list<Cost>& out) {
    if (!cells_.next()) return false;
    if (out.count == 0 && !in_.has_header && !in_.is_chosen() &&
        (cells_.text(from).ends_with(':') || is_among(cells_.text(to), "-> <-> -- =>"))) {
      in_.misfit("expected two nodes, with no ':' or arrow between them");
    }
    const graph_node tail = out.node(cells_.text(from)), head = out.node(cells_.text(to));
    const double price = cells_.has(cost) ? cells_.number(cost) : 1;
    // As in pgRouting, a negative cost beside a reverse cost means no edge that way.
    const bool has_back = cells_.has(reverse_cost);
    const double back = has_back ? in_.number(cells_.text(reverse_cost), "reverse_cost") : price;
    const ways said = way();
    const bool goes = said != ways::backward && !(has_back && price < 0);
    const bool returns = said != ways::forward && (has_back ? back >= 0 : said != ways::unsaid);
    const bool is_two_way = goes && returns && back == price;
    if (!is_two_way && (has_back || said != ways::unsaid)) out.refuse_if_undirected(in_);
    if (goes) out.add(in_, tail, head, price, is_two_way);
    if (returns && !is_two_way) out.add(in_, head, tail, back);
    return true;
  }

 private:
  enum : std::size_t { from, to, cost, reverse_cost, oneway, twoway, type };
  enum class ways { unsaid, forward, backward, both };

  ways way() {
    for (const std::size_t c : {oneway, twoway}) {
      if (!cells_.has(c)) continue;
      if (c == oneway && cells_.text(c) == "-1") return ways::backward;  // OpenStreetMap
      const auto says = yes_or_no(cells_.text(c));
      if (!says)
        in_.misfit("which way the edge goes must be yes or no, not " + quote(cells_.text(c)));
      return says == (c == oneway) ? ways::forward : ways::both;
    }
    if (!cells_.has(type)) return ways::unsaid;
    const std::string word = heading_of(cells_.text(type));  // Most types say nothing of this.
    if (is_among(word, "directed oneway one_way")) return ways::forward;
    return is_among(word, "undirected mutual twoway two_way both bidirectional") ? ways::both
                                                                                 : ways::unsaid;
  }

  reading& in_;
  table cells_;
};

template <arithmetic Cost>
void read_edges(reading& in, edge_list<Cost>& out) {
  for (edge_table rows(in); rows.add_next(out);) {
  }
}

/// The counts of nodes and of edges, on one line or two, and then the edges. A start and a goal may
/// follow the counts on their line.
template <arithmetic Cost>
void read_counted_edges(reading& in, edge_list<Cost>& out) {
  const std::size_t line = in.rows.peek().line;
  std::optional<std::size_t> nodes = in.take_count(), count = nodes ? in.take_count() : nodes;
  const bool stands_out = count || in.title.data.size() > in.rows.peek().size();
  bool is_exact = false;
  if (!nodes && in.next() && in.row().size() <= 4) {
    if (in.row().size() > 2) in.remark("the rest of line " + std::to_string(line) + " not used");
    nodes = parse_number<std::size_t>(in.row()[0]);
    count = parse_number<std::size_t>(in.row()[1]);
    // Counts that share a line with more would fit many a first edge, unless they are exact.
    is_exact = in.row().size() > 2 && !in.is_chosen();
  }
  if (!nodes || !count) return in.misfit(line, "expected the counts of nodes and of edges");

  std::size_t rows = 0;
  bool are_numbered = true, has_zero = false;
  for (edge_table edge_rows(in); (stands_out || rows <= *count) && edge_rows.add_next(out);
       ++rows) {
    for (const std::string_view name : {in.row()[0], in.row()[1]}) {
      const auto number = parse_number<std::size_t>(name);
      are_numbered &= number.has_value();
      has_zero |= number == 0U;
      if (number > *nodes || out.builder.node_count() > *nodes) {
        in.misfit("the count of nodes is only " + std::to_string(*nodes));
      }
    }
  }
  if (is_exact && out.builder.node_count() != *nodes) in.misfit(line, "these are not the counts");
  if (!stands_out) in.looks = likeness::none;
  in.check_count(line, *count, rows, "edges");
  if (!out.may_declare(in, line, *nodes) || !are_numbered) return;
  for (std::size_t i = 0; i < *nodes; ++i) out.node(std::to_string(has_zero ? i : i + 1));
}

}  // namespace lodestar::detail
