#pragma once

#include <algorithm>
#include <cstdint>

namespace lodestar::detail {

/// A bit for each cell of a board.
using cell_set = std::uint32_t;

struct board_shape {
  unsigned width;
  unsigned height;

  unsigned cells() const { return width * height; }
  cell_set all() const { return (cell_set{1} << cells()) - 1; }

  unsigned distance(unsigned a, unsigned b) const {
    const auto apart = [](unsigned x, unsigned y) { return (std::max)(x, y) - (std::min)(x, y); };
    return apart(a / width, b / width) + apart(a % width, b % width);
  }

  /// The cells next to any of `some`.
  cell_set beside(cell_set some) const {
    const cell_set first_column = all() / ((cell_set{1} << width) - 1);
    const cell_set sideways = ((some & ~first_column) >> 1) | ((some << 1) & ~first_column);
    return (sideways | (some >> width) | (some << width)) & all();
  }
};

}  // namespace lodestar::detail
