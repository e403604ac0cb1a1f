#pragma once

#include <lodestar/detail/attempt.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/parallel/mpi_runtime.hpp>

#include <mpi.h>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>

namespace lodestar {

/// This process's number, from 0. It starts MPI if need be.
inline unsigned mpi_rank(MPI_Comm among = MPI_COMM_WORLD) {
  detail::use_mpi();
  int rank = 0;
  MPI_Comm_rank(among, &rank);
  return static_cast<unsigned>(rank);
}

/// The number of processes. It starts MPI if need be.
inline unsigned mpi_size(MPI_Comm among = MPI_COMM_WORLD) {
  detail::use_mpi();
  int size = 0;
  MPI_Comm_size(among, &size);
  return static_cast<unsigned>(size);
}

/// The processes of a communicator, on a channel of their own. All of them must make it, and call
/// its members, in the same order. An error in MPI itself ends the job.
class mpi_group {
 public:
  explicit mpi_group(MPI_Comm among = MPI_COMM_WORLD)
      : rank_(mpi_rank(among)), size_(mpi_size(among)) {
    detail::await(among, [&](MPI_Request* request) { MPI_Comm_idup(among, &channel_, request); });
    MPI_Comm_set_errhandler(channel_, MPI_ERRORS_ARE_FATAL);
  }
  mpi_group(const mpi_group&) = delete;
  mpi_group& operator=(const mpi_group&) = delete;
  ~mpi_group() {
    if (!detail::mpi_has_ended()) MPI_Comm_free(&channel_);
  }

  unsigned rank() const { return rank_; }
  unsigned size() const { return size_; }
  MPI_Comm channel() const { return channel_; }

  /// `value` combined over all processes by `operation`, such as `MPI_SUM`.
  std::int64_t combine(std::int64_t value, MPI_Op operation) const {
    detail::await(channel_, [&](MPI_Request* request) {
      MPI_Iallreduce(MPI_IN_PLACE, &value, 1, MPI_INT64_T, operation, channel_, request);
    });
    return value;
  }

  /// The `bytes` of process `from`.
  std::string broadcast(unsigned from, std::string bytes) const {
    const auto own_size = static_cast<std::int64_t>(rank_ == from ? bytes.size() : 0);
    bytes.resize(static_cast<std::size_t>(combine(own_size, MPI_SUM)));
    const int count = detail::mpi_count(bytes.size());
    detail::await(channel_, [&](MPI_Request* request) {
      MPI_Ibcast(bytes.data(), count, MPI_BYTE, static_cast<int>(from), channel_, request);
    });
    return bytes;
  }

  /// If any process has a `failure`, every one throws: its own exception, or else a
  /// `std::runtime_error` with the rank and message of the first.
  void share_failure(const std::exception_ptr& failure) const {
    const auto first = static_cast<unsigned>(combine(failure ? rank_ : size_, MPI_MIN));
    if (first == size_) return;
    const std::string cause = broadcast(first, failure ? detail::message_of(failure) : "");
    if (failure) std::rethrow_exception(failure);
    detail::fail(std::runtime_error("rank " + std::to_string(first) + ": " + cause));
  }

  /// Calls `action`. If it throws in any process it throws in all, so that none is left waiting.
  void together(std::invocable auto action) const { share_failure(detail::attempt(action)); }

  /// Whether every process gets here within `patience`. If not, the job can only be aborted.
  bool all_arrive(std::chrono::duration<double> patience) const {
    const auto began = std::chrono::steady_clock::now();
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Ibarrier(channel_, &request);
    for (detail::backoff idle; !detail::is_complete(request); idle.pause(channel_)) {
      if (std::chrono::steady_clock::now() - began > patience) return false;
    }
    return true;
  }

  /// How many of the processes run on this one's machine.
  unsigned on_this_machine() const {
    MPI_Comm neighbours = MPI_COMM_NULL;
    MPI_Comm_split_type(channel_, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &neighbours);
    const unsigned count = mpi_size(neighbours);
    MPI_Comm_free(&neighbours);
    return count;
  }

 private:
  unsigned rank_;
  unsigned size_;
  MPI_Comm channel_ = MPI_COMM_NULL;
};

}  // namespace lodestar
