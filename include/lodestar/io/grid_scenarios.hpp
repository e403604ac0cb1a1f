#pragma once

#include <lodestar/io/decimal_comma.hpp>
#include <lodestar/io/row_fields.hpp>
#include <lodestar/io/text.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/grid/view.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar {

/// One query of a Moving AI `.scen` file.
struct grid_scenario {
  cell start;
  cell goal;
  double length = 0;  ///< The published optimum, under `movement::eight`.
};

namespace detail {

inline constexpr std::size_t scenario_fields = 9;

/// Splits at the first separator that gives enough fields. The files use tabs or blanks.
inline bool split_scenario(row_fields& fields, std::string_view line) {
  return std::ranges::any_of(std::string_view("\t;, "), [&](char separator) {
    return fields.split(line, separator) && fields.size() >= scenario_fields;
  });
}

/// The fields are counted from the right, since the map's name may hold blanks.
inline grid_scenario read_scenario(const text_file& file, std::size_t line,
                                   const row_fields& fields, const grid_view& map) {
  std::size_t next = fields.size() - 7;
  const auto whole = [&](const std::string& what) {
    return file.number<int>(line, fields[next++], what);
  };
  const int width = whole("width"), height = whole("height");
  if (width != map.width() || height != map.height()) {
    file.reject(line, "the scenario is for a map of " + std::to_string(width) + " by " +
                          std::to_string(height) + ", but this one is " +
                          std::to_string(map.width()) + " by " + std::to_string(map.height()));
  }
  const auto place = [&](const std::string& role) {
    const int x = whole(role + " x"), y = whole(role + " y");
    const bool inside = x >= 0 && y >= 0 && x < width && y < height;
    if (inside && map.is_open({x, y})) return cell(x, y);
    file.reject(line, "the " + role + " (" + std::to_string(x) + ',' + std::to_string(y) +
                          (inside ? ") is on a wall" : ") is off the map"));
  };
  const cell start = place("start"), goal = place("goal");
  const auto length = parse_decimal(fields[next]);
  if (!length) file.reject(line, "the length " + quote(fields[next]) + " is not a number");
  if (*length < 0) file.reject(line, "the length " + quote(fields[next]) + " is negative");
  return {start, goal, *length};
}

}  // namespace detail

/// Reads the queries of a Moving AI `.scen` file, and checks that they fit `map`.
/// Throws `file_error`.
inline std::vector<grid_scenario> read_grid_scenarios(const text_file& file, const grid_view& map) {
  const auto is_number = [](std::string_view field) {
    return detail::parse_decimal(field).has_value();
  };
  std::vector<grid_scenario> scenarios;
  detail::row_fields fields;
  for (const text_line& line : file.lines()) {
    const std::string_view text = detail::trim(line.text);
    if (text.starts_with('#') || text.find_first_not_of(",;\t \"") == text.npos) continue;
    const bool complete = detail::split_scenario(fields, text);
    // Above the rows stand the version, and perhaps a title or the columns' names.
    const bool heading = scenarios.empty() && !detail::is_digit(text.front()) &&
                         std::ranges::count_if(fields, is_number) < 4;
    if (heading) continue;
    if (!complete) {
      file.reject(line.number,
                  "expected nine fields: bucket, map, width, height, start x and y, goal x and y, "
                  "length");
    }
    scenarios.push_back(detail::read_scenario(file, line.number, fields, map));
  }
  if (scenarios.empty()) file.reject(0, "there are no scenarios");
  return scenarios;
}

}  // namespace lodestar
