#pragma once

// Sokoban: push every box onto a target, in the fewest moves of the worker.

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

namespace lodestar::bench {

class sokoban {
 public:
  struct square {
    int row, column;
    auto operator<=>(const square&) const = default;
    square operator+(square step) const { return {row + step.row, column + step.column}; }
  };

  struct state_type {
    square worker;
    std::vector<square> boxes;  // sorted, because one box is as good as another
    bool operator==(const state_type&) const = default;
  };

  /// `#` is a wall, `@` the worker, `$` a box and `.` a target. Walls must enclose the level.
  explicit sokoban(const std::string& level) {
    std::istringstream lines(level);
    std::vector<square> targets;
    for (std::string line; std::getline(lines, line);) {
      square here{static_cast<int>(rows_.size()), 0};
      for (const char sign : line) {
        if (sign == '@') first_.worker = here;
        if (sign == '$') first_.boxes.push_back(here);
        if (sign == '.') targets.push_back(here);
        ++here.column;
      }
      rows_.push_back(line);
      pushes_.emplace_back(line.size(), stuck);
    }
    count_pushes(targets);
  }

  state_type start() const { return first_; }
  bool is_goal(const state_type& s) const { return heuristic(s) == 0; }

  int heuristic(const state_type& s) const {
    int total = 0;
    for (const square box : s.boxes) total += at(pushes_, box);
    return total;
  }

  void successors(const state_type& s, auto yield) const {
    for (const square step : steps) {
      if (is_wall(s.worker + step)) continue;
      state_type next{s.worker + step, s.boxes};
      const auto pushed = std::ranges::find(next.boxes, next.worker);
      if (pushed != next.boxes.end()) {
        const square beyond = next.worker + step;
        if (at(pushes_, beyond) == stuck || std::ranges::binary_search(s.boxes, beyond)) continue;
        *pushed = beyond;
        std::ranges::sort(next.boxes);
      }
      yield(next);
    }
  }

 private:
  static constexpr int stuck = -1;
  static constexpr std::array<square, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

  template <class Grid>
  static auto at(Grid& grid, square where) -> decltype(grid[0][0]) {
    return grid[static_cast<std::size_t>(where.row)][static_cast<std::size_t>(where.column)];
  }

  bool is_wall(square where) const { return at(rows_, where) == '#'; }

  /// Pulls a lone box away from the targets. A box where that cannot take it is stuck for good.
  void count_pushes(std::vector<square> reached) {
    for (const square target : reached) at(pushes_, target) = 0;
    for (std::size_t done = 0; done < reached.size(); ++done) {
      for (const square step : steps) {
        const square box = reached[done] + step;
        if (is_wall(box) || is_wall(box + step) || at(pushes_, box) != stuck) continue;
        at(pushes_, box) = at(pushes_, reached[done]) + 1;
        reached.push_back(box);
      }
    }
  }

  state_type first_{};
  std::vector<std::string> rows_;
  std::vector<std::vector<int>> pushes_;  // from each square to the nearest target
};

inline constexpr const char* small_warehouse = R"(
##########
#  ..#   #
#  ..  $ #
# #  #$  #
#   $  $ #
#  # $ . #
#  #   @ #
##########)";

inline constexpr const char* large_warehouse = R"(
###########
# ...#    #
# ...  $$ #
# #  # $  #
#   $  #$ #
#  # $    #
#  #    @ #
###########)";

}  // namespace lodestar::bench
