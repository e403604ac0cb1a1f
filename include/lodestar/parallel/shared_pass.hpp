#pragma once

#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/parallel/locked_observer.hpp>
#include <lodestar/parallel/pass_parts.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Stands in for a `threshold_pass`, and shares it among threads. A thread takes a part of
/// the pass, walks it for one short turn, and gives back what is left.
template <problem P>
class shared_pass {
  using cost = cost_t<P>;
  using handle = typename pass_parts<P>::handle;

 public:
  shared_pass(unsigned threads, std::uint64_t grain) : threads_(threads), grain_(grain) {}

  void resume(search_context<P>& context) { context_ = &context; }

  cost start(search_context<P>& context) {
    parts_.clear();
    why_ = status::no_solution;
    return least_at_start(context.problem());
  }

  void begin(cost threshold, moves_for<P> moves, bool checks_cycles) {
    threshold_pass<P>& whole = parts_.begin_pass();
    whole.resume(*context_);
    whole.begin(threshold, moves, checks_cycles);
    goal_.reset();
    bound_ = {};
    learn_from(whole);
  }

  status find_goal(search_context<P>& context) {
    // Only this part stands at a node, which `tighten` would drop. So it has the first turn.
    if (goal_) parts_.move_to_front(*std::exchange(goal_, std::nullopt));
    shift now{.effort = &context.effort()};
    const auto observer = locked_observer<P>(context.observer(), now.mutex);
    take_turns(now, observer, true, 1);  // a short pass starts no threads
    if (!now.stop) {
      run_team(
          threads_,
          [&](unsigned member) {
            take_turns(now, observer, member == 0, unbounded<std::uint64_t>);
          },
          [&](unsigned /*member*/) {
            const std::scoped_lock lock(now.mutex);
            now.end(status::cancelled);
          });
    }
    return *now.stop;
  }

  void tighten(cost threshold) {
    for (threshold_pass<P>& part : parts_) {
      part.tighten(threshold);
      learn_from(part);
    }
  }

  std::optional<cost> next_threshold() const { return bound_.next_limit(); }
  cost least_open() const { return parts_.least_open(); }
  status why() const { return why_; }
  std::vector<state_t<P>> path(const P& p) const { return (*goal_)->path(p); }
  std::size_t bytes() const { return parts_.bytes(); }

  std::vector<state_t<P>> partial(search_context<P>& context) const {
    return parts_.lowest().way_to_lowest(context.effort());
  }

 private:
  /// What the threads share during one `find_goal`. Its mutex guards this pass's members too.
  struct shift {
    budget* effort;
    std::uint64_t lent = 0;  // expansions granted to turns under way
    std::optional<status> stop{};
    std::mutex mutex{};
    std::condition_variable changed{};

    void end(status why) {
      if (!stop) stop = why;
      changed.notify_all();
    }
  };

  void take_turns(shift& now, const any_observer<P>& observer, bool is_caller,
                  std::uint64_t turns) {
    const P& p = context_->problem();
    budget own;
    std::unique_lock lock(now.mutex);
    while (!now.stop && turns-- != 0) {
      if (is_caller && !now.effort->poll()) return now.end(now.effort->reason());
      limits turn = turn_limits(now);
      const auto part = turn.max_expansions == 0 ? parts_.end() : parts_.take(p, room(now));
      if (part == parts_.end()) {
        now.changed.wait_for(lock, heartbeat);
        continue;
      }
      if (now.effort->caps_memory()) turn.max_memory = part->counted + room(now);
      now.lent += turn.max_expansions;
      lock.unlock();

      own.begin_run(turn);
      part->walk.resume(p, own, observer);
      const status why = part->find_goal(*context_);
      own.snapshot();  // the time so far

      lock.lock();
      now.lent -= turn.max_expansions;
      now.effort->stats().expanded += std::exchange(own.stats().expanded, 0);
      now.effort->stats().generated += std::exchange(own.stats().generated, 0);
      end_turn(now, part, why);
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

  void end_turn(shift& now, handle part, status why) {
    if (why == status::solved && !now.stop) {
      goal_ = part;
    } else {
      part->walk.put_back();  // a goal that came too late will be met again
    }
    learn_from(*part);
    parts_.give_back(part, why == status::cutoff);
    now.effort->record_bytes(bytes());

    if (goal_) return now.end(status::solved);
    if (why == status::invalid_cost || why == status::memory_limit) return now.end(why);
    if (parts_.empty()) return now.end(status::cutoff);
    now.changed.notify_all();
  }

  void learn_from(const threshold_pass<P>& part) {
    bound_.least_refused = (std::min)(bound_.least_refused, part.bound.least_refused);
    if (part.why() == status::cost_overflow) why_ = status::cost_overflow;
  }

  pass_parts<P> parts_;
  std::optional<handle> goal_;
  cost_bound<P> bound_;  // what the parts have refused
  search_context<P>* context_ = nullptr;
  status why_ = status::no_solution;
  unsigned threads_;
  std::uint64_t grain_;
};

}  // namespace lodestar::detail
