#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/parallel/team.hpp>

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

// Starting MPI, waiting on it, and ending it.
namespace lodestar::detail {

/// Where each process tells all the others that it is exiting. Null if the program runs MPI itself.
inline MPI_Comm& farewells() {
  static MPI_Comm channel = MPI_COMM_NULL;
  return channel;
}

/// The world rank of a member of `among` that is exiting, if there is one.
inline std::optional<int> departed_from(MPI_Comm among) {
  if (farewells() == MPI_COMM_NULL) return std::nullopt;
  MPI_Group members = MPI_GROUP_NULL;
  MPI_Group world = MPI_GROUP_NULL;
  MPI_Comm_group(among, &members);
  MPI_Comm_group(farewells(), &world);
  int count = 0;
  int rank = 0;
  int has_left = 0;
  MPI_Group_size(members, &count);
  for (int member = 0; member < count && has_left == 0; ++member) {
    MPI_Group_translate_ranks(members, 1, &member, world, &rank);
    if (rank != MPI_UNDEFINED) MPI_Iprobe(rank, 0, farewells(), &has_left, MPI_STATUS_IGNORE);
  }
  MPI_Group_free(&members);
  MPI_Group_free(&world);
  return has_left != 0 ? std::optional(rank) : std::nullopt;
}

/// MPI has no call that waits without spinning. This polls for a moment, and then sleeps for a
/// fraction of the time already waited, so a long wait costs little and a short one ends promptly.
class backoff {
 public:
  void reset() { since_.reset(); }

  /// If a member of `among` has exited, the wait may never end, and so the job does.
  void pause(MPI_Comm among) {
    const clock::time_point now = clock::now();
    if (!since_) {
      since_ = last_look_ = now;
      departed_ = nobody;
    }
    if (now - last_look_ > (departed_ != nobody ? grace : std::chrono::seconds(1))) {
      if (departed_ != nobody) abort_job();
      departed_ = departed_from(among).value_or(nobody);
      last_look_ = now;
    }
    const clock::duration waited = now - *since_;
    if (waited < std::chrono::microseconds(20)) return;
    std::this_thread::sleep_for(std::min<clock::duration>(waited / 4, heartbeat));
  }

 private:
  using clock = std::chrono::steady_clock;
  /// It may have done its part first, and then the rest is on its way.
  static constexpr std::chrono::seconds grace{4};
  static constexpr int nobody = -1;

  void abort_job() const {
    static_cast<void>(std::fprintf(
        stderr, "lodestar: rank %d has exited, and others are waiting for it\n", departed_));
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
  }

  std::optional<clock::time_point> since_;
  clock::time_point last_look_;
  int departed_ = nobody;
};

inline bool is_complete(MPI_Request& request) {
  int done = 0;
  MPI_Test(&request, &done, MPI_STATUS_IGNORE);
  return done != 0;
}

/// Starts an operation with `begin(&request)`, and sleeps until it is complete. It needs every
/// member of `among`.
inline void await(MPI_Comm among, std::invocable<MPI_Request*> auto begin) {
  MPI_Request request = MPI_REQUEST_NULL;
  begin(&request);
  for (backoff idle; !is_complete(request);) idle.pause(among);
}

inline int mpi_count(std::size_t bytes) {
  if (bytes > (std::numeric_limits<int>::max)()) fail(std::length_error("a message exceeds 2 GiB"));
  return static_cast<int>(bytes);
}

inline bool mpi_has_ended() {
  int ended = 0;
  MPI_Finalized(&ended);
  return ended != 0;
}

/// Says farewell to every process, and ends MPI once they all have.
inline void end_mpi() {
  if (mpi_has_ended()) return;
  MPI_Comm channel = std::exchange(farewells(), MPI_COMM_NULL);
  int size = 0;
  MPI_Comm_size(channel, &size);
  std::vector<MPI_Request> requests;
  for (int rank = 0; rank < size; ++rank) {
    MPI_Isend(nullptr, 0, MPI_BYTE, rank, 0, channel, &requests.emplace_back());
    MPI_Irecv(nullptr, 0, MPI_BYTE, rank, 0, channel, &requests.emplace_back());
  }
  for (MPI_Request each : requests) await(channel, [&](MPI_Request* request) { *request = each; });
  MPI_Comm_free(&channel);
  MPI_Finalize();
}

/// Starts MPI unless the program has, and then also ends it at exit. Throws if the level of thread
/// support that MPI gave does not let this thread call it.
inline void use_mpi() {
  int started = 0;
  int level = 0;
  MPI_Initialized(&started);
  if (started == 0) {
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &level);
    MPI_Comm_dup(MPI_COMM_WORLD, &farewells());
    static_cast<void>(std::atexit(end_mpi));
    if (level < MPI_THREAD_FUNNELED) fail(std::runtime_error("this MPI does not support threads"));
  }
  int is_main = 0;
  MPI_Query_thread(&level);
  MPI_Is_thread_main(&is_main);
  if (is_main == 0 && level < MPI_THREAD_SERIALIZED) {
    fail(std::runtime_error(
        "only the thread that started MPI may use it; start it with MPI_THREAD_SERIALIZED"));
  }
}

}  // namespace lodestar::detail
