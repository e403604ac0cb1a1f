#pragma once

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/matrix.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <cmath>
#include <cstddef>
#include <string>

namespace lodestar::detail {

/// A gap or 0 is no edge. The diagonal is left out, as no cheapest path takes a loop.
template <arithmetic Cost>
void add_matrix(reading& in, const matrix& square, edge_list<Cost>& out) {
  if (!in.fits()) return;
  const auto size = static_cast<graph_node>(square.cells.size());
  for (graph_node i = 0; i < size; ++i) {
    if (out.node(square.labels.empty() ? std::to_string(i) : square.labels[i]) == i) continue;
    return in.misfit(square.lines[i], "two rows have this label");
  }
  std::size_t zero_line = 0, gap_line = 0;
  for (graph_node from = 0; from < size; ++from) {
    for (graph_node to = 0; to < size; ++to) {
      const double cost = square.cells[from][to];
      if (from == to && cost > 1 && size > 3 && !square.has_even_diagonal &&
          square.labels.empty() && !in.is_chosen()) {
        in.doubt(square.lines[from],
                 "this could be edges with more columns, which need a header, or a matrix with "
                 "loops (--format matrix)");
      }
      if (from == to) continue;
      if (!std::isnan(cost) && !out.accepts(in, square.lines[from], cost)) return;
      if (cost > 0) out.add(in, from, to, cost);
      if (cost == 0) zero_line = square.lines[from];
      if (std::isnan(cost)) gap_line = square.lines[from];
    }
  }
  if (zero_line != 0 && gap_line != 0) {
    in.doubt(zero_line, "line " + std::to_string(gap_line) +
                            " marks a missing edge in another way, so a 0 "
                            "could be a free edge or none; mark them alike, or list the edges");
  }
}

}  // namespace lodestar::detail
