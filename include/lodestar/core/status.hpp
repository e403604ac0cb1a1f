#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string_view>

namespace lodestar {

/// Why a run ended.
enum class status : std::uint8_t {
  solved,           ///< the algorithm finished, with a path
  no_solution,      ///< proved: every reachable state was ruled out
  exhausted,        ///< no further goal, after one was returned
  cutoff,           ///< a bound on depth, cost or width hid some states
  local_optimum,    ///< a local search has no better move
  expansion_limit,  ///< this and the next three are limits: the search can go on
  memory_limit,
  time_limit,
  cancelled,
  invalid_cost,   ///< a negative step (to maximise, declare a `reward_type`), or a NaN
  cost_overflow,  ///< no goal is within what the cost type can hold
  invalid_delta,  ///< a problem's `delta` disagrees with its `objective`
};

/// Whether a limit stopped the run, so that running again goes on.
constexpr bool is_limit(status s) { return s >= status::expansion_limit && s <= status::cancelled; }

constexpr std::string_view to_string(status s) {
  switch (s) {
    case status::solved:
      return "solved";
    case status::no_solution:
      return "no_solution";
    case status::exhausted:
      return "exhausted";
    case status::cutoff:
      return "cutoff";
    case status::local_optimum:
      return "local_optimum";
    case status::expansion_limit:
      return "expansion_limit";
    case status::memory_limit:
      return "memory_limit";
    case status::time_limit:
      return "time_limit";
    case status::cancelled:
      return "cancelled";
    case status::invalid_cost:
      return "invalid_cost";
    case status::cost_overflow:
      return "cost_overflow";
    case status::invalid_delta:
      return "invalid_delta";
  }
  return "unknown";
}

// A template, so that only those who print pay for compiling <ostream>.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, status s) {
  return out << to_string(s).data();  // NOLINT(*-stringview-data-usage): the names are literals
}

namespace detail {

/// Whether a search stopped with nodes still to expand: at a limit, or at a cost it cannot use.
constexpr bool is_halt(status why) { return is_limit(why) || why == status::invalid_cost; }

}  // namespace detail
}  // namespace lodestar
