#pragma once

#include <lodestar/problems/grid/cell.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace lodestar {

/// The steps that a grid allows. The rules for eight differ in the two cells beside a diagonal.
enum class movement {
  four,                 ///< No diagonal steps.
  eight,                ///< Both must be open. This is the Moving AI rule.
  eight_cut_corners,    ///< One must be open.
  eight_between_walls,  ///< Both may be walls.
};

/// The length of a diagonal step: the square root of 2, to 11 digits. With only 30 bits after the
/// point its sums are exact, so equally long paths tie and a search follows just one of them.
inline constexpr double diagonal_length = 1518500250.0 / (1 << 30);

namespace detail {

constexpr bool cuts_corners(movement rule) { return rule >= movement::eight_cut_corners; }

constexpr double step_length(heading way) {
  constexpr std::array lengths{1.0, diagonal_length};
  return lengths[way.index & 1U];
}

/// The length of the shortest path `across` columns and `down` rows of a map without walls.
inline double open_distance(movement rule, int across, int down) {
  across = std::abs(across);
  down = std::abs(down);
  const double extra = rule == movement::four ? 1 : diagonal_length - 1;
  return (std::max)(across, down) + extra * (std::min)(across, down);
}

/// Which of a cell's eight neighbours are open: a bit each, row by row.
struct surroundings {
  std::uint8_t bits = 0;

  /// From nine bits that include the cell itself. A wall has no open neighbours.
  static constexpr surroundings of_block(unsigned block) {
    const unsigned around = (block & 0b1111U) | (block >> 5 << 4);
    return {static_cast<std::uint8_t>((block & 0b1'0000U) != 0 ? around : 0)};
  }

  constexpr bool open(heading way) const {
    const int place = 4 + way.dx() + 3 * way.dy();
    return (bits >> (place < 4 ? place : place - 1) & 1) != 0;
  }
};

/// The set of headings in which a step is legal.
constexpr unsigned legal_moves(movement rule, surroundings around) {
  constexpr std::array open_sides_needed{3, 2, 1, 0};
  unsigned moves = 0;
  for (heading way{0}; way.index < 8; ++way.index) {
    const int open_sides = around.open(way.turned(1)) + around.open(way.turned(-1));
    if (way.diagonal() && open_sides < open_sides_needed[static_cast<unsigned>(rule)]) continue;
    if (around.open(way)) moves |= way.bit();
  }
  return moves;
}

}  // namespace detail
}  // namespace lodestar
