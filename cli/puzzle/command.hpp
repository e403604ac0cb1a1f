#pragma once

#include "puzzle/guides.hpp"
#include "shell/command.hpp"

#include <cstddef>

namespace lodestar::cli {

/// Gives the algorithms for `count` boards of `cells` cells.
template <std::size_t MaxCells>
using puzzle_menu_maker = menu<sliding_puzzle<MaxCells>> (*)(const shared_flags& flags,
                                                             puzzle_guides<MaxCells>& guides,
                                                             int cells, std::size_t count);

struct puzzle_menus {
  puzzle_menu_maker<16> up_to_16;
  puzzle_menu_maker<25> up_to_25;
};

/// The subcommand with these algorithms.
subcommand puzzle_subcommand(const puzzle_menus& menus);

}  // namespace lodestar::cli
