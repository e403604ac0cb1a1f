#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/attempt.hpp>
#include <lodestar/detail/process_memory.hpp>
#include <lodestar/parallel/mpi_group.hpp>
#include <lodestar/parallel/mpi_wire.hpp>
#include <lodestar/parallel/transport.hpp>

#include <mpi.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// Strings of bytes between processes. No call blocks, except `drain`.
class mpi_mail {
 public:
  void send(const mpi_group& group, unsigned to, std::string bytes) {
    const int count = mpi_count(bytes.size());
    parcel& sent = outgoing_.emplace_back(parcel{std::move(bytes)});
    MPI_Isend(sent.bytes.data(), count, MPI_BYTE, static_cast<int>(to), 0, group.channel(),
              &sent.request);
    ++balance_;
  }

  std::optional<std::string> receive(const mpi_group& group) {
    while (!outgoing_.empty() && is_complete(outgoing_.front().request)) outgoing_.pop_front();
    while (begin_receiving(group)) continue;
    if (incoming_.empty() || !is_complete(incoming_.front().request)) return std::nullopt;
    std::string bytes = std::move(incoming_.front().bytes);
    incoming_.pop_front();
    --balance_;
    return bytes;
  }

  /// With every other process, throws away whatever is still in flight.
  void drain(const mpi_group& group) {
    do {
      while (receive(group)) continue;
    } while (group.combine(balance_, MPI_SUM) != 0);
    for (parcel& sent : outgoing_)
      await(group.channel(), [&](MPI_Request* request) { *request = sent.request; });
    outgoing_.clear();
  }

 private:
  struct parcel {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  bool begin_receiving(const mpi_group& group) {
    int has_come = 0;
    int count = 0;
    MPI_Status envelope;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, group.channel(), &has_come, &envelope);
    if (has_come == 0) return false;
    MPI_Get_count(&envelope, MPI_BYTE, &count);
    parcel& due =
        incoming_.emplace_back(parcel{std::string(static_cast<std::size_t>(count), '\0')});
    MPI_Irecv(due.bytes.data(), count, MPI_BYTE, envelope.MPI_SOURCE, 0, group.channel(),
              &due.request);
    return true;
  }

  std::list<parcel> outgoing_;  // lists, since MPI holds the addresses
  std::list<parcel> incoming_;
  std::int64_t balance_ = 0;  // sent less received
};

/// A sum of reports over all processes, which goes on while they work.
template <reducible Report>
class mpi_reduction {
 public:
  mpi_reduction() {
    MPI_Type_contiguous(sizeof(Report), MPI_BYTE, &type_);
    MPI_Type_commit(&type_);
    MPI_Op_create(add, /*commute=*/1, &operation_);
  }
  mpi_reduction(const mpi_reduction&) = delete;
  mpi_reduction& operator=(const mpi_reduction&) = delete;
  ~mpi_reduction() {
    if (mpi_has_ended()) return;
    MPI_Op_free(&operation_);
    MPI_Type_free(&type_);
  }

  void post(const mpi_group& group, const Report& report) {
    sum_ = report;
    MPI_Iallreduce(MPI_IN_PLACE, &sum_, 1, type_, operation_, group.channel(), &request_);
  }

  std::optional<Report> total() {
    return is_complete(request_) ? std::optional(sum_) : std::nullopt;
  }

 private:
  // It copies, since MPI's buffers need not be aligned.
  static void add(void* parts, void* sums, int* count, MPI_Datatype* /*type*/) {
    for (std::size_t at = 0; at < static_cast<std::size_t>(*count); ++at) {
      Report part;
      Report sum;
      std::memcpy(&part, static_cast<char*>(parts) + at * sizeof part, sizeof part);
      std::memcpy(&sum, static_cast<char*>(sums) + at * sizeof sum, sizeof sum);
      sum.add(part);
      std::memcpy(static_cast<char*>(sums) + at * sizeof sum, &sum, sizeof sum);
    }
  }

