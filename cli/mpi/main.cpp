// mpirun -n 4 lodestar-mpi puzzle 806547231 --goal 012345678
//
// Every process runs the whole command. The first one speaks for all.

#include "puzzle/command.hpp"
#include "shell/offers.hpp"

#include <lodestar/parallel/distributed_astar.hpp>

#include <chrono>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace lodestar::cli {
namespace {

/// Keeps what is written to a stream, for as long as it lives.
class captured {
 public:
  explicit captured(std::ostream& stream) : stream_(stream), original_(stream.rdbuf(&text_)) {}
  captured(const captured&) = delete;
  captured& operator=(const captured&) = delete;
  ~captured() { stream_.rdbuf(original_); }

  std::string text() const { return text_.str(); }

 private:
  std::stringbuf text_;
  std::ostream& stream_;
  std::streambuf* original_;
};

void print_traffic(const traffic& all) {
  std::cerr << "ranks: " << mpi_size() << "; sent " << all.states << " states in " << all.batches
            << " batches; the most on one rank: " << all.most_expanded << " expanded, "
            << all.most_bytes / 1024 << " KiB\n";
}

template <std::size_t MaxCells>
menu<sliding_puzzle<MaxCells>> distributed_menu(const shared_flags& flags,
                                                puzzle_guides<MaxCells>& guides, int /*cells*/,
                                                std::size_t count) {
  require(flags.threads.value_or(1) == 1, "--threads is not offered here; start more ranks");
  require(!flags.trace, "--trace is not offered here");
  require(guides.heuristic().is_plain(), "--heuristic must be manhattan or misplaced here");

  auto algorithm = within_max_cost<distributed_astar<>>(flags);
  if (mpi_rank() == 0 && !flags.json && count == 1) algorithm.on_traffic = print_traffic;
  menu<sliding_puzzle<MaxCells>> algorithms;
  algorithms.template offer<false>({"distributed_astar"}, algorithm);
  return algorithms;
}

int run_rank(int argc, char** argv) {
  const mpi_group group;
  std::optional<captured> output, errors;
  if (group.rank() != 0) {
    output.emplace(std::cout);
    errors.emplace(std::cerr);
  }
  const int exit_status =
      run_program(argc, argv, {puzzle_subcommand({distributed_menu<16>, distributed_menu<25>})});

  // A process may fail alone, as when its machine lacks the file. The rest would wait for ever.
  const std::string complaint = errors ? errors->text() : "";
  errors.reset();
  // The first process may be held up by whatever reads its output.
  const bool may_have_failed = group.rank() == 0 || !complaint.empty();
  if (group.all_arrive(std::chrono::duration<double>(may_have_failed ? 5 : unbounded<double>))) {
    return exit_status;
  }
  std::cerr << complaint + "lodestar: rank " + std::to_string(group.rank()) +
                   " has stopped alone\n";
  constexpr int bad_input = 2;
  return MPI_Abort(MPI_COMM_WORLD, bad_input);
}

}  // namespace
}  // namespace lodestar::cli

int main(int argc, char** argv) { return lodestar::cli::run_rank(argc, argv); }
