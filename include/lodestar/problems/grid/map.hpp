#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/grid/cell.hpp>
#include <lodestar/problems/grid/legend.hpp>
#include <lodestar/problems/grid/movement.hpp>
#include <lodestar/problems/grid/terrain.hpp>
#include <lodestar/problems/grid/view.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// Called with a column and a row, it returns whether that cell is open (`bool`), or its cost.
template <typename F>
concept cell_source = std::invocable<F&, int, int> &&
                      std::is_arithmetic_v<std::remove_cvref_t<std::invoke_result_t<F&, int, int>>>;

/// A rectangle of walls and open cells, with a movement rule. A step costs its length times the
/// cost of the cell that it enters. Costs are kept as `float`.
///
/// Copying a map copies its cells; problems share them instead, through a `grid_view`.
class grid_map : public grid_view {
 public:
  /// The most cells that a map can have: 16,384 squared.
  static constexpr std::size_t max_cells = std::size_t{1} << 28;

  grid_map(int width, int height, cell_source auto source, movement rule = movement::eight)
      : grid_view(survey(width, height, source, rule)) {}

  /// From rows of text, top first.
  explicit grid_map(std::span<const std::string> rows, movement rule = movement::eight,
                    const grid_legend& legend = {})
      : grid_view(decode(rows, rule, legend)) {}
  grid_map(std::initializer_list<std::string> rows, movement rule = movement::eight,
           const grid_legend& legend = {})
      : grid_map(std::span(rows.begin(), rows.size()), rule, legend) {}

  explicit grid_map(detail::grid_layers built) : grid_view(std::move(built)) {}

  grid_map(const grid_map& other) : grid_view(other.layers()) {}
  grid_map& operator=(const grid_map& other) { return *this = grid_map(other); }
  grid_map(grid_map&&) noexcept = default;
  grid_map& operator=(grid_map&&) noexcept = default;
  ~grid_map() = default;

  /// Changes a cell. A positive cost opens it, and `wall_cost` blocks it.
  void set_cost(cell c, double cost) {
    require_inside(c, "cell");
    const float stored = detail::checked_terrain(c, cost);
    if (stored == this->cost(c) && !is_water(c)) return;
    const bool was_open = is_open(c);
    detail::grid_layers& all = editable_layers();
    all.terrain.set(shape().rank(c), stored);
    if (is_open(c) == was_open) return;
    all.walls.set(c, !was_open);
    all.regions.update(all.walls, c);
  }
  void block(cell c) { set_cost(c, wall_cost); }

  /// Opens a cell at the cost that it had before it was blocked, or 1 if it was always a wall.
  void unblock(cell c) {
    require_inside(c, "cell");
    set_cost(c, layers().terrain.cost_when_open(shape().rank(c)));
  }

 private:
  static detail::grid_layers survey(std::integral auto width, std::integral auto height,
                                    cell_source auto& source, movement rule) {
    detail::require(width > 0 && height > 0, "a map needs at least one row and one column");
    detail::require(width <= cell::max_side && height <= cell::max_side,
                    "a map has at most 32,767 rows and as many columns");
    const detail::grid_shape shape{static_cast<int>(width), static_cast<int>(height)};
    detail::require(shape.size() <= max_cells, "a map has at most 268,435,456 cells");
    std::vector<float> costs(shape.size());
    shape.for_each([&](cell c) {
      const auto value = source(int{c.x}, int{c.y});
      if constexpr (std::same_as<decltype(value), const bool>) {
        costs[shape.rank(c)] = value ? 1 : detail::grid_terrain::wall;
      } else {
        costs[shape.rank(c)] = detail::initial_terrain(c, static_cast<double>(value));
      }
    });
    return {shape, rule, std::move(costs)};
  }

  static detail::grid_layers decode(std::span<const std::string> rows, movement rule,
                                    const grid_legend& legend) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    for (std::size_t y = 0; y < rows.size(); ++y) {
      if (rows[y].size() == width) continue;
      detail::fail(std::invalid_argument("row " + std::to_string(y) + " has " +
                                         std::to_string(rows[y].size()) + " cells, but row 0 has " +
                                         std::to_string(width)));
    }
    auto look_up = [&](int x, int y) {
      const char symbol = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
      if (const auto cost = legend[symbol]) return *cost;
      detail::fail(std::invalid_argument("the character '" + std::string(1, symbol) + "' at " +
                                         to_string(cell(x, y)) + " is not in the legend"));
    };
    return survey(width, rows.size(), look_up, rule);
  }
};

}  // namespace lodestar
