#pragma once

#include <lodestar/detail/fail.hpp>

#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>

namespace lodestar {

/// A place on a grid: `x` is the column, `y` the row, and (0,0) is top left.
/// It takes four bytes, which keeps a search's nodes small.
struct cell {
  /// The most columns, and the most rows, that a map can have.
  static constexpr int max_side = (std::numeric_limits<std::int16_t>::max)();

  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr cell() = default;
  constexpr cell(std::integral auto column, std::integral auto row)
      : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {
    if (!std::in_range<std::int16_t>(column) || !std::in_range<std::int16_t>(row)) {
      off_every_map(std::to_string(column) + ',' + std::to_string(row));
    }
  }

  friend constexpr bool operator==(cell a, cell b) { return hash_value(a) == hash_value(b); }
  friend constexpr auto operator<=>(const cell&, const cell&) = default;
  friend constexpr std::size_t hash_value(cell c) { return std::bit_cast<std::uint32_t>(c); }

  friend std::string to_string(cell c) {
    return '(' + std::to_string(c.x) + ',' + std::to_string(c.y) + ')';
  }
  friend std::ostream& operator<<(std::ostream& out, cell c) { return out << to_string(c); }

 private:
  [[noreturn]] static void off_every_map(const std::string& place) {
    detail::fail(std::invalid_argument('(' + place + ") is off the map"));
  }
};

namespace detail {

/// One of the eight directions, numbered clockwise from east, so the odd ones are diagonal.
struct heading {
  unsigned index;

  constexpr int dx() const { return across[index]; }
  constexpr int dy() const { return down[index]; }
  constexpr bool diagonal() const { return (index & 1U) != 0; }
  /// This heading in a set of headings, which is a byte.
  constexpr unsigned bit() const { return 1U << index; }
  /// Turned clockwise by `eighths` of a circle.
  constexpr heading turned(int eighths) const {
    return {(index + static_cast<unsigned>(eighths)) & 7U};
  }

  /// The heading whose components have the signs of `dx` and `dy`.
  static constexpr heading toward(int dx, int dy) {
    const int place = 4 + ((dx > 0) - (dx < 0)) + 3 * ((dy > 0) - (dy < 0));
    return {by_signs[static_cast<std::size_t>(place)]};
  }
  /// The lowest heading in a set that is not empty.
  static constexpr heading first_of(unsigned set) {
    return {static_cast<unsigned>(std::countr_zero(set))};
  }

 private:
  static constexpr std::array<int, 8> across{1, 1, 0, -1, -1, -1, 0, 1};
  static constexpr std::array<int, 8> down{0, 1, 1, 1, 0, -1, -1, -1};
  static constexpr std::array<unsigned, 9> by_signs{5, 6, 7, 4, 0, 0, 3, 2, 1};
};

/// The cell `steps` away. It is not checked, since legal moves stay on the map.
constexpr cell moved(cell from, heading way, int steps = 1) {
  from.x = static_cast<std::int16_t>(from.x + steps * way.dx());
  from.y = static_cast<std::int16_t>(from.y + steps * way.dy());
  return from;
}

/// A map's size, and the numbering of its cells row by row.
struct grid_shape {
  int width = 0;
  int height = 0;

  constexpr bool contains(cell c) const {
    return c.x >= 0 && c.y >= 0 && c.x < width && c.y < height;
  }
  constexpr std::size_t size() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  }
  constexpr std::size_t rank(cell c) const { return static_cast<unsigned>(c.y * width + c.x); }

  constexpr void for_each(std::invocable<cell> auto visit) const {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) visit(cell{x, y});
    }
  }
};

}  // namespace detail
}  // namespace lodestar

template <>
struct std::hash<lodestar::cell> {
  std::size_t operator()(lodestar::cell c) const noexcept { return hash_value(c); }
};
