#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/engine/depth_first/bounds.hpp>
#include <lodestar/engine/depth_first_walk.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <cstddef>
#include <list>

namespace lodestar::detail {

/// What is left of a depth-first pass, as several walks in the order in which one walk would do
/// their work. Threads always take the earliest, so together they expand nearly the nodes that a
/// serial search does, and meet the same goal in a fraction of its time.
template <problem P>
class walk_parts {
 public:
  using walk_type = depth_first_walk<P, cost_bound<P, false>>;

  struct alignas(cache_line) part {
    walk_type walk;
    std::size_t bytes = 0;  // when last counted: another thread may be growing the walk
    bool is_taken = false;
  };
  using handle = typename std::list<part>::iterator;

  /// Begins a search.
  void clear() {
    begin_pass();
    for (part& unused : spare_) unused.walk.clear();
    live_.front().walk.clear();
  }

  /// Drops every part, and gives one walk to start again from.
  walk_type& begin_pass() {
    spare_.splice(spare_.begin(), live_);
    return add_before(live_.end())->walk;
  }

  bool empty() const { return live_.empty(); }
  handle begin() { return live_.begin(); }
  handle end() { return live_.end(); }

  /// Takes the first half of the earliest free part, or all of it if a copy of its path would not
  /// fit in `room` bytes. Gives `end()` if no part is free.
  handle take(const P& p, std::size_t room) {
    auto taken = std::ranges::find(live_, false, &part::is_taken);
    if (taken == live_.end()) return taken;
    if (walk_type& whole = taken->walk; whole.waiting() > 1 && 2 * whole.bytes() <= room) {
      taken = add_before(taken);
      whole.hand_over(p, whole.waiting() / 2, taken->walk);
    }
    taken->is_taken = true;
    count_bytes(*taken);
    return taken;
  }

  void give_back(handle taken, bool is_finished) {
    taken->is_taken = false;
    count_bytes(*taken);
    if (is_finished) spare_.splice(spare_.begin(), live_, taken);
  }

  void move_to_front(handle which) { live_.splice(live_.begin(), live_, which); }

  /// The trail that has seen the lowest h.
  const trail<P>& lowest() const {
    const trail<P>* best = &(live_.empty() ? spare_ : live_).front().walk.path();
    for (const std::list<part>* parts : {&live_, &spare_}) {
      for (const part& each : *parts) {
        const trail<P>& path = each.walk.path();
        const bool has_lowest = !path.is_new_low(unbounded<heuristic_t<P>>);
        if (has_lowest && best->is_new_low(path.lowest_h())) best = &path;
      }
    }
    return *best;
  }

  cost_t<P> least_waiting() const {
    cost_t<P> least = unbounded<cost_t<P>>;
    for (const part& each : live_) least = (std::min)(least, each.walk.least_waiting());
    return least;
  }

  std::size_t bytes() const { return bytes_; }

 private:
  handle add_before(handle next) {
    if (spare_.empty()) spare_.emplace_back().walk.clear();
    const auto added = spare_.begin();
    added->is_taken = false;
    live_.splice(next, spare_, added);
    return added;
  }

  void count_bytes(part& which) {
    bytes_ -= which.bytes;
    bytes_ += which.bytes = which.walk.bytes();
  }

  std::list<part> live_;
  std::list<part> spare_;  // finished, and kept for their memory
  std::size_t bytes_ = 0;
};

}  // namespace lodestar::detail
