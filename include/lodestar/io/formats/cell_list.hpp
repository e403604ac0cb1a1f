#pragma once

#include <lodestar/io/formats/reading.hpp>
#include <lodestar/problems/grid/legend.hpp>
#include <lodestar/problems/grid/map.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::detail {

/// What the reader of any map format fills: the costs, row by row.
struct cell_list {
  const grid_legend* legend;
  std::size_t width = 0, height = 0;
  std::vector<float> costs = {};
  std::map<char, std::vector<cell>> marks = {};  ///< where each of S, G, E, A and B stands

  /// Begins a row of `size` cells.
  bool add_row(reading& in, std::size_t line, std::size_t size) {
    if (height++ == 0) costs.reserve((std::min)(in.file->text().size(), grid_map::max_cells));
    if (width == 0) width = size;
    if (size != width) {
      in.misfit(line, "the row has " + counted(size, "cell", "cells") + ", but the map is " +
                          std::to_string(width) + " wide");
    }
    return check_size(in, line, width, height);
  }

  void add(double cost) { costs.push_back(initial_terrain({}, cost)); }

  static bool check_size(reading& in, std::size_t line, std::size_t across, std::size_t down) {
    if ((std::max)(across, down) > cell::max_side || across * down > grid_map::max_cells) {
      in.misfit(line, "a map has at most 32,767 cells a side and 268,435,456 in all");
    }
    return in.fits();
  }

  /// Notes that column `x` of the newest row has `symbol`.
  void note_mark(char symbol, std::size_t x) {
    const char mark = static_cast<char>(symbol & ~' ');
    if (is_letter(symbol) && std::string_view("SGEAB").find(mark) != std::string_view::npos) {
      marks[mark].emplace_back(x, height - 1);
    }
  }

  /// What a character costs in a maze, which has more of them than the legend does.
  [[nodiscard]] std::optional<double> cost_in_maze(char symbol) const {
    if (const auto cost = (*legend)[symbol]) return cost;
    if (std::string_view(" ABEabe").find(symbol) != std::string_view::npos) return 1;
    if (std::string_view("+-|").find(symbol) != std::string_view::npos) return wall_cost;
    return std::nullopt;
  }
};

}  // namespace lodestar::detail