  Report sum_;
  MPI_Datatype type_ = MPI_DATATYPE_NULL;
  MPI_Op operation_ = MPI_OP_NULL;
  MPI_Request request_ = MPI_REQUEST_NULL;
};

}  // namespace detail

/// The transport between MPI processes, each of which is one worker.
template <problem P, std::movable Batch, reducible Report>
class mpi_transport {
  using state = state_t<P>;
  using message = typename Batch::message;
  using kept = decltype(message::child);

 public:
  explicit mpi_transport(MPI_Comm among)
      : group_(std::make_unique<mpi_group>(among)),
        snapshot_(std::make_unique<detail::mpi_reduction<Report>>()),
        neighbours_(group_->on_this_machine()) {}

  unsigned size() const { return group_->size(); }
  bool is_local(unsigned worker) const { return worker == group_->rank(); }

  void send(unsigned /*me*/, unsigned to, const Batch& batch) {
    mail_.send(*group_, to, detail::wire::pack<kept>(batch.messages));
  }

  std::optional<Batch> receive(unsigned /*me*/) {
    const std::optional<std::string> bytes = mail_.receive(*group_);
    if (!bytes) return std::nullopt;
    idle_.reset();
    Batch batch;
    batch.messages = detail::wire::unpack(*bytes, blank_message(), &batch.arena);
    return batch;
  }

  void post(unsigned /*me*/, const Report& report) {
    idle_.reset();
    snapshot_->post(*group_, report);
  }

  std::optional<Report> total(unsigned /*me*/) { return snapshot_->total(); }
  void wait(unsigned /*me*/) { idle_.pause(group_->channel()); }

  void open(const P& p, unsigned /*workers*/) {
    detail::use_mpi();
    std::uint64_t hash = 0;
    group_->together([&] {
      hash = fingerprint_of(p);
      for_each_start(p, [&](const state& s) {
        blank_ = s;
        if constexpr (hashable_problem<P>) hash += hash_of(p, s);
      });
    });
    const auto own = static_cast<std::int64_t>(hash);
    detail::require(group_->combine(own, MPI_MIN) == group_->combine(own, MPI_MAX),
                    "the ranks have different problems, or states that hold addresses");
  }

  void run(const std::function<void(unsigned)>& work, const std::function<void(unsigned)>& resign) {
    detail::use_mpi();
    const std::exception_ptr failure = detail::attempt([&] { work(group_->rank()); });
    if (failure) resign(group_->rank());
    mail_.drain(*group_);
    group_->share_failure(failure);
  }

  std::vector<state> fetch(unsigned from, const std::function<std::vector<state>()>& make) {
    std::string bytes;
    std::vector<state> states;
    group_->together([&] { bytes = is_local(from) ? detail::wire::pack<state>(make()) : ""; });
    bytes = group_->broadcast(from, std::move(bytes));
    group_->together([&] { states = detail::wire::unpack<state>(bytes, *blank_); });
    return states;
  }

  /// The limit is each process's own. With none, those on one machine divide its memory, since
  /// many that grow at once could exhaust it before they noticed each other.
  std::size_t memory_each(std::size_t limit) const {
    if (limit != unbounded<std::size_t> || neighbours_ == 1) return limit;
    return detail::clamp_to<std::size_t>(memory_at_first_ / 4 * 3 / neighbours_);
  }

 private:
  message blank_message() const {
    if constexpr (std::same_as<kept, state>) {
      return {*blank_, *blank_, {}, {}};
    } else {
      return {};
    }
  }

  std::unique_ptr<mpi_group> group_;
  std::unique_ptr<detail::mpi_reduction<Report>> snapshot_;
  detail::mpi_mail mail_;
  detail::backoff idle_;
  std::optional<state> blank_;
  unsigned neighbours_;
  std::uint64_t memory_at_first_ = detail::process_ceiling().resident;
};

}  // namespace lodestar
