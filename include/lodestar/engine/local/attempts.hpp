#pragma once

#include <lodestar/core/cost.hpp>

#include <cstddef>
#include <cstdint>

// A local search is a number of attempts, each from the start.
namespace lodestar {

/// What a local search does when it is stuck at its last start: `count` more attempts, each from
/// the end of a random walk of `walk_length` steps from a start.
struct restart_plan {
  std::size_t count = 0;
  std::size_t walk_length = 0;
  std::uint64_t seed = 0;
};

/// An attempt's share of the timeout of `optimize`, in seconds.
struct time_slot {
  double begin = 0;
  double length = unbounded<double>;

  bool is_endless() const { return length == unbounded<double>; }
  /// From 0 to 1, at the time `now`.
  double used(double now) const { return now - begin < length ? (now - begin) / length : 1; }
};

namespace detail {

/// The rule that leads away from a start before a restart.
struct random_walk {
  std::size_t steps_left = 0;

  bool step(auto& around) { return around.choose_at_random() && --steps_left != 0; }
};

}  // namespace detail
}  // namespace lodestar
