#pragma once

// The steps of a search that starts in water. It may go ashore, but never back.

#include <lodestar/detail/compiler.hpp>
#include <lodestar/problems/grid/movement.hpp>
#include <lodestar/problems/grid/view.hpp>

#include <concepts>

namespace lodestar::detail {

unsigned moves_among(const grid_view& map, cell from, std::predicate<cell> auto is_passable) {
  unsigned block = 0;
  for (int place = 0; place < 9; ++place) {
    const int x = from.x + place % 3 - 1, y = from.y + place / 3 - 1;
    if (x < map.width() && y < map.height() && is_passable(cell(x, y))) block |= 1U << place;
  }
  return legal_moves(map.rule(), surroundings::of_block(block));
}

/// To a step within the water, land is a wall, as in the Moving AI benchmarks.
LODESTAR_COLD inline unsigned moves_afloat(const grid_view& map, cell from) {
  if (!map.is_water(from)) return map.layers().walls.moves(from);
  unsigned ashore =
      moves_among(map, from, [&](cell c) { return map.is_water(c) || map.is_open(c); });
  for (heading way{0}; way.index < 8; ++way.index) {
    if (!map.is_open(moved(from, way))) ashore &= ~way.bit();
  }
  return ashore | moves_among(map, from, [&](cell c) { return map.is_water(c); });
}

/// The headings from `to` of the cells that can step into it.
inline unsigned arrivals_afloat(const grid_view& map, cell to) {
  unsigned arrivals = 0;
  for (heading way{0}; way.index < 8; ++way.index) {
    const cell from = moved(to, way);
    if (map.contains(from) && (moves_afloat(map, from) & way.turned(4).bit()) != 0)
      arrivals |= way.bit();
  }
  return arrivals;
}

}  // namespace lodestar::detail
