#pragma once

#include <lodestar/core/problem.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Tells one set of steps from another. A derived problem may change the moves and not the
/// fingerprint, so the class that declares them is a part of it.
struct steps_identity {
  const void* moves = nullptr;
  std::uint64_t fingerprint = 0;

  template <problem P>
  static steps_identity of(const P& p) {
    return {&mark_of<owner_t<member::successors, P>>, fingerprint_of(p)};
  }

  bool operator==(const steps_identity&) const = default;

 private:
  template <class Owner>
  static constexpr char mark_of = 0;
};

/// Tests every step that a problem's starts lead to, and remembers where that has been done, so
/// that many queries on the same steps pay once. Threads may share it.
class checked_steps {
 public:
  /// Whether `holds(from_rank, to_rank, cost)` is true of them all. Without a fingerprint nothing
  /// could be remembered, so only the first few steps are tested.
  template <has_rank P, std::predicate<std::size_t, std::size_t, double> Test>
  bool all(const P& p, Test holds) {
    if constexpr (has_fingerprint<P>) {
      const steps_identity now = steps_identity::of(p);
      const std::scoped_lock lock(mutex_);
      if (std::exchange(identity_, {}) != now)
        is_checked_.assign(static_cast<std::size_t>(p.rank_count()), false);
      if (!all_new(p, holds, is_checked_)) return false;
      identity_ = now;
      return true;
    } else {
      constexpr int sample = 64;
      int tested = 0;
      return walk(p, holds, [&](std::size_t /*rank*/) { return ++tested <= sample; });
    }
  }

  /// The same for every step from a state not yet `seen`.
  template <has_rank P, std::predicate<std::size_t, std::size_t, double> Test>
  static bool all_new(const P& p, Test holds, std::vector<bool>& seen) {
    return walk(p, holds, [&](std::size_t rank) { return !seen[rank] && (seen[rank] = true); });
  }

 private:
  template <has_rank P>
  static bool walk(const P& p, auto holds, std::predicate<std::size_t> auto enters) {
    const auto rank_of = [&](const state_t<P>& s) { return static_cast<std::size_t>(p.rank(s)); };
    const auto ranks = static_cast<std::size_t>(p.rank_count());
    std::vector<state_t<P>> waiting;
    bool all_hold = true;
    for_each_start(p, [&](const state_t<P>& s) {
      all_hold = all_hold && rank_of(s) < ranks;
      if (all_hold && enters(rank_of(s))) waiting.push_back(s);
    });
    while (all_hold && !waiting.empty()) {
      const state_t<P> from = std::move(waiting.back());
      waiting.pop_back();
      for_each_successor(
          p, from, [&](const state_t<P>& to, arithmetic auto step, const action_t<P>&) {
            all_hold = all_hold && rank_of(to) < ranks && holds(rank_of(from), rank_of(to), step);
            if (all_hold && enters(rank_of(to))) waiting.push_back(to);
          });
    }
    return all_hold;
  }

  std::mutex mutex_;
  steps_identity identity_;
  std::vector<bool> is_checked_;  // by rank
};

}  // namespace lodestar::detail
