#pragma once

#include <lodestar/io/formats/character_maps.hpp>
#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/number_maps.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/grid/map.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

/// A map, and the query that is marked on it: S and G, S and E, or A and B.
struct grid_instance {
  grid_map map;
  std::optional<cell> start = {};  ///< Empty unless exactly one is marked.
  std::vector<cell> goals = {};    ///< Empty if they are marked with several letters.
};

/// Reads a map in any of the formats in docs/files.md. Throws `file_error`.
inline grid_instance read_grid(const text_file& file, movement rule = movement::eight,
                               const grid_legend& legend = {}, const read_options& options = {}) {
  using namespace detail;
  auto [found, in] =
      choose<cell_list>(file, options, {.comment_marks = ""}, {&legend},
                        {{"table", "cells with separators between them", read_cell_table},
                         {"maze", "a character for each cell", read_maze},
                         {"moving-ai", "Moving AI", read_moving_ai},
                         {"pgm", "an image", read_pgm}});
  const grid_shape shape{static_cast<int>(found.width), static_cast<int>(found.height)};
  grid_instance instance{grid_map(grid_layers(shape, rule, std::move(found.costs)))};
  std::string letters;
  for (const auto& [letter, cells] : found.marks) letters += letter;
  if (is_among(letters, "S G E A B GS ES AB")) {
    for (const auto& [letter, cells] : found.marks) {
      if (letter != 'S' && letter != 'A') {
        instance.goals = cells;
      } else if (cells.size() == 1) {
        instance.start = cells.front();
      }
    }
  }
  in.conclude(std::to_string(found.width) + " by " + std::to_string(found.height) + " cells");
  return instance;
}

/// The map alone.
inline grid_map read_grid_map(const text_file& file, movement rule = movement::eight,
                              const grid_legend& legend = {}, const read_options& options = {}) {
  return read_grid(file, rule, legend, options).map;
}

}  // namespace lodestar
