#pragma once

// The steps of a search that starts in water. It may go ashore, but never back.

#include <lodestar/core/problem.hpp>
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
inline unsigned moves_afloat(const grid_view& map, cell from) {
  if (!map.is_water(from)) return map.layers().walls.moves(from);
  unsigned ashore =
      moves_among(map, from, [&](cell c) { return map.is_water(c) || map.is_open(c); });
  for (heading way{0}; way.index < 8; ++way.index) {
    if (!map.is_open(moved(from, way))) ashore &= ~way.bit();
  }
  return ashore | moves_among(map, from, [&](cell c) { return map.is_water(c); });
}

inline double cost_afloat(const grid_view& map, heading way, cell into) {
  return step_length(way) * (map.is_water(into) ? 1 : map.cost(into));
}

void steps_afloat(const grid_view& map, cell from, successor_sink auto& yield) {
  for (unsigned left = moves_afloat(map, from); left != 0; left &= left - 1) {
    const auto way = heading::first_of(left);
    yield(moved(from, way), cost_afloat(map, way, moved(from, way)));
  }
}

void steps_afloat_into(const grid_view& map, cell to, successor_sink auto& yield) {
  for (heading way{0}; way.index < 8; ++way.index) {
    const cell from = moved(to, way, -1);
    if (map.contains(from) && (moves_afloat(map, from) & way.bit()) != 0) {
      yield(from, cost_afloat(map, way, to));
    }
  }
}

}  // namespace lodestar::detail
