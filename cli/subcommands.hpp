#pragma once

#include "shell/command.hpp"

// Each is defined in the folder of its name.
namespace lodestar::cli {

subcommand graph_subcommand();
subcommand grid_subcommand();
subcommand hanoi_subcommand();
subcommand jugs_subcommand();
subcommand puzzle_subcommand();
subcommand schedule_subcommand();
subcommand tsp_subcommand();

}  // namespace lodestar::cli
