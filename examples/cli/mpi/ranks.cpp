// mpirun -n 4 lodestar-mpi puzzle 806547231 --goal 012345678
//
// Every process runs the whole command. The first one speaks for all.

#include <lodestar/parallel/mpi_group.hpp>

#include <chrono>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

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

/// Whether every process gets here within `patience`.
bool all_arrive(const lodestar::mpi_group& group, steady_clock::duration patience) {
  const steady_clock::time_point began = steady_clock::now();
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Ibarrier(group.channel(), &request);
  for (lodestar::detail::backoff idle; !lodestar::detail::is_complete(request);
       idle.pause(group.channel())) {
    if (steady_clock::now() - began > patience) return false;
  }
  return true;
}

/// This process's part in the job, from before the shell's `main` until after it.
class membership {
 public:
  membership() {
    if (group_.rank() == 0) return;
    output_.emplace(std::cout);
    errors_.emplace(std::cerr);
  }
  membership(const membership&) = delete;
  membership& operator=(const membership&) = delete;

  /// A process may fail alone, as when its machine lacks the file. The rest would wait for ever.
  ~membership() {
    const std::string complaint = errors_ ? errors_->text() : "";
    errors_.reset();
    // The first process may be held up by whatever reads its output.
    const bool may_have_failed = group_.rank() == 0 || !complaint.empty();
    if (all_arrive(group_, may_have_failed ? 5s : steady_clock::duration::max())) return;
    std::cerr << complaint + "lodestar: rank " + std::to_string(group_.rank()) +
                     " has stopped alone\n";
    constexpr int bad_input = 2;
    MPI_Abort(MPI_COMM_WORLD, bad_input);
  }

 private:
  lodestar::mpi_group group_;
  std::optional<captured> output_;
  std::optional<captured> errors_;
};

const membership job;

}  // namespace
