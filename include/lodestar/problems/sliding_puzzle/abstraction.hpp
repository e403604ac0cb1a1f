#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/heuristics/pattern_database/abstraction.hpp>
#include <lodestar/problems/sliding_puzzle/placements.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace lodestar::detail {

/// A sliding puzzle in which only some tiles can be told apart, and only their moves count. The
/// blank wanders its zone for nothing, so a state records the zone and not the cell.
///
/// A move toward a tile's home is free and one away costs 1. So the table holds detours: the moves
/// beyond Manhattan distance, halved. Those are few, and fit in few bits.
class tile_abstraction {
 public:
  struct state_type {
    std::uint32_t formation;
    std::uint32_t order;
    friend bool operator==(const state_type&, const state_type&) = default;
  };
  using cost_type = unsigned;

  /// The tiles belong in `homes`, and the blank in `blank_home`. `placements` is borrowed.
  tile_abstraction(const tile_placements& placements, cell_set homes, unsigned blank_home)
      : placements_(&placements), homes_(homes), blank_home_(blank_home) {
    find_homeward_moves();
    for (const auto [taken, zone] : placements.formations.all()) {
      first_move_.push_back(static_cast<std::uint32_t>(moves_.size()));
      for (cell_set tiles = taken & placements.shape.beside(zone); tiles != 0; tiles &= tiles - 1) {
        const cell_set from = lowest(tiles);
        for (cell_set to = placements.shape.beside(from) & zone; to != 0; to &= to - 1) {
          moves_.push_back(plan_move(taken, from, lowest(to)));
        }
      }
    }
    first_move_.push_back(static_cast<std::uint32_t>(moves_.size()));
  }

  state_type start() const {
    return {placements_->formations.rank(homes_, blank_home_), placements_->orders.unrank(0)};
  }
  std::array<state_type, 1> goals() const { return {start()}; }
  bool is_goal(state_type s) const { return s == start(); }

  LODESTAR_HOT void successors(state_type s, successor_sink auto yield) const {
    predecessors(s, [&](state_type next, unsigned cost_back) { yield(next, 1 - cost_back); });
  }

  LODESTAR_HOT void predecessors(state_type s, successor_sink auto yield) const {
    const move* const last = moves_.data() + first_move_[s.formation + 1];
    for (const move* each = moves_.data() + first_move_[s.formation]; each != last; ++each) {
      const std::uint32_t turning = s.order & each->span;
      const std::uint32_t turned = ((turning << each->up) | (turning >> each->down)) & each->span;
      const unsigned tile = (s.order >> each->tile_shift) % tile_orders::max_tiles;
      yield(state_type{each->formation, (s.order ^ turning) | turned},
            (each->homeward >> tile) & 1U);
    }
  }

  LODESTAR_HOT std::size_t rank(state_type s) const {
    return placements_->rank(s.formation, s.order);
  }
  std::uint64_t rank_count() const { return placements_->count(); }

  state_type unrank(std::uint64_t rank) const {
    const tile_orders& orders = placements_->orders;
    return {static_cast<std::uint32_t>(rank / orders.count()),
            orders.unrank(rank % orders.count())};
  }

  /// In a large table, more than three detours are too rare to be worth twice the memory.
  int entry_bits() const { return rank_count() >= 100'000'000 && placements_->tiles < 8 ? 2 : 4; }

  table_label label() const {
    const board_shape shape = placements_->shape;
    std::string pattern = "detours of the tiles that belong in cells";
    for (cell_set rest = homes_; rest != 0; rest &= rest - 1) {
      pattern += ' ' + std::to_string(first_cell(rest));
    }
    return {"sliding puzzle " + std::to_string(shape.width) + 'x' + std::to_string(shape.height),
            "blank in cell " + std::to_string(blank_home_), pattern, /*is_complete=*/true};
  }

 private:
  /// A tile that changes row passes others in the order: the bits in `span` rotate.
  struct move {
    std::uint32_t formation;
    std::uint32_t span;
    std::uint8_t up;
    std::uint8_t down;
    std::uint8_t tile_shift;  // where the order names the tile that moves
    std::uint8_t homeward;    // a bit for each tile that this move would bring nearer home
  };

  static unsigned first_cell(cell_set cells) {
    return static_cast<unsigned>(std::countr_zero(cells));
  }
  static cell_set lowest(cell_set cells) { return cells & (0 - cells); }

  move plan_move(cell_set taken, cell_set from, cell_set to) const {
    constexpr unsigned bits = tile_orders::bits;
    const cell_set others = taken ^ from;
    const auto shift_in = [&](cell_set cell) {
      return bits * static_cast<unsigned>(std::popcount(others & ~(cell - 1)));
    };
    const unsigned low = shift_in((std::max)(from, to));
    const unsigned passed = shift_in((std::min)(from, to)) - low;
    return {.formation = placements_->formations.rank(others | to, first_cell(from)),
            .span = ((1U << (passed + bits)) - 1) << low,
            .up = static_cast<std::uint8_t>(to > from ? bits : passed),
            .down = static_cast<std::uint8_t>(to > from ? passed : bits),
            .tile_shift = static_cast<std::uint8_t>(shift_in(from)),
            .homeward = homeward_[first_cell(from)][first_cell(to)]};
  }

  void find_homeward_moves() {
    const board_shape shape = placements_->shape;
    unsigned tile = 0;
    for (cell_set rest = homes_; rest != 0; rest &= rest - 1, ++tile) {
      for (unsigned from = 0; from < shape.cells(); ++from) {
        for (unsigned to = 0; to < shape.cells(); ++to) {
          if (shape.distance(to, first_cell(rest)) >= shape.distance(from, first_cell(rest)))
            continue;
          homeward_[from][to] |= static_cast<std::uint8_t>(1U << tile);
        }
      }
    }
  }

  const tile_placements* placements_;
  cell_set homes_;
  unsigned blank_home_;
  std::array<std::array<std::uint8_t, 32>, 32> homeward_{};  // by the cells from and to
  std::vector<std::uint32_t> first_move_;                    // by formation
  std::vector<move> moves_;
};

}  // namespace lodestar::detail
