#pragma once

#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <cstddef>
#include <list>

namespace lodestar::detail {

/// What is left of a depth-first pass, as several walks in the order in which one walk would do
/// their work. Threads always take the earliest, so together they expand nearly the nodes that a
/// serial search does, and meet the same goal in a fraction of its time.
template <problem P>
class pass_parts {
 public:
  struct alignas(cache_line) part : threshold_pass<P> {
    std::size_t counted = 0;  // bytes, when last counted: another thread may be growing the walk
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
  part& begin_pass() {
    spare_.splice(spare_.begin(), live_);
    return *add_before(live_.end());
  }

  bool empty() const { return live_.empty(); }
  handle begin() { return live_.begin(); }
  handle end() { return live_.end(); }

  /// Takes the first half of the earliest free part, or all of it if a copy of its path would not
  /// fit in `room` bytes. Gives `end()` if no part is free.
  handle take(const P& p, std::size_t room) {
    auto taken = std::ranges::find(live_, false, &part::is_taken);
    if (taken == live_.end()) return taken;
    if (part& whole = *taken; whole.walk.open_count() > 1 && 2 * whole.bytes() <= room) {
      taken = add_before(taken);
      taken->bound = whole.bound;
      whole.walk.hand_over(p, whole.walk.open_count() / 2, taken->walk);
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
        if (best->is_new_low(each.walk.path().lowest_h())) best = &each.walk.path();
      }
    }
    return *best;
  }

  cost_t<P> least_open() const {
    cost_t<P> least = unbounded<cost_t<P>>;
    for (const part& each : live_) least = (std::min)(least, each.walk.least_open());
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
    bytes_ -= which.counted;
    bytes_ += which.counted = which.bytes();
  }

  std::list<part> live_;
  std::list<part> spare_;  // finished, and kept for their memory
  std::size_t bytes_ = 0;
};

}  // namespace lodestar::detail
