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

/// Degrees taken for a plane would give a wrong tour, so a header that says so is heeded.
inline bool has_globe_header(const text_file& file) {
  row_fields fields;
  const auto has = [&](const column& c) {
    return std::ranges::any_of(fields, [&](auto f) { return is_among(heading_of(f), c.names); });
  };
  int lines_left = 16;
  for (const text_line& line : file.lines()) {
    if (is_filler(line.text) && !has_hash_column(line.text)) continue;
    if (lines_left-- == 0) break;
    for (const char separator : {',', ';', '\t', blanks}) {
      if (fields.split(line.text, separator) && has(latitude_column) && has(longitude_column)) {
        return true;
      }
    }
  }
  return false;
}

inline tsp_instance read_city_rows(const text_file& file) {
  const bool globe = has_globe_header(file);
  const metric rule = globe ? metric::great_circle : metric::euclidean;
  std::vector<location> places;
  std::vector<std::string> names;
  read_rows(file,
            {{.names = "name city town place label id", .optional = true},
             globe ? latitude_column : column{"x", column_kind::number},
             globe ? longitude_column : column{"y", column_kind::number}},
            [&](const row& city) {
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
