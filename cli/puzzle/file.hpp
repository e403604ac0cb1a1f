#pragma once

#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/problems/sliding_puzzle/layout.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::cli {

/// One sliding puzzle to solve.
struct puzzle_task {
  puzzle_layout layout;
  std::string name = {};           ///< Empty for a board that is not from a file.
  std::optional<int> length = {};  ///< The fewest moves, if the file says.
};

/// `goal` is a board, "spiral", "blank-first", "blank-last" or empty. A `width` of 0 is worked out.
puzzle_layout layout_of(std::string_view start, std::string_view goal, int width);

/// The boards of a file, in any of the formats in docs/files.md. Throws `file_error`.
std::vector<puzzle_task> read_puzzles(const text_file& file, std::string_view goal, int width,
                                      const read_options& options = {});

}  // namespace lodestar::cli
