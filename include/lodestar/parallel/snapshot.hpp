#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/core/status.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <tuple>

namespace lodestar {

/// What the workers of a hash-distributed search have sent, and how evenly they shared the work.
struct traffic {
  std::uint64_t batches = 0;
  std::uint64_t states = 0;         ///< children in those batches
  std::uint64_t most_expanded = 0;  ///< by any one worker
  std::size_t most_bytes = 0;       ///< held by any one worker

  void add(const traffic& other) {
    batches += other.batches;
    states += other.states;
    most_expanded = (std::max)(most_expanded, other.most_expanded);
    most_bytes = (std::max)(most_bytes, other.most_bytes);
  }
};

namespace detail {

/// The least of the workers' values, if any has one, and whose it is.
template <arithmetic Value>
struct least_of {
  static constexpr unsigned nobody = (std::numeric_limits<unsigned>::max)();

  Value value = unbounded<Value>;
  unsigned worker = nobody;

  explicit operator bool() const { return worker != nobody; }

  void add(const least_of& other) {
    if (std::tie(other.value, other.worker) < std::tie(value, worker)) *this = other;
  }
};

/// How one worker stands or, added up, how the search does. Workers take one snapshot after another
/// while they work, and every decision to stop is made from a total that all of them see.
template <problem P>
struct snapshot {
  least_of<cost_t<P>> floor;        ///< the g + h of nodes still to be expanded
  least_of<cost_t<P>> goal;         ///< the g of goals met and not yet returned
  least_of<heuristic_t<P>> lowest;  ///< the h of all nodes
  traffic sent;
  std::uint64_t received = 0;  ///< batches
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  std::uint64_t reopened = 0;
  std::size_t peak_bytes = 0;
  /// A limit or `invalid_cost` that halts every worker; `solved` for none.
  status halt = status::solved;
  /// The worker promises to send and expand nothing until it has this snapshot's total.
  bool rests = true;
  bool overflowed = false;
  bool failed = false;  ///< by an exception

  void add(const snapshot& other) {
    floor.add(other.floor);
    goal.add(other.goal);
    lowest.add(other.lowest);
    sent.add(other.sent);
    received += other.received;
    expanded += other.expanded;
    generated += other.generated;
    reopened += other.reopened;
    peak_bytes += other.peak_bytes;
    halt = (std::max)(halt, other.halt);
    rests = rests && other.rests;
    overflowed = overflowed || other.overflowed;
    failed = failed || other.failed;
  }

  bool halts() const { return halt != status::solved; }

  /// Whether the total is an exact picture. Reports are made at different times, but if all rest,
  /// `sent` is final; and if as many batches had arrived by then, no report has missed one.
  bool is_still() const { return rests && sent.batches == received; }

  /// The dearest g + h within `ceiling` that could lead to a better goal, if any could.
  std::optional<cost_t<P>> most_wanted(cost_t<P> ceiling) const {
    return goal ? cost_limit(goal.value).below<cost_t<P>>() : ceiling;
  }

  bool has_work(cost_t<P> ceiling) const { return floor && floor.value <= most_wanted(ceiling); }

  /// Whether the run is over.
  bool is_final(cost_t<P> ceiling) const {
    return failed || (is_still() && (halts() || !has_work(ceiling)));
  }

  /// Copies the counts into `stats`.
  void count_into(statistics& stats) const {
    stats.expanded = expanded;
    stats.generated = generated;
    stats.reopened = reopened;
    stats.peak_bytes = (std::max)(stats.peak_bytes, peak_bytes);
  }
};

}  // namespace detail
}  // namespace lodestar
