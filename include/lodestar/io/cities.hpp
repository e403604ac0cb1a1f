#pragma once

#include <lodestar/io/number_line.hpp>
#include <lodestar/io/rows.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/io/tsp_instance.hpp>
#include <lodestar/io/tsplib.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

inline constexpr column latitude_column{"latitude lat", column_kind::number};
inline constexpr column longitude_column{"longitude lon long lng", column_kind::number};
inline constexpr column name_column{.names = "name city town place label id", .optional = true};
inline constexpr column x_column{"x", column_kind::number};
inline constexpr column y_column{"y", column_kind::number};

/// Whether a header near the top names all the required `columns`.
inline bool has_header_with(const text_file& file, const std::vector<column>& columns) {
  row_fields fields;
  const auto has = [&](const column& c) {
    return c.optional ||
           std::ranges::any_of(fields, [&](auto f) { return is_among(heading_of(f), c.names); });
  };
  int lines_left = 16;
  for (const text_line& line : file.lines()) {
    if (is_filler(line.text) && !has_hash_column(line.text)) continue;
    if (lines_left-- == 0) break;
    for (const char separator : {',', ';', '\t', blanks}) {
      if (fields.split(line.text, separator) && std::ranges::all_of(columns, has)) return true;
    }
  }
  return layout_finder(file, columns, false).from_comment().has_value();
}

/// Degrees or points in space, taken for a plane, would give a wrong tour. So a header that says
/// they are is heeded.
inline tsp_instance read_city_rows(const text_file& file) {
  const std::vector<column> on_globe{name_column, latitude_column, longitude_column};
  const std::vector<column> on_plane{name_column, x_column, y_column};
  const bool globe = has_header_with(file, on_globe);
  if (!globe &&
      has_header_with(file, {name_column, x_column, y_column, {"z", column_kind::number}})) {
    file.reject(0, "cities lie on a plane; remove the column z, or give a matrix of distances");
  }
  const metric rule = globe ? metric::great_circle : metric::euclidean;
  std::vector<location> places;
  std::vector<std::string> names;
  read_rows(file, globe ? on_globe : on_plane, [&](const row& city) {
    if (city.has(0)) names.emplace_back(city.text(0));
    places.push_back({city.number(1), city.number(2)});
    if (const char* cause = location_fault(places.back(), rule)) city.reject(cause);
  });
  return {.problem = tsp::from_locations(std::move(places), rule), .names = std::move(names)};
}

/// The zero diagonal tells a matrix from some other table of numbers.
inline tsp_instance read_plain_matrix(const text_file& file) {
  const std::vector<text_line> lines = data_lines(file);
  std::vector<std::vector<double>> matrix;
  decimal_marks marks;
  for (const text_line& line : lines) {
    std::vector<double>& distances = matrix.emplace_back();
    append_numbers(file, line, "distance", distance_fault, marks, distances);
    if (distances.size() != lines.size() || distances[matrix.size() - 1] != 0) {
      file.reject(line.number, "expected 'x,y', 'name,x,y', or a row of a square matrix: " +
                                   std::to_string(lines.size()) + " distances, 0 on the diagonal");
    }
  }
  marks.check(file);
  return {tsp::from_matrix(matrix)};
}

/// Three numbered cities look just like a matrix of three.
inline void refuse_if_also_a_matrix(const text_file& file, const std::vector<text_line>& lines) {
  if (lines.size() != 3) return;
  for (std::size_t i = 0; i < 3; ++i) {
    row_fields fields;
    if (count_numbers(lines[i]) != 3 || !split_numbers(lines[i].text, fields)) return;
    if (parse_decimal(fields[i]) != 0.0) return;
  }
  file.reject(lines[0].number,
              "this could be three cities or a matrix; add the header 'name,x,y', or use TSPLIB");
}

}  // namespace detail

/// Reads whichever the file holds: TSPLIB, rows of `x,y` or `name,x,y`, rows under a header with
/// `latitude` and `longitude`, or a square matrix of four cities or more.
inline tsp_instance read_cities(const text_file& file) {
  if (detail::tsplib_document::recognises(file)) return read_tsplib(file);
  const std::vector<text_line> top = detail::data_lines(file, 4);
  if (!top.empty() && detail::count_numbers(top[0]) > 3) return detail::read_plain_matrix(file);
  detail::refuse_if_also_a_matrix(file, top);
  return detail::read_city_rows(file);
}

}  // namespace lodestar
