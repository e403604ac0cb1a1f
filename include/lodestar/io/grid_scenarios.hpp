#pragma once

#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/read_options.hpp>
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

/// The fields are counted from the right, since the map's name may hold blanks.
inline grid_scenario read_scenario(reading& in, const grid_view& map) {
  std::size_t next = in.row().size() - 7;
  const auto whole = [&](const std::string& what) { return in.whole<int>(in.row()[next++], what); };
  const int width = whole("width"), height = whole("height");
  if (width != map.width() || height != map.height()) {
    in.misfit("the scenario is for a map of " + std::to_string(width) + " by " +
              std::to_string(height) + ", but this one is " + std::to_string(map.width()) + " by " +
              std::to_string(map.height()));
  }
  const auto place = [&](const std::string& role) {
    const int x = whole(role + " x"), y = whole(role + " y");
    const bool inside = x >= 0 && y >= 0 && x < map.width() && y < map.height();
    if (inside && (map.is_open({x, y}) || map.is_water({x, y}))) return cell(x, y);
    in.misfit("the " + role + " (" + std::to_string(x) + ',' + std::to_string(y) +
              (inside ? ") is on a wall" : ") is off the map"));
    return cell();
  };
  const cell start = place("start"), goal = place("goal");
  const double length = in.number(in.row()[next], "length", /*is_small=*/true);
  if (length < 0) in.misfit("the length " + quote(in.row()[next]) + " is negative");
  return {start, goal, length};
}

/// The last word of a path, which is all that a row of blank-separated fields can be trusted with.
inline std::string short_name(std::string_view path) {
  std::string name = lower_case(path.substr(path.find_last_of("/\\ ") + 1));
  return name.ends_with(".map") ? name.substr(0, name.size() - 4) : name;
}

inline void read_scenarios(reading& in, std::vector<grid_scenario>& out, const grid_view& map,
                           std::string wanted) {
  while (in.next()) {
    const fields& row = in.row();
    // Above the rows stand the version, and perhaps a title or the columns' names.
    const auto has_few_numbers = [&] {
      return std::ranges::count_if(split(row.text, " \t,;"), is_number) < 4;
    };
    if (out.empty() && !is_number(row[0]) && has_few_numbers()) continue;
    if (row.size() < 9) {
      return in.misfit(
          "expected nine fields: bucket, map, width, height, start x and y, goal x and y, length");
    }
    out.push_back(read_scenario(in, map));
    const std::string_view name = row[row.size() - 8];
    if (wanted.empty()) wanted = name;
    if (name != wanted && short_name(name) != short_name(wanted)) {
      in.misfit("the scenario is for the map " + quote(name) + ", not " + quote(wanted));
    }
  }
  if (out.empty()) in.misfit(0, "there are no scenarios");
}

}  // namespace detail

/// Reads the queries of a Moving AI `.scen` file, and checks that they fit `map`. They must all
/// name one map: `map_name`, if that is given, in whatever folder. Throws `file_error`.
inline std::vector<grid_scenario> read_grid_scenarios(const text_file& file, const grid_view& map,
                                                      const std::string& map_name = {},
                                                      const read_options& options = {}) {
  using namespace detail;
  using list = std::vector<grid_scenario>;
  const auto read = [&](reading& in, list& out) { read_scenarios(in, out, map, map_name); };
  auto [found, in] = choose<list>(file, options, {}, {}, {{"moving-ai", "scenarios", read}});
  in.conclude(counted(found.size(), "query", "queries"));
  return std::move(found);
}

}  // namespace lodestar
