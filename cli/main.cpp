#include "subcommands.hpp"

int main(int argc, char** argv) {
  using namespace lodestar::cli;
  return run_program(argc, argv,
                     {graph_subcommand(), grid_subcommand(), hanoi_subcommand(), jugs_subcommand(),
                      puzzle_subcommand(), schedule_subcommand(), tsp_subcommand()});
}
