#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/engine/depth_first/bounds.hpp>
#include <lodestar/engine/depth_first_walk.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>

#include <concepts>
#include <cstddef>

namespace lodestar {

template <class Algorithm>
concept depth_range = requires(const Algorithm& algorithm) {
  { algorithm.first_depth() } -> std::convertible_to<std::size_t>;
  { algorithm.max_depth } -> std::convertible_to<std::size_t>;
};

/// Depth-first passes, to each depth from the algorithm's `first_depth()` to its `max_depth`.
template <problem P>
class depth_bounded_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this algorithm counts steps, and this problem's jump over states. Use "
                "idastar, or a problem of single steps such as grid.");

 public:
  static constexpr bool trusts_heuristic = false;

  explicit depth_bounded_search(const depth_range auto& algorithm)
      : first_depth_(algorithm.first_depth()), max_depth_(algorithm.max_depth) {}

  void start(const P& p) {
    walk_.clear();
    returned_.clear();
    fewest_steps_ = 0;
    begin_pass(p, first_depth_);
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    found.status = advance(p, effort, observer);
    effort.record_bytes(walk_.bytes());
    if constexpr (!has_costs<P>) found.lower_bound = detail::clamp_to<cost_t<P>>(fewest_steps_);
    if (found.status == status::solved) {
      found.path = walk_.path().states();
      price_path(p, found);
      notify::solution(observer, p, found, effort);
    } else {
      found.partial = walk_.path().way_to_lowest(effort);
    }
    return found;
  }

 private:
  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    findings& met = walk_.met();
    for (;;) {
      const walk_stop stop = walk_.advance(p, effort, observer);
      if (stop == walk_stop::limit) return effort.reason();
      if (stop == walk_stop::goal) {
        if (!returned_.add(p, walk_.path().back().state_at)) continue;
        met.solved = true;
        return status::solved;
      }
      const depth_bound<P> ended = walk_.bound();
      if (!ended.hid_states || met.invalid) return met.final_status();
      if (!met.solved) fewest_steps_ = ended.limit + 1;
      if (ended.limit >= max_depth_) return status::cutoff;
      notify::restart(observer, p);
      begin_pass(p, ended.limit + 1);
    }
  }

  void begin_pass(const P& p, std::size_t depth) {
    // Deepening from 0 toward a goal that exists ends on a shortest path, which has no cycle.
    const bool is_sure = has_solvable<P> && first_depth_ == 0 && !walk_.met().solved &&
                         max_depth_ == unbounded<std::size_t>;
    walk_.begin_pass({.limit = depth, .is_exact = !is_sure}, !is_sure);
    walk_.add_starts(p);
  }

  depth_first_walk<P, depth_bound<P>> walk_;
  returned_goals<P> returned_;
  std::size_t first_depth_;
  std::size_t max_depth_;
  std::size_t fewest_steps_ = 0;
};

}  // namespace lodestar
