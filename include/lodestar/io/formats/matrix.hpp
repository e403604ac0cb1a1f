#pragma once

// A square of numbers, with or without labels: the distances of cities, or the edges of a graph.

#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::detail {

/// What people write where there is no number.
inline bool is_gap(std::string_view field) {
  return field.empty() || is_infinity(field) ||
         is_among(lower_case(field), "- -- x * _ nan na n/a none null \xE2\x80\x93 \xE2\x80\x94");
}

struct matrix {
  std::vector<std::vector<double>> cells;  ///< NaN for a gap, and for a word on the diagonal
  std::vector<std::size_t> lines;
  std::vector<std::string> labels;  ///< one a row, or none
  bool has_even_diagonal = true;

  /// Reads rows of `size` cells, or if that is 0, of as many as there are rows.
  void read_cells(reading& in, std::size_t size, bool has_labels) {
    std::size_t longest = 0, shortest = absent;
    std::string corner;
    while (in.next()) {
      const fields& row = in.row();
      const std::size_t own = cells.size();
      longest = (std::max)(longest, row.size() - has_labels);
      shortest = (std::min)(shortest, row.size_with_empty() - has_labels);
      if (longest > shortest || own >= shortest || (size != 0 && longest > size)) {
        return in.misfit("a matrix has as many numbers in each row as it has rows");
      }
      if (has_labels) labels.emplace_back(row[0]);
      if (own == 0) corner = row[has_labels];
      has_even_diagonal &=
          row[own + has_labels] == corner ||
          (is_number(corner) && parse_decimal(corner) == parse_decimal(row[own + has_labels]));
      lines.push_back(row.line);
      std::vector<double>& numbers = cells.emplace_back();
      for (std::size_t i = 0; i + has_labels < row.size(); ++i) {
        const std::string_view cell = row[i + has_labels];
        const bool is_none =
            i == own ? !is_number(cell) : (cell.empty() || !is_digit(cell[0])) && is_gap(cell);
        numbers.push_back(is_none ? gap : in.number(cell, "distance"));
      }
      if (own == 0 && row.size() > 3 && !has_labels && in.skipped.empty())
        in.looks = likeness::some;
    }
    if (cells.empty() || cells.size() < longest || (size != 0 && cells.size() != size)) {
      return in.misfit(lines.empty() ? 0 : lines.back(),
                       "a matrix has as many rows as it has numbers in each row");
    }
    for (std::vector<double>& numbers : cells) numbers.resize(cells.size(), gap);
  }

  static constexpr double gap = std::numeric_limits<double>::quiet_NaN();
};

/// No header. The size may come first, and a name may begin each row.
inline matrix read_matrix(reading& in) {
  const std::size_t line = in.rows.peek().line;
  const auto count = in.take_count();
  row_reader ahead = in.rows;
  ahead.next();
  const std::string_view second = ahead.peek()[0];
  const bool has_names = !is_number(second) && !is_gap(second);
  matrix found;
  found.read_cells(in, 0, has_names);
  if (count) in.check_count(line, *count, found.cells.size(), "rows");
  if (!in.fits() || in.is_chosen()) return found;

  // Other tables are square by chance. Their first column names or numbers the rows.
  std::vector<double> first_column;
  for (const auto& numbers : found.cells) {
    if (!std::isnan(numbers[0])) first_column.push_back(numbers[0]);
  }
  const bool is_numbered = found.cells.size() > 3 && counts_up(first_column, 1);
  if (found.cells.size() < 3 || ((has_names || is_numbered) && !found.has_even_diagonal)) {
    in.misfit(line, "this may be a table of another kind; if it is a matrix, give --format matrix");
  }
  return found;
}

/// A header of labels, perhaps after a corner. Any labels before the rows must be the same.
inline matrix read_labelled_matrix(reading& in) {
  matrix found;
  in.take_count();
  in.next();
  const fields header = in.row(), below = in.rows.peek();
  const bool has_corner = (!is_number(header[0]) || in.is_chosen()) && below[0] == header[1];
  const bool has_labels =
      has_corner || (below[0] == header[0] && below.size_with_empty() > header.size());
  const std::vector<std::string> labels(header.begin() + (has_corner && header.size() > 0),
                                        header.end());
  const bool are_words = std::ranges::none_of(labels, is_number);
  std::vector<double> numbers(labels.size());
  std::ranges::transform(labels, numbers.begin(),
                         [](const std::string& label) { return parse_decimal(label).value_or(0); });
  if (labels.size() < 2 || !(has_labels || are_words || counts_up(numbers, 0) || in.is_chosen())) {
    in.misfit("expected a row of labels");
    return found;
  }
  found.read_cells(in, labels.size(), has_labels);
  for (std::size_t i = 0; i < found.labels.size() && in.fits(); ++i) {
    if (found.labels[i] == labels[i] && std::ranges::count(labels, labels[i]) == 1) continue;
    in.misfit(found.lines[i], "the rows must have the columns' labels, once each and in order");
  }
  const bool is_plain = has_labels && are_words && found.lines.size() > 1;
  in.looks = is_plain ? likeness::certain : likeness::none;
  found.labels = labels;
  if (is_plain || in.is_chosen() || !in.fits()) return found;

  // The first row and column of a symmetric matrix are alike too.
  if (!found.has_even_diagonal || (has_corner && header[0] == below[1] && !counts_up(numbers, 1))) {
    in.misfit(header.line, "these may not be labels");
  }
  return found;
}

}  // namespace lodestar::detail
