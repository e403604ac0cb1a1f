#pragma once

#include "puzzle/command.hpp"
#include "puzzle/file.hpp"
#include "shell/search.hpp"

#include <lodestar/problems/sliding_puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <span>
#include <sstream>
#include <string>
#include <vector>

namespace lodestar::cli {

/// Boards side by side, each under the move that led to it, and then the moves alone.
std::string draw_boards(const step_list& boards);

/// How `puzzle`, which must outlive the view, is shown.
template <std::size_t MaxCells>
view<sliding_puzzle<MaxCells>> view_of(const sliding_puzzle<MaxCells>& puzzle, std::string name) {
  using problem_type = sliding_puzzle<MaxCells>;
  const auto boards = [&puzzle](const result<problem_type>& found) {
    return steps_of<problem_type>(found,
                                  [&puzzle](const board<MaxCells>& s) { return puzzle.draw(s); });
  };
  return {.state = [](const board<MaxCells>& s) { return list_of(s.numbers()); },
          .name =
              [&puzzle](const board<MaxCells>& s) {
                return puzzle.cells() > 10 ? to_text(list_of(s.numbers()))
                                           : (std::ostringstream() << s).str();
              },
          .picture =
              [=, &puzzle](const result<problem_type>& found) {
                if (puzzle.solvable()) return draw_boards(boards(found));
                return puzzle.draw(puzzle.start()) +
                       "Half of all boards cannot reach a given goal, and this is one of them.\n";
              },
          .svg = [=](const result<problem_type>& found) { return draw_steps(boards(found)); },
          .instance = std::move(name)};
}

/// Solves `tasks`, none of which has more than `MaxCells` cells.
template <std::size_t MaxCells>
void solve_puzzles(session& current, std::span<const puzzle_task> tasks,
                   const puzzle_heuristic& heuristic, puzzle_menu_maker<MaxCells> make_menu) {
  using puzzle = sliding_puzzle<MaxCells>;
  puzzle_guides<MaxCells> guides(current.flags, heuristic);
  const auto pose = [&](std::size_t index) {
    return puzzle(tasks[index].layout, heuristic.plain());
  };
  const auto show = [&](std::size_t index, const puzzle& posed) {
    return view_of(posed, tasks[index].name);
  };
  const auto check_length = [&](std::size_t index, const result<puzzle>& found) {
    const puzzle_task& task = tasks[index];
    if (task.length && (!task.layout.solvable() || found.lower_bound > *task.length ||
                        (found && found.cost < *task.length))) {
      std::cerr << "lodestar: the file gives " << *task.length << " moves for " << task.name
                << "; was that for another --goal?\n";
    }
  };
  search solve(current,
               make_menu(current.flags, guides, tasks.front().layout.cells(), tasks.size()));
  solve.all(tasks.size(), pose, show, check_length);
}

}  // namespace lodestar::cli
