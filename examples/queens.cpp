// 1,000 queens, of which none may attack another. The state counts the queens on each diagonal, so
// a move takes the same time on any board.

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

struct queens {
  static constexpr std::size_t size = 1000;

  struct state_type {
    std::vector<std::size_t> column;  // of each row's queen; all differ
    std::vector<int> rising = std::vector<int>(2 * size);
    std::vector<int> falling = std::vector<int>(2 * size);
    int attacks = 0;  // pairs of queens

    int on_diagonals(std::size_t row, std::size_t at) const {
      return rising[row + at] + falling[size + row - at];
    }

    void count(std::size_t row, int change) {
      rising[row + column[row]] += change;
      falling[size + row - column[row]] += change;
    }
  };
  using move_type = std::pair<std::size_t, std::size_t>;  // two rows swap their columns

  state_type start() const {
    state_type board{{}};
    for (std::size_t row = 0; row < size; ++row) {
      board.column.push_back(row);
      board.attacks += board.on_diagonals(row, row);
      board.count(row, +1);
    }
    return board;
  }

  int objective(const state_type& board) const { return board.attacks; }
  bool is_goal(const state_type& board) const { return board.attacks == 0; }

  move_type random_move(const state_type& /*board*/, auto& random) const {
    const std::size_t row = random.below(size);
    return {row, (row + 1 + random.below(size - 1)) % size};
  }

  int delta(const state_type& board, move_type move) const {
    const auto [a, b] = move;
    const std::size_t x = board.column[a];
    const std::size_t y = board.column[b];
    const int old_attacks =
        board.on_diagonals(a, x) + board.on_diagonals(b, y) - 4;     // less themselves
    const bool share_a_diagonal = a + x == b + y || a + y == b + x;  // before, and so after too
    return board.on_diagonals(a, y) + board.on_diagonals(b, x) - old_attacks +
           (share_a_diagonal ? 2 : 0);
  }

  void apply(state_type& board, move_type move) const {
    board.attacks += delta(board, move);
    for (const std::size_t row : {move.first, move.second}) board.count(row, -1);
    std::swap(board.column[move.first], board.column[move.second]);
    for (const std::size_t row : {move.first, move.second}) board.count(row, +1);
  }
};

int main() {
  const auto found = lodestar::optimize(queens{}, lodestar::simulated_annealing{});
  std::cout << found.status << " after " << found.stats.expanded << " draws\n";
  for (std::size_t row = 0; row < queens::size; ++row) {
    if (found.best.on_diagonals(row, found.best.column[row]) != 2) return 1;
  }
  return 0;
}
