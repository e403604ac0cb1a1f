#pragma once

#include "puzzle/heuristic.hpp"
#include "shell/menu.hpp"
#include "shell/tables.hpp"

#include <lodestar/problems/sliding_puzzle.hpp>

#include <cstddef>
#include <memory>

namespace lodestar::cli {

/// The searches that use linear conflict or pattern databases. It must outlive its menus.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class puzzle_guides {
 public:
  using puzzle = sliding_puzzle<MaxCells>;

  puzzle_guides(const shared_flags& flags, const puzzle_heuristic& heuristic);
  ~puzzle_guides();

  const puzzle_heuristic& heuristic() const { return heuristic_; }

  /// The algorithms that are compiled for a heuristic that is not plain.
  menu<puzzle> algorithms();

  /// One entry: linear conflict while that is quick, and then tables.
  menu<puzzle> fastest();

  /// `instance` with the heuristic that was asked for, which may mean building tables.
  steered<puzzle> steer(const puzzle& instance, const table_options& options);

 private:
  class shelf;
  class escalation;

  const shared_flags& flags_;
  const puzzle_heuristic& heuristic_;
  std::unique_ptr<shelf> shelf_;
};

extern template class puzzle_guides<16>;
extern template class puzzle_guides<25>;

}  // namespace lodestar::cli
