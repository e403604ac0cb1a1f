#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/sliding_puzzle/tiles.hpp>

#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

/// A sliding puzzle's shape, start and goal, checked. Both boards hold each tile once.
class puzzle_layout {
 public:
  static constexpr int max_side = 5;

  /// With no `goal` it is 1 2 ... 0. With no `width`, it is that of the marked rows, or of a
  /// square.
  explicit puzzle_layout(const tiles& start, const tiles& goal = {}, int width = 0)
      : start_(start.numbers()), goal_(goal.numbers()), width_(width) {
    take_width_from(start);
    take_width_from(goal);
    check_shape();
    if (goal_.empty()) {
      for (int cell = 1; cell <= cells(); ++cell) goal_.push_back(cell % cells());
    }
    if (goal_.size() != start_.size()) {
      reject("the start has " + std::to_string(start_.size()) + " tiles, but the goal has " +
             std::to_string(goal_.size()));
    }
    check_tiles(start_, "start");
    check_tiles(goal_, "goal");
  }

  int width() const { return width_; }
  int height() const { return cells() / width_; }
  int cells() const { return static_cast<int>(start_.size()); }
  const std::vector<int>& start() const { return start_; }
  const std::vector<int>& goal() const { return goal_; }

  /// The rows and columns between two cells.
  int distance(int a, int b) const {
    return std::abs(a / width_ - b / width_) + std::abs(a % width_ - b % width_);
  }

  /// A move swaps two cells and takes the blank one step. So the goal can be reached exactly when
  /// the swaps that sort the board and the blank's distance are both even or both odd.
  bool solvable() const {
    const std::vector<int> home = cells_of(goal_);
    std::vector<int> board = start_;
    int parity = distance(cells_of(start_)[0], home[0]);
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
      for (; board[cell] != goal_[cell]; ++parity) {
        std::swap(board[cell], board[index(home[index(board[cell])])]);
      }
    }
    return parity % 2 == 0;
  }

  /// For each tile, its cell on `board`.
  static std::vector<int> cells_of(const std::vector<int>& board) {
    std::vector<int> cells(board.size());
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
      cells[index(board[cell])] = static_cast<int>(cell);
    }
    return cells;
  }

 private:
  static std::size_t index(int number) { return static_cast<std::size_t>(number); }

  [[noreturn]] static void reject(const std::string& cause) {
    detail::fail(std::invalid_argument(cause));
  }

  void take_width_from(const tiles& board) {
    if (width_ == 0) width_ = board.row_length();
    if (board.row_length() != 0 && board.row_length() != width_) {
      reject("a board has rows of " + std::to_string(board.row_length()) + ", but the width is " +
             std::to_string(width_));
    }
  }

  void check_shape() {
    const std::string count = std::to_string(start_.size());
    if (start_.size() < 4 || start_.size() > index(max_side * max_side)) {
      reject("a board has 4 to 25 cells, not " + count);
    }
    if (width_ == 0) {
      while (width_ * width_ < cells()) ++width_;
      if (width_ * width_ != cells()) reject(count + " cells make no square: give the width");
    }
    if (width_ < 1 || cells() % width_ != 0) {
      reject(count + " cells do not fill rows of " + std::to_string(width_));
    }
    if (width_ < 2 || width_ > max_side || height() < 2 || height() > max_side) {
      reject("a board is 2 to 5 cells each way, not " + std::to_string(width_) + " wide and " +
             std::to_string(height()) + " high");
    }
  }

  void check_tiles(const std::vector<int>& board, const std::string& name) const {
    std::vector<bool> seen(board.size());
    for (const int tile : board) {
      if (tile < 0 || tile >= cells()) {
        reject("the " + name + " has tile " + std::to_string(tile) +
               ", but tiles run from 0 (the blank) to " + std::to_string(cells() - 1));
      }
      if (seen[index(tile)]) reject("the " + name + " has tile " + std::to_string(tile) + " twice");
      seen[index(tile)] = true;
    }
  }

  std::vector<int> start_;
  std::vector<int> goal_;
  int width_;
};

}  // namespace lodestar
