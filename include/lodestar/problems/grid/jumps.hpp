#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/problems/grid/cell.hpp>
#include <lodestar/problems/grid/prepared.hpp>
#include <lodestar/problems/grid/steps.hpp>
#include <lodestar/problems/grid/turns.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// Jump point search: the same query as a `grid`, but a successor is the next cell where a shortest
/// path may turn. The result's path still has every cell.
///
/// Jumps are optimal only where all open cells cost the same, so on other maps, and from a start in
/// water, it steps as `grid` does.
class jump_grid {
 public:
  using state_type = cell;
  using cost_type = double;

  /// Finds jumps by scanning the map as it is.
  explicit jump_grid(grid query) : query_(std::move(query)) {}

  /// Looks jumps up, and estimates with landmarks. `prepared` must be of the query's map as it is.
  jump_grid(grid query, prepared_grid prepared)
      : query_(std::move(query)), prepared_(std::move(prepared)) {
    prepared_->require_current(query_.map());
  }

  const grid& query() const { return query_; }
  cell start() const { return query_.start(); }
  bool is_goal(cell c) const { return query_.is_goal(c); }
  std::size_t rank(cell c) const { return query_.rank(c); }
  std::size_t rank_count() const { return query_.rank_count(); }

  bool solvable() const { return query_.solvable(); }

  std::uint64_t fingerprint() const {
    if (prepared_) prepared_->require_current(query_.map());
    return query_.fingerprint();
  }

  double heuristic(cell c) const {
    if (!prepared_ || query_.is_afloat_) return query_.heuristic(c);
    return query_.least_over_goals(c, [&](cell goal) {
      return (std::max)(query_.open_cost(c, goal), prepared_->estimate(rank(c), rank(goal)));
    });
  }

  void successors(cell c, successor_sink auto yield) const { leave(c, query_.moves(c), yield); }

  void successors(cell c, cell parent, successor_sink auto yield) const {
    leave(c, query_.moves_after(c, detail::arrival(rule(), parent, c)), yield);
  }

  /// Puts the cells that were jumped over between the cells of `path`.
  void fill_path(std::vector<cell>& path) const {
    if (path.empty()) return;
    std::size_t count = 1;
    for (std::size_t i = 1; i < path.size(); ++i) {
      for (const leg& part : legs(path[i - 1], path[i])) count += static_cast<unsigned>(part.steps);
    }
    std::vector<cell> cells(count, path.front());
    auto out = cells.begin();
    for (std::size_t i = 1; i < path.size(); ++i) {
      cell at = path[i - 1];
      for (const auto [way, steps] : legs(at, path[i])) {
        for (int step = 0; step < steps; ++step) *++out = at = moved(at, way);
      }
    }
    path = std::move(cells);
  }

 private:
  using heading = detail::heading;
  /// A sweep pauses at a node after this many, so that a short query does not cross a large map.
  static constexpr int most_branchings = 16;
  struct leg {
    heading way;
    int steps;
  };

  const detail::grid_walls& walls() const { return query_.map().layers().walls; }
  movement rule() const { return walls().rule(); }

  void leave(cell from, unsigned headings, successor_sink auto& yield) const {
    if (!query_.symmetric()) return query_.step(from, headings, yield);
    for (; headings != 0; headings &= headings - 1) {
      const heading way = heading::first_of(headings);
      if (sweeps(rule(), way)) {
        sweep(from, way, yield);
      } else {
        branch(from, way, 0, yield);
      }
    }
  }

  /// Goes straight to the next turn or goal, if there is one before a wall.
  LODESTAR_HOT void branch(cell from, heading way, double walked,
                           successor_sink auto& yield) const {
    const detail::grid_run run = prepared_ ? prepared_->run(from, way) : walls().scan(from, way);
    const int to_goal = query_.goals_.steps_to_goal(from, way);
    if (!run.turns && to_goal > run.steps) return;
    const int steps = (std::min)(run.steps, to_goal);
    yield(moved(from, way, steps), (walked + steps) * query_.unit());
  }

  /// Branches from each cell along the way. Those cells are not successors themselves (as in JPS2),
  /// which spares the open list most of its work.
  void sweep(cell at, heading way, successor_sink auto& yield) const {
    double walked = 0;
    int branchings = 0;
    while (const int steps = steps_to_branching(at, way)) {
      at = moved(at, way, steps);
      walked += steps * step_length(way);
      if (is_goal(at) || walls().forces_turn(at, way) || ++branchings > most_branchings) {
        yield(at, walked * query_.unit());
        return;
      }
      for (const heading side : branches(way)) branch(at, side, walked, yield);
    }
  }

  /// How far a sweep can go before its branches may find something; 0 if they never will.
  int steps_to_branching(cell from, heading way) const {
    if (!prepared_) return (walls().moves(from) & way.bit()) != 0 ? 1 : 0;
    const detail::grid_run run = prepared_->run(from, way);
    const int to_line = query_.goals_.steps_to_line(from, way);
    return run.turns || to_line <= run.steps ? (std::min)(run.steps, to_line) : 0;
  }

  /// A jump's sweep, then its branch. Either may have no steps.
  std::array<leg, 2> legs(cell from, cell to) const {
    const int dx = to.x - from.x, dy = to.y - from.y;
    const int across = std::abs(dx), down = std::abs(dy);
    const heading last = detail::arrival(rule(), from, to);
    if (rule() == movement::four) return {leg{heading::toward(0, dy), down}, leg{last, across}};
    return {leg{heading::toward(dx, dy), (std::min)(across, down)},
            leg{last, std::abs(across - down)}};
  }

  grid query_;
  std::optional<prepared_grid> prepared_;
};

}  // namespace lodestar
