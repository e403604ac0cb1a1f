#pragma once

#include <lodestar/io/text.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/grid/map.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar {
namespace detail {

/// What stands above the line `map`. A file of bare rows has none of it.
struct map_header {
  std::optional<std::size_t> width, height;
  std::size_t last_line = 0;
};

inline map_header read_map_header(const text_file& file) {
  const auto is_marker = [](const text_line& line) {
    return trim(line.text).size() == 3 && lower_case(trim(line.text)) == "map";
  };
  const line_iterator marker = std::ranges::find_if(file.lines(), std::default_sentinel, is_marker);
  if (marker == std::default_sentinel) return {};

  map_header header{.width = {}, .height = {}, .last_line = marker->number};
  for (auto line = file.lines(); line->number < header.last_line; ++line) {
    std::string_view rest = line->text;
    const std::string key = lower_case(take_word(rest));
    if (key == "type" && lower_case(trim(rest)) != "octile") {
      file.reject(line->number, "the map's type is " + quote(trim(rest)) + ", not 'octile'");
    }
    if (key != "width" && key != "height") continue;
    const int side = file.number<int>(line->number, trim(rest), key);
    if (side < 1 || side > cell::max_side) {
      file.reject(line->number, "the " + key + " must be from 1 to 32767");
    }
    (key == "width" ? header.width : header.height) = static_cast<std::size_t>(side);
  }
  if (!header.width || !header.height) {
    file.reject(header.last_line, "the header must give a height and a width before 'map'");
  }
  return header;
}

inline void check_map_row(const text_file& file, text_line row, std::size_t width,
                          const grid_legend& legend) {
  const auto unknown = std::ranges::find_if(row.text, [&](char c) { return !legend[c]; });
  if (unknown != row.text.end()) {
    std::string_view rest(unknown, row.text.end());
    std::string symbol;
    append_character(symbol, take_character(rest));
    file.reject(row.number, "the character " + quote(symbol) + " in " + quote(row.text) +
                                " is not in the legend: '.' is open, '@' a wall, 1 to 9 a cost");
  }
  if (row.text.size() != width) {
    file.reject(row.number, "the row has " + std::to_string(row.text.size()) +
                                " cells, but the map is " + std::to_string(width) + " wide");
  }
}

}  // namespace detail

/// Reads a Moving AI `.map`, or the same rows with no header. Throws `file_error`.
inline grid_map read_grid_map(const text_file& file, movement rule = movement::eight,
                              const grid_legend& legend = {}) {
  detail::map_header header = detail::read_map_header(file);
  const bool blanks_are_cells = legend[' '].has_value();
  std::vector<std::string_view> rows;
  for (text_line line : file.lines()) {
    if (!blanks_are_cells) line.text = detail::trim(line.text);
    if (line.number <= header.last_line || line.text.empty()) continue;
    if (rows.size() == header.height) {
      file.reject(line.number,
                  "there are more rows than the height, " + std::to_string(rows.size()));
    }
    if (!header.width) header.width = line.text.size();
    detail::check_map_row(file, line, *header.width, legend);
    rows.push_back(line.text);
    if ((std::max)(rows.size(), *header.width) > cell::max_side ||
        rows.size() * *header.width > grid_map::max_cells) {
      file.reject(line.number, "a map has at most 32,767 cells a side and 268,435,456 in all");
    }
  }
  if (rows.empty()) file.reject(0, "there are no rows of cells");
  if (rows.size() < header.height) {
    file.reject(0, "the height is " + std::to_string(*header.height) +
                       ", but the file ends after " + std::to_string(rows.size()) + " rows");
  }
  const auto cost_at = [&](int x, int y) {
    return *legend[rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]];
  };
  return {static_cast<int>(*header.width), static_cast<int>(rows.size()), cost_at, rule};
}

}  // namespace lodestar
