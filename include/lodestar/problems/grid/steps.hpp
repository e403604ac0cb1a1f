#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/problems/grid/cell.hpp>
#include <lodestar/problems/grid/goals.hpp>
#include <lodestar/problems/grid/movement.hpp>
#include <lodestar/problems/grid/turns.hpp>
#include <lodestar/problems/grid/view.hpp>
#include <lodestar/problems/grid/water.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {

/// The cheapest way across a map to any of the goals, searched cell by cell.
/// It throws `std::invalid_argument` if the start or a goal is on a wall or off the map.
class grid {
 public:
  using state_type = cell;
  using cost_type = double;

  grid(grid_view map, cell start, cell goal) : map_(std::move(map)), start_(start), goals_(goal) {
    check_ends();
  }
  /// Several goals. (As a template, it leaves `{x, y}` to mean one cell.)
  template <std::same_as<cell> Cell = cell>
  grid(grid_view map, cell start, std::vector<Cell> goals)
      : map_(std::move(map)), start_(start), goals_(std::move(goals)) {
    check_ends();
  }

  const grid_view& map() const { return map_; }
  cell start() const { return start_; }
  std::span<const cell> goals() const { return goals_.all(); }
  bool is_goal(cell c) const { return goals_.contains(c); }

  std::uint64_t fingerprint() const { return map_.fingerprint() + is_afloat_; }

  bool solvable() const {
    check_ends();  // the map may have been edited
    return is_afloat_ ||
           std::ranges::any_of(goals(), [&](cell goal) { return map_.connected(start_, goal); });
  }

  LODESTAR_HOT void successors(cell c, successor_sink auto yield) const {
    step(c, moves(c), yield);
  }

  /// Of the equally short paths that differ only in the order of their steps, this follows one
  /// (see turns.hpp), so most cells are generated just once.
  LODESTAR_HOT void successors(cell c, cell parent, successor_sink auto yield) const {
    step(c, moves_after(c, detail::heading::toward(c.x - parent.x, c.y - parent.y)), yield);
  }

  LODESTAR_HOT void predecessors(cell c, successor_sink auto yield) const {
    const double cost = map_.layers().terrain[map_.shape().rank(c)];
    for (unsigned left = is_afloat_ ? detail::arrivals_afloat(map_, c) : moves(c); left != 0;
         left &= left - 1) {
      const auto way = detail::heading::first_of(left);
      yield(moved(c, way), step_length(way) * cost);
    }
  }
  /// Whether every step costs the same in both directions.
  bool symmetric() const { return map_.uniform() && !is_afloat_; }

  /// The cost if there were no walls and every cell were as cheap as the cheapest.
  LODESTAR_HOT double heuristic(cell c) const {
    return least_over_goals(c, [&](cell goal) { return open_cost(c, goal); });
  }
  double reverse_heuristic(cell c) const { return open_cost(start_, c); }
  bool consistent() const { return true; }

  /// Cells are numbered strip by strip, so that a short query touches few pages of a wide map.
  std::size_t rank(cell c) const {
    const auto x = static_cast<unsigned>(c.x), y = static_cast<unsigned>(c.y);
    return (x / strip * static_cast<unsigned>(map_.height()) + y) * strip + x % strip;
  }
  std::size_t rank_count() const { return rank({map_.width() - 1, map_.height() - 1}) + 1; }

 private:
  friend class jump_grid;
  static constexpr unsigned strip = 32;  // columns

  unsigned moves(cell c) const {
    return is_afloat_ ? detail::moves_afloat(map_, c) : map_.layers().walls.moves(c);
  }
  /// Steps can be reordered, and so pruned, only where they all cost the same both ways.
  LODESTAR_HOT unsigned moves_after(cell c, detail::heading came) const {
    return symmetric() ? map_.layers().walls.onward(c, came) : moves(c);
  }
  double unit() const { return map_.layers().terrain.cheapest(); }

  double open_cost(cell a, cell b) const {
    return unit() * detail::open_distance(map_.rule(), a.x - b.x, a.y - b.y);
  }

  /// The least `estimate(goal)`. With too many goals to try each, the box around them stands in.
  LODESTAR_HOT double least_over_goals(cell from, std::invocable<cell> auto estimate) const {
    constexpr std::size_t most_to_try = 32;
    const std::span<const cell> all = goals();
    if (all.size() > most_to_try) return open_cost(from, goals_.closest_in_box(from));
    double least = wall_cost;
    for (const cell goal : all) least = (std::min)(least, estimate(goal));
    return least;
  }

  LODESTAR_HOT void step(cell from, unsigned headings, successor_sink auto& yield) const {
    const detail::grid_terrain& terrain = map_.layers().terrain;
    const bool uniform = terrain.uniform();  // then the costs need not be fetched
    for (; headings != 0; headings &= headings - 1) {
      const auto way = detail::heading::first_of(headings);
      const cell next = moved(from, way);
      yield(next,
            step_length(way) * (uniform ? terrain.cheapest() : terrain[map_.shape().rank(next)]));
    }
  }

  void check_ends() const {
    if (!is_afloat_ || !map_.is_water(start_)) map_.require_open(start_, "start");
    for (const cell goal : goals()) {
      if (!map_.is_water(goal)) map_.require_open(goal, "goal");
    }
  }

  grid_view map_;
  cell start_;
  detail::grid_goals goals_;
  bool is_afloat_ = map_.is_water(start_);
};

}  // namespace lodestar
