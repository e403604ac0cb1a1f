#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/engine/depth_first_walk.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/parallel/locked_observer.hpp>
#include <lodestar/parallel/team.hpp>
#include <lodestar/parallel/walk_parts.hpp>

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>

namespace lodestar::detail {

/// Stands in for a `depth_first_walk`, and shares each pass among threads. A thread takes a part of
/// the pass, walks it for one short turn, and gives back what is left.
template <problem P>
class shared_walk {
  using cost = cost_t<P>;
  using bound_type = cost_bound<P, false>;
  using handle = typename walk_parts<P>::handle;

 public:
  shared_walk(unsigned threads, std::uint64_t grain) : threads_(threads), grain_(grain) {}

  void clear() {
    parts_.clear();
    goal_.reset();
    met_ = {};
  }

  void begin_pass(const bound_type& bound, bool check_cycles) {
    parts_.begin_pass().begin_pass(bound_ = bound, check_cycles);
    goal_.reset();
  }

  void add_starts(const P& p) {
    parts_.begin()->walk.add_starts(p);
    learn_from(parts_.begin());
  }

  template <observer_of<P> Observer>
  walk_stop advance(const P& p, budget& effort, Observer& observer, std::uint64_t patience) {
    // Only this part stands at a node, which `tighten` would drop. So it has the first turn.
    if (goal_) parts_.move_to_front(*std::exchange(goal_, std::nullopt));
    shift now{.effort = &effort, .patience = patience};
    const auto work = [&](unsigned member, std::uint64_t turns) {
      auto watcher = share_observer<P>(observer, now.mutex);
      take_turns(p, now, watcher, member == 0, turns);
    };
    work(0, 1);  // a short pass starts no threads
    if (!now.stop) {
      run_team(
          threads_, [&](unsigned member) { work(member, unbounded<std::uint64_t>); },
          [&](unsigned /*member*/) {
            const std::scoped_lock lock(now.mutex);
            now.end(walk_stop::limit);
          });
    }
    return *now.stop;
  }

  void tighten(cost limit) {
    bound_.limit = limit;
    for (auto part = parts_.begin(); part != parts_.end(); ++part) {
      part->walk.tighten(limit);
      learn_from(part);
    }
  }

  /// After `walk_stop::goal`, the way there; otherwise the trail that has seen the lowest h.
  const trail<P>& path() const { return goal_ ? (*goal_)->walk.path() : parts_.lowest(); }

  cost least_waiting() const { return parts_.least_waiting(); }
  const bound_type& bound() const { return bound_; }
  findings& met() { return met_; }
  std::size_t bytes() const { return parts_.bytes(); }

 private:
  /// What the threads share during one `advance`. Its mutex guards this walk's members too.
  struct shift {
    budget* effort;
    std::uint64_t patience;
    std::uint64_t lent = 0;  // expansions granted to turns under way
    std::optional<walk_stop> stop{};
    std::mutex mutex{};
    std::condition_variable changed{};

    void end(walk_stop why) {
      if (!stop) stop = why;
      changed.notify_all();
    }
  };

  template <observer_of<P> Observer>
  void take_turns(const P& p, shift& now, Observer& observer, bool is_caller, std::uint64_t turns) {
    budget own;
    std::unique_lock lock(now.mutex);
    while (!now.stop && turns-- != 0) {
      if (is_caller && !now.effort->poll()) return now.end(walk_stop::limit);
      limits turn = turn_limits(now);
      const auto part = turn.max_expansions == 0 ? parts_.end() : parts_.take(p, room(now));
      if (part == parts_.end()) {
        now.changed.wait_for(lock, heartbeat);
        continue;
      }
      if (now.effort->caps_memory()) turn.max_memory = part->bytes + room(now);
      now.lent += turn.max_expansions;
      lock.unlock();

      no_observer silent;
      own.begin_run(turn, silent);
      const walk_stop why = part->walk.advance(p, own, observer);
      own.end_run();

      lock.lock();
      now.lent -= turn.max_expansions;
      now.effort->stats().expanded += std::exchange(own.stats().expanded, 0);
      now.effort->stats().generated += std::exchange(own.stats().generated, 0);
      end_turn(now, part, why, own.reason());
    }
  }

  limits turn_limits(const shift& now) const {
    const std::uint64_t left =
        now.effort->last_expansion() - now.effort->stats().expanded - now.lent;
    const std::uint64_t share = left / threads_ + (left % threads_ != 0 ? 1 : 0);
    return {.max_expansions = (std::min)(grain_, share), .timeout = heartbeat};
  }

  /// The bytes by which one turn may grow.
  std::size_t room(const shift& now) const {
    const std::size_t most = now.effort->run_limits().max_memory;
    return (most - (std::min)(most, bytes())) / threads_;
  }

  void end_turn(shift& now, handle part, walk_stop why, status reason) {
    if (why == walk_stop::goal && !now.stop) {
      goal_ = part;
    } else {
      part->walk.put_back();  // a goal that came too late will be met again
    }
    learn_from(part);
    parts_.give_back(part, why == walk_stop::finished);
    now.effort->record_bytes(bytes());

    if (goal_) return now.end(walk_stop::goal);
    if (parts_.empty() || met_.invalid) return now.end(walk_stop::finished);
    if (now.effort->stats().expanded >= now.patience) return now.end(walk_stop::impatient);
    if (why == walk_stop::limit && reason == status::memory_limit && !now.stop) {
      now.effort->refuse(reason);
      return now.end(walk_stop::limit);
    }
    now.changed.notify_all();
  }

  void learn_from(handle part) {
    bound_.least_refused = (std::min)(bound_.least_refused, part->walk.bound().least_refused);
    met_.invalid = met_.invalid || part->walk.met().invalid;
    met_.overflowed = met_.overflowed || part->walk.met().overflowed;
  }

  walk_parts<P> parts_;
  std::optional<handle> goal_;
  bound_type bound_;
  findings met_;
  unsigned threads_;
  std::uint64_t grain_;
};

}  // namespace lodestar::detail
