#pragma once

// The 15-puzzle, with the board as rows of numbers and 0 for the gap.

#include <cstddef>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

namespace lodestar::bench {

struct fifteen {
  using state_type = std::vector<std::vector<int>>;

  state_type solved{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 0}};
  state_type shuffled = solved;

  fifteen(int slides, unsigned seed) {
    std::mt19937 random(seed);
    for (int slide = 0; slide < slides; ++slide) {
      std::vector<state_type> choices;
      successors(shuffled, [&](const state_type& next) { choices.push_back(next); });
      shuffled = choices[random() % choices.size()];
    }
  }

  state_type start() const { return shuffled; }
  bool is_goal(const state_type& s) const { return s == solved; }

  /// The rows and columns between each tile and its place.
  static int heuristic(const state_type& s) {
    int total = 0;
    for (int cell = 0; cell < 16; ++cell) {
      const int place =
          s[static_cast<std::size_t>(cell / 4)][static_cast<std::size_t>(cell % 4)] - 1;
      if (place >= 0) total += std::abs(place / 4 - cell / 4) + std::abs(place % 4 - cell % 4);
    }
    return total;
  }

  static void successors(const state_type& s, auto yield) {
    for (std::size_t row = 0; row < 4; ++row) {
      for (std::size_t column = 0; column < 4; ++column) {
        if (s[row][column] != 0) continue;
        const auto slide_from = [&](std::size_t tile_row, std::size_t tile_column) {
          state_type next = s;
          std::swap(next[row][column], next[tile_row][tile_column]);
          yield(next);
        };
        if (row > 0) slide_from(row - 1, column);
        if (row < 3) slide_from(row + 1, column);
        if (column > 0) slide_from(row, column - 1);
        if (column < 3) slide_from(row, column + 1);
      }
    }
  }
};

}  // namespace lodestar::bench
