#pragma once

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <cstddef>
#include <string>

namespace lodestar::detail {

/// NIST's Matrix Market exchange format. An entry in row i and column j is an edge from i to j.
template <arithmetic Cost>
void read_matrix_market(reading& in, edge_list<Cost>& out) {
  in.rows = in.rows.rest(separator::loose, "#");
  if (!in.next() || !lower_case(in.row()[0]).ends_with("%matrixmarket")) {
    return in.misfit("expected '%%MatrixMarket'");
  }
  in.looks = likeness::certain;
  const std::string layout = lower_case(in.row()[2]), values = lower_case(in.row()[3]),
                    symmetry = lower_case(in.row()[4]);
  if (!is_among(layout, "coordinate array") || !is_among(values, "real double integer pattern") ||
      !is_among(symmetry, "general symmetric")) {
    return in.misfit("a graph is a real, integer or pattern matrix that is general or symmetric");
  }
  const bool is_sparse = layout == "coordinate", is_symmetric = symmetry == "symmetric";
  if (is_symmetric) out.kind = edges::undirected;

  in.rows = in.rows.rest(separator::loose, "%");
  in.next();
  const std::size_t line = in.row().line, size = in.whole(in.row()[0], "number of rows");
  if (in.whole(in.row()[1], "number of columns") != size) in.misfit("the matrix is not square");
  const std::size_t stated = is_sparse ? in.whole(in.row()[2], "number of entries")
                                       : (is_symmetric ? size * (size + 1) / 2 : size * size);
  out.declare(in, size);

  const std::size_t width = (is_sparse ? 2U : 0U) + (values == "pattern" ? 0U : 1U);
  std::size_t count = 0;
  for (graph_node row = 0, column = 0; in.next(); ++count) {
    const fields& entry = in.row();
    if (entry.size() != width) return in.misfit("expected " + counted(width, "number", "numbers"));
    const double cost = values == "pattern" ? 1 : in.number(entry[width - 1], "cost");
    if (is_sparse) {
      row = out.numbered(in, entry[0]);
      out.add(in, row, out.numbered(in, entry[1]), cost);
    } else if (count < stated) {  // column by column, and 0 is no edge
      if (cost != 0) out.add(in, row, column, cost);
      if (++row < size) continue;
      ++column;
      row = is_symmetric ? column : 0;
    }
  }
  in.check_count(line, stated, count, "entries");
}

}  // namespace lodestar::detail
