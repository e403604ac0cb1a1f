// The puzzle subcommand alone, which `./dev demo` builds in a fraction of the time.

#include "subcommands.hpp"

int main(int argc, char** argv) {
  return lodestar::cli::run_program(argc, argv, {lodestar::cli::puzzle_subcommand()});
}
