#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/sliding_puzzle/board.hpp>
#include <lodestar/problems/sliding_puzzle/layout.hpp>
#include <lodestar/problems/sliding_puzzle/tiles.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace lodestar {

/// The way the blank moves. Opposites differ in the lowest bit.
enum class slide : std::uint8_t { up, down, left, right };

constexpr slide opposite(slide way) { return static_cast<slide>(static_cast<unsigned>(way) ^ 1U); }

inline std::ostream& operator<<(std::ostream& out, slide way) {
  constexpr std::array names{"up", "down", "left", "right"};
  return out << names[static_cast<std::size_t>(way)];
}

/// Neither counts the blank, and both are consistent.
enum class tile_heuristic : std::uint8_t {
  manhattan,  ///< each tile's rows and columns from its place
  misplaced,  ///< the tiles out of place
};

/// Slide tiles into the blank until the board is the goal. Any shape from 2x2 to 5x5: the default
/// holds up to 16 cells in one word, and `sliding_puzzle<25>` holds the larger ones in two.
template <std::size_t MaxCells = 16>
  requires(MaxCells == 16 || MaxCells == 25)
class sliding_puzzle {
 public:
  using state_type = board<MaxCells>;
  using action_type = slide;

  /// See `puzzle_layout` for the defaults.
  explicit sliding_puzzle(const tiles& start, const tiles& goal = {}, int width = 0)
      : sliding_puzzle(puzzle_layout(start, goal, width)) {}

  explicit sliding_puzzle(const puzzle_layout& layout,
                          tile_heuristic kind = tile_heuristic::manhattan)
      : width_(static_cast<unsigned>(layout.width())),
        cells_(static_cast<unsigned>(layout.cells())),
        solvable_(layout.solvable()) {
    detail::require(cells_ <= MaxCells, "a board of more than 16 cells needs sliding_puzzle<25>");
    start_ = state_type(layout.start());
    goal_ = state_type(layout.goal());
    to_goal_ = tabulate(layout, layout.goal(), kind);
    to_start_ = tabulate(layout, layout.start(), kind);
    for (unsigned cell = 0; cell < cells_; ++cell) {
      if (cell >= width_) moves_[cell].add(cell - width_, slide::up);
      if (cell % width_ != 0) moves_[cell].add(cell - 1, slide::left);
      if ((cell + 1) % width_ != 0) moves_[cell].add(cell + 1, slide::right);
      if (cell + width_ < cells_) moves_[cell].add(cell + width_, slide::down);
    }
  }

  state_type start() const { return start_; }
  state_type goal() const { return goal_; }
  std::array<state_type, 1> goals() const { return {goal_}; }
  bool is_goal(const state_type& s) const { return s == goal_; }
  bool solvable() const { return solvable_; }

  /// The blank moves up, left, right, down.
  LODESTAR_HOT void successors(const state_type s, successor_sink auto yield) const {
    const unsigned blank = s.blank();
    const moves from_here = moves_[blank];
    for (std::uint32_t left = from_here.packed; left != 0; left >>= 8) {
      yield(s.slid(moves::cell(left), blank), moves::way(left));
    }
  }

  void predecessors(const state_type& s, successor_sink auto yield) const {
    successors(s, [&](const state_type& previous, slide way) { yield(previous, opposite(way)); });
  }

  int heuristic(const state_type& s) const { return sum(to_goal_, s); }
  int reverse_heuristic(const state_type& s) const { return sum(to_start_, s); }
  bool consistent() const { return true; }

  /// Only one tile has moved: from where the blank is now to where it was.
  LODESTAR_HOT int heuristic(const state_type child, const state_type parent, int parent_h) const {
    const unsigned from = parent.emptied_in(child);
    const auto& tile = to_goal_[parent[from]];
    return parent_h + tile[parent.blank()] - tile[from];
  }

  /// What a move does depends only on where the blank is.
  unsigned move_pattern(const state_type& s) const { return s.blank(); }
  unsigned move_pattern_count() const { return cells_; }

  std::size_t hash(const state_type& s) const { return hash_value(s); }

  /// For parallel search: the set of tiles in the first half of the board, which few moves change.
  std::uint32_t owner_hash(const state_type& s) const {
    std::uint32_t set = 0;
    for (unsigned cell = 0; cell < cells_ / 2; ++cell) set |= std::uint32_t{1} << s[cell];
    return set;
  }

  /// The board's place among all permutations. `dense_array` can hold those of up to 12 cells.
  std::uint64_t rank(const state_type& s) const {
    std::uint64_t place = 0;
    std::uint32_t unused = ~std::uint32_t{0};
    for (unsigned cell = 0; cell < cells_; ++cell) {
      const std::uint32_t tile = std::uint32_t{1} << s[cell];
      place = place * (cells_ - cell) + static_cast<unsigned>(std::popcount(unused & (tile - 1)));
      unused ^= tile;
    }
    return place;
  }

  std::uint64_t rank_count() const {
    if (cells_ > 20) return unbounded<std::uint64_t>;
    std::uint64_t count = 1;
    for (unsigned factor = 2; factor <= cells_; ++factor) count *= factor;
    return count;
  }

  int width() const { return static_cast<int>(width_); }
  int height() const { return static_cast<int>(cells_ / width_); }
  int cells() const { return static_cast<int>(cells_); }

  /// The board as lines of text, the blank as a dot.
  std::string draw(const state_type& s) const {
    const std::size_t column = cells_ > 10 ? 2 : 1;
    std::string text;
    for (unsigned cell = 0; cell < cells_; ++cell) {
      const std::string tile = s[cell] == 0 ? "." : std::to_string(s[cell]);
      text.append(column - tile.size(), ' ').append(tile) += (cell + 1) % width_ == 0 ? '\n' : ' ';
    }
    return text;
  }

 private:
  /// The blank's moves from one cell, a byte each, the first lowest.
  struct moves {
    std::uint32_t packed = 0;

    void add(unsigned to, slide way) {
      packed |= (0x80U | (static_cast<unsigned>(way) << 5) | to) << std::bit_width(packed);
    }
    static unsigned cell(std::uint32_t move) { return move % (MaxCells == 16 ? 16 : 32); }
    static slide way(std::uint32_t move) { return static_cast<slide>((move >> 5) & 3); }
  };

  /// What each tile adds to the heuristic from each cell.
  using table = std::array<std::array<std::int8_t, std::bit_ceil(MaxCells)>, MaxCells>;

  static table tabulate(const puzzle_layout& layout, const std::vector<int>& target,
                        tile_heuristic kind) {
    const std::vector<int> home = puzzle_layout::cells_of(target);
    table adds{};
    for (std::size_t tile = 1; tile < home.size(); ++tile) {
      for (std::size_t cell = 0; cell < home.size(); ++cell) {
        const int distance = layout.distance(static_cast<int>(cell), home[tile]);
        adds[tile][cell] = static_cast<std::int8_t>(
            kind == tile_heuristic::manhattan ? distance : (std::min)(distance, 1));
      }
    }
    return adds;
  }

  int sum(const table& adds, const state_type& s) const {
    int total = 0;
    for (unsigned cell = 0; cell < cells_; ++cell) total += adds[s[cell]][cell];
    return total;
  }

  table to_goal_{};
  table to_start_{};
  std::array<moves, MaxCells> moves_{};
  state_type start_;
  state_type goal_;
  unsigned width_;
  unsigned cells_;
  bool solvable_;
};

}  // namespace lodestar
