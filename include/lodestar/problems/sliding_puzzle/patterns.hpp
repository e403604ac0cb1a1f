#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/pattern_database/cache.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/sliding_puzzle/abstraction.hpp>
#include <lodestar/problems/sliding_puzzle/partition.hpp>
#include <lodestar/problems/sliding_puzzle/placements.hpp>
#include <lodestar/problems/sliding_puzzle/symmetry.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace lodestar {

/// Additive pattern databases: `with_heuristic(puzzle, tile_patterns(puzzle))`.
///
/// Each group's table counts the moves of its own tiles, so the tables add up. Where the goal has a
/// reflection, the reflected board is looked up too and the higher sum counts. The tables know
/// which tiles the blank can get at, which makes the estimate consistent. It serves every puzzle of
/// the same shape and goal, and copies share the tables.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class tile_patterns {
  using state = board<MaxCells>;

 public:
  explicit tile_patterns(const sliding_puzzle<MaxCells>& puzzle, const table_options& options = {})
      : tile_patterns(puzzle, partition_tiles(puzzle), options) {}

  /// A group holds 1 to 8 tiles. A tile in none counts its Manhattan distance.
  // This is a template because GCC 12 would otherwise take `{.threads = 2}` for a partition too.
  template <std::same_as<tile_partition> Groups = tile_partition>
  tile_patterns(const sliding_puzzle<MaxCells>& puzzle, const Groups& groups,
                const table_options& options = {}) {
    check(groups, puzzle.cells());
    const std::vector<detail::cell_map> orientations = detail::standard_orientations(puzzle);
    const state goal = puzzle.goal();
    cell_names standard_goal{};
    for (unsigned cell = 0; cell < orientations[0].size(); ++cell) {
      standard_goal[orientations[0][cell]] = static_cast<std::uint8_t>(goal[cell]);
    }
    const detail::board_shape shape{static_cast<unsigned>(puzzle.width()),
                                    static_cast<unsigned>(puzzle.height())};
    const auto all = std::make_shared<lookups>();
    for (const detail::cell_map& turn : orientations)
      all->views.emplace_back(turn, goal, standard_goal);
    for (const std::vector<int>& group : groups) {
      const auto size = static_cast<unsigned>(group.size());
      if (size == 1) continue;  // a lone tile needs no table
      const auto& placements = all->placements.try_emplace(size, shape, size).first->second;
      pattern& added = all->patterns.emplace_back(placements, group, standard_goal);
      const detail::tile_abstraction space(placements, added.homes, orientations[0][goal.blank()]);
      added.table = load_or_build_table(space, options);
    }
    for (unsigned home = 0; home < shape.cells(); ++home) {
      if (goal[home] != 0) all->add_distances(shape, goal[home], home);
    }
    all->goal = goal;
    all->width = puzzle.width();
    lookups_ = all;
  }

  void require_fit(const sliding_puzzle<MaxCells>& puzzle) const {
    detail::require(puzzle.width() == lookups_->width && puzzle.goal() == lookups_->goal,
                    "these tile_patterns were made for a puzzle of another shape or goal");
  }
  int operator()(const state& s) const {
    const unsigned blank = s.blank();
    int highest = 0;
    for (const view& each : lookups_->views) {
      const chunks seen = each.of(s);
      int sum = 0;
      for (const pattern& group : lookups_->patterns)
        sum += group.table[group.rank(seen, each.cell_at[blank])];
      highest = (std::max)(highest, sum);
    }
    int manhattan = 0;
    for (unsigned at = 0; at < chunk_count; ++at)
      manhattan += lookups_->distances[at][chunk_of(s, at)];
    return manhattan + 2 * highest;
  }

  /// Starts loading the entries for `s`.
  void prefetch(const state& s) const {
    const unsigned blank = s.blank();
    for (const view& each : lookups_->views) {
      const chunks seen = each.of(s);
      for (const pattern& group : lookups_->patterns)
        group.table.prefetch(group.rank(seen, each.cell_at[blank]));
    }
  }

  /// The size of the tables.
  std::size_t bytes() const {
    std::size_t total = 0;
    for (const pattern& group : lookups_->patterns) total += group.table.bytes().size();
    return total;
  }

 private:
  // A board is read a byte at a time: two cells of a small one, one of a large one.
  static constexpr unsigned cells_a_chunk = MaxCells == 16 ? 2 : 1;
  static constexpr unsigned chunk_values = MaxCells == 16 ? 256 : MaxCells;
  static constexpr unsigned chunk_count = MaxCells / cells_a_chunk;
  using chunks = std::array<std::uint8_t, chunk_count>;
  using cell_names = std::array<std::uint8_t, MaxCells>;

  LODESTAR_HOT static unsigned chunk_of(const state& s, unsigned at) {
    return MaxCells == 16 ? (s.word() >> (8 * at)) & 255 : s[at];
  }

  static unsigned tile_in(unsigned chunk, unsigned part) {
    return MaxCells == 16 ? (chunk >> (4 * part)) & 15 : chunk;
  }

  /// The board turned, and its tiles renamed so that the goal turns into the standard goal.
  struct view {
    view(const detail::cell_map& turn, const state& goal, const cell_names& standard_goal) {
      for (unsigned cell = 0; cell < MaxCells; ++cell) {
        const bool is_on_board = cell < turn.size();
        cell_at[cell] = static_cast<std::uint8_t>(is_on_board ? turn[cell] : cell);
        if (is_on_board) name_of[goal[cell]] = standard_goal[turn[cell]];
      }
      for (unsigned at = 0; at < turned.size(); ++at) {
        for (unsigned chunk = 0; chunk < chunk_values; ++chunk) {
          for (unsigned part = 0; part < cells_a_chunk; ++part) {
            turned[at][chunk] |= std::uint64_t{name_of[tile_in(chunk, part)]}
                                 << (4 * cell_at[2 * at + part]);
          }
        }
      }
    }

    LODESTAR_HOT chunks of(const state& s) const {
      chunks seen{};
      if constexpr (MaxCells == 16) {
        std::uint64_t word = 0;
        for (unsigned at = 0; at < seen.size(); ++at) word |= turned[at][chunk_of(s, at)];
        for (unsigned at = 0; at < seen.size(); ++at)
          seen[at] = static_cast<std::uint8_t>(word >> (8 * at));
      } else {
        for (unsigned cell = 0; cell < MaxCells; ++cell) seen[cell_at[cell]] = name_of[s[cell]];
      }
      return seen;
    }

    cell_names cell_at{};
    cell_names name_of{};
    /// For a small board, what each byte contributes to the result.
    std::array<std::array<std::uint64_t, chunk_values>, MaxCells == 16 ? 8 : 0> turned{};
  };

  /// One group's table, and how to find a board in it.
  struct pattern {
    pattern(const detail::tile_placements& numbering, const std::vector<int>& group,
            const cell_names& standard_goal)
        : placements(&numbering) {
      std::vector<unsigned> members;  // in the goal's order
      for (unsigned cell = 0; cell < MaxCells; ++cell) {
        if (std::ranges::count(group, standard_goal[cell]) == 0) continue;
        members.push_back(standard_goal[cell]);
        homes |= detail::cell_set{1} << cell;
      }
      for (unsigned chunk = 0; chunk < chunk_values; ++chunk) {
        for (unsigned part = 0; part < cells_a_chunk; ++part) {
          const auto member = std::ranges::find(members, tile_in(chunk, part));
          if (member == members.end()) continue;
          taken[chunk] |= 1U << part;
          names[chunk] = (names[chunk] << detail::tile_orders::bits) |
                         static_cast<unsigned>(member - members.begin());
        }
        room[chunk] =
            1U << (detail::tile_orders::bits * static_cast<unsigned>(std::popcount(taken[chunk])));
      }
    }

    LODESTAR_HOT std::size_t rank(const chunks& seen, unsigned blank) const {
      detail::cell_set cells = 0;
      std::uint32_t order = 0;
      for (unsigned at = 0; at < seen.size(); ++at) {
        cells = (cells << cells_a_chunk) + taken[seen[seen.size() - 1 - at]];
        order = order * room[seen[at]] + names[seen[at]];
      }
      return placements->rank(placements->formations.rank(cells, blank), order);
    }

    const detail::tile_placements* placements;
    detail::cell_set homes = 0;
    pattern_table table;
    // By chunk: which of its cells hold the group's tiles, which tiles, and the room those take.
    std::array<std::uint32_t, chunk_values> taken{};
    std::array<std::uint32_t, chunk_values> names{};
    std::array<std::uint32_t, chunk_values> room{};
  };

  struct lookups {
    void add_distances(detail::board_shape shape, unsigned tile, unsigned home) {
      for (unsigned cell = 0; cell < shape.cells(); ++cell) {
        for (unsigned chunk = 0; chunk < chunk_values; ++chunk) {
          if (tile_in(chunk, cell % cells_a_chunk) != tile) continue;
          distances[cell / cells_a_chunk][chunk] +=
              static_cast<std::uint8_t>(shape.distance(cell, home));
        }
      }
    }

    std::array<std::array<std::uint8_t, chunk_values>, chunk_count> distances{};
    state goal;
    int width = 0;
    std::vector<view> views;
    std::vector<pattern> patterns;
    std::map<unsigned, detail::tile_placements> placements;  // by the size of a group
  };

  static void check(const tile_partition& groups, int cells) {
    std::array<bool, MaxCells> is_grouped{};
    for (const std::vector<int>& group : groups) {
      detail::require(!group.empty() && group.size() <= detail::tile_orders::max_tiles,
                      "a group holds 1 to 8 tiles");
      for (const int tile : group) {
        detail::require(tile >= 1 && tile < cells,
                        "a group names the blank, or a tile that is not there");
        detail::require(!std::exchange(is_grouped[static_cast<std::size_t>(tile)], true),
                        "a tile is named twice, so its moves would count twice");
      }
    }
  }

  std::shared_ptr<const lookups> lookups_;
};

}  // namespace lodestar
