#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>

#include <concepts>
#include <cstdint>

namespace lodestar::detail {

/// Recognises sequences of moves that only repeat what a shorter or earlier sequence does, so that
/// a depth-first search can skip them without storing states. A move is a successor's position.
struct move_filter {
  static constexpr std::uint32_t redundant = ~std::uint32_t{0};
  static constexpr std::uint32_t accepts_all = 0;

  /// Rows of `last_move + 1` entries: the row that each move leads to. Row i begins a path from a
  /// state of pattern i.
  const std::uint32_t* rows = &accepts_all;
  std::uint32_t last_move = 0;
  std::uint32_t width = 0;

  template <has_move_patterns P>
  std::uint32_t first_row(const P& p, const state_t<P>& s) const {
    return static_cast<std::uint32_t>(p.move_pattern(s)) * width;
  }

  LODESTAR_HOT std::uint32_t after(std::uint32_t row, std::uint32_t move) const {
    return rows[row + (move & last_move)];
  }

  static bool skips(std::uint32_t row) { return row == redundant; }
};

/// Prunes no sequence of moves, as a `move_filter` would. A node's row is then its position among
/// its siblings.
struct every_move {
  static std::uint32_t first_row(const problem auto& /*p*/, const auto& /*s*/) { return 0; }
  static std::uint32_t after(std::uint32_t /*row*/, std::uint32_t move) { return move; }
  static bool skips(std::uint32_t /*row*/) { return false; }
};

template <class Moves>
concept move_pruning = requires(const Moves& moves, std::uint32_t row) {
  { moves.skips(moves.after(row, row)) } -> std::same_as<bool>;
};

}  // namespace lodestar::detail
