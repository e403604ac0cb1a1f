#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/sliding_puzzle/shape.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace lodestar {

/// Manhattan distance, and two moves for each tile that must leave its goal row or column to let
/// others there pass: `with_heuristic(puzzle, linear_conflict(puzzle))`. It is consistent, and
/// serves every puzzle of the same shape and goal.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class linear_conflict {
  using state = board<MaxCells>;

 public:
  explicit linear_conflict(const sliding_puzzle<MaxCells>& puzzle)
      : tables_(std::make_shared<const tables>(puzzle)) {}

  void require_fit(const sliding_puzzle<MaxCells>& puzzle) const {
    detail::require(puzzle.width() == tables_->columns && puzzle.goal() == tables_->target,
                    "this linear_conflict was made for a puzzle of another shape or goal");
  }

  int operator()(const state& s) const {
    const tables& t = *tables_;
    int total = 0;
    for (unsigned cell = 0; cell < t.cells; ++cell) total += t.distance[s[cell]][cell];
    for (const line& each : t.lines) total += t.detours[each.code(s)];
    return total;
  }

  /// A tile that slides along a row changes no order in rows, and of the columns only its own can
  /// gain or lose a conflict. Likewise along a column.
  LODESTAR_HOT int operator()(const state child, const state parent, int parent_h) const {
    const tables& t = *tables_;
    const unsigned from = child.blank();
    const unsigned to = parent.blank();
    const unsigned tile = parent[from];
    const int nearer = parent_h + t.distance[tile][to] - t.distance[tile][from];
    const line& own = t.lines[t.lines_of[tile][from - to + 1 <= 2 ? 1 : 0]];
    const unsigned before = own.code(parent);
    const unsigned after = before + own.adds[to][tile] - own.adds[from][tile];
    return nearer + t.detours[after] - t.detours[before];
  }

 private:
  static constexpr unsigned side = puzzle_layout::max_side;

  /// A row or column. Its code has a digit for each of its cells: 0 unless the tile there belongs
  /// in this line, else the tile's place in it, from 1.
  struct line {
    unsigned length = 0;
    std::array<std::uint8_t, side> cells{};
    std::array<std::array<std::uint16_t, MaxCells>, MaxCells> adds{};  // by cell, then tile

    LODESTAR_HOT unsigned code(const state& s) const {
      unsigned sum = 0;
      for (unsigned at = 0; at < length; ++at) sum += adds[cells[at]][s[cells[at]]];
      return sum;
    }
  };

  struct tables {
    explicit tables(const sliding_puzzle<MaxCells>& puzzle)
        : target(puzzle.goal()),
          columns(puzzle.width()),
          cells(static_cast<unsigned>(puzzle.cells())) {
      const auto width = static_cast<unsigned>(puzzle.width());
      const unsigned height = cells / width;
      const state goal = puzzle.goal();
      const unsigned base = (std::max)(width, height) + 1;
      for (unsigned row = 0; row < height; ++row) add_line(goal, row * width, 1, width, base);
      for (unsigned column = 0; column < width; ++column)
        add_line(goal, column, width, height, base);
      const detail::board_shape shape{width, height};
      for (unsigned home = 0; home < cells; ++home) {
        if (goal[home] == 0) continue;
        lines_of[goal[home]] = {home / width, height + home % width};
        for (unsigned cell = 0; cell < cells; ++cell) {
          distance[goal[home]][cell] = static_cast<std::uint8_t>(shape.distance(cell, home));
        }
      }
      unsigned codes = 1;
      for (unsigned digit = 1; digit < base; ++digit) codes *= base;
      for (unsigned code = 0; code < codes; ++code) detours.push_back(detour(code, base));
    }

    void add_line(const state& goal, unsigned first, unsigned stride, unsigned length,
                  unsigned base) {
      line& added = lines.emplace_back();
      added.length = length;
      for (unsigned at = 0, weight = 1; at < length; ++at, weight *= base) {
        const unsigned cell = first + at * stride;
        added.cells[at] = static_cast<std::uint8_t>(cell);
        for (unsigned place = 0; place < length; ++place) {
          const unsigned tile = goal[first + place * stride];
          if (tile != 0) added.adds[cell][tile] = static_cast<std::uint16_t>((place + 1) * weight);
        }
      }
    }

    /// The most tiles that can stay in a line are its longest rising sequence.
    static std::uint8_t detour(unsigned code, unsigned base) {
      std::array<int, side + 1> longest_up_to{};
      int tiles_here = 0;
      for (; code != 0; code /= base) {
        const unsigned place = code % base;
        if (place == 0) continue;
        ++tiles_here;
        for (unsigned end = place; end <= side; ++end) {
          longest_up_to[end] = (std::max)(longest_up_to[end], longest_up_to[place - 1] + 1);
        }
      }
      return static_cast<std::uint8_t>(2 * (tiles_here - longest_up_to.back()));
    }

    state target;
    int columns;
    unsigned cells;
    std::array<std::array<std::uint8_t, MaxCells>, MaxCells> distance{};  // by tile, then cell
    std::array<std::array<unsigned, 2>, MaxCells> lines_of{};  // each tile's goal row and column
    std::vector<line> lines;                                   // the rows, then the columns
    std::vector<std::uint8_t> detours;                         // by a line's code
  };

  std::shared_ptr<const tables> tables_;
};

}  // namespace lodestar
