#pragma once

// The formats of the 9th DIMACS Implementation Challenge: .gr for arcs, .co for coordinates and
// .p2p for queries. A line's first letter says what it holds.

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// Whether `row` is like `pattern`, such as "a FROM TO COST", where capitals stand for any field.
inline bool is_dimacs_line(const fields& row, std::string_view pattern) {
  for (const std::string_view field : row) {
    const std::string_view word = take_word(pattern);
    if (word.empty() || (word[0] >= 'a' && lower_case(field) != word)) return false;
  }
  return pattern.empty();
}

/// Takes the `problem` line, if it is next.
inline bool take_dimacs_problem(reading& in, std::string_view problem) {
  in.rows = in.rows.rest(separator::blanks, "#cC");
  if (!is_dimacs_line(in.rows.peek(), problem)) return false;
  in.looks = likeness::certain;
  return in.next();
}

/// Calls `take` with each row, which must be like `pattern`. Returns how many there were.
std::size_t for_each_dimacs_line(reading& in, std::string_view pattern,
                                 std::invocable<const fields&> auto take) {
  const std::size_t width = split(pattern).size();
  std::size_t count = 0;
  for (; in.next(); ++count) {
    const fields& row = in.row();
    if (row.size() == width && row[0].size() == 1 && (row[0][0] | ' ') == pattern[0]) {
      take(row);
    } else {
      in.misfit("expected " + quote(pattern));
    }
  }
  return count;
}

template <arithmetic Cost>
void read_dimacs_arcs(reading& in, edge_list<Cost>& out) {
  if (!take_dimacs_problem(in, "p sp NODES ARCS")) {
    if (is_dimacs_line(in.rows.peek(), "a FROM TO COST") &&
        lower_case(in.file->name()).ends_with(".gr")) {
      in.looks = likeness::certain;
    }
    return in.misfit(in.rows.peek().line, "expected 'p sp NODES ARCS'");
  }
  const std::size_t line = in.row().line, nodes = in.whole(in.row()[2], "number of nodes"),
                    arcs = in.whole(in.row()[3], "number of arcs");
  out.declare(in, nodes);
  const auto add = [&](const fields& arc) {
    const graph_node from = out.numbered(in, arc[1]), to = out.numbered(in, arc[2]);
    out.add(in, from, to, in.number(arc[3], "cost"));
  };
  in.check_count(line, arcs, for_each_dimacs_line(in, "a FROM TO COST", add), "arcs");
}

}  // namespace lodestar::detail
