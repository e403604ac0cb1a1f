#pragma once

#include <lodestar/core/problem.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Takes the ranks of a step's ends, and its cost.
template <class Test>
concept step_test = std::predicate<Test, std::size_t, std::size_t, double>;

/// Whether `holds` is true of the steps from the starts, and on from each rank that `enters`
/// admits.
template <has_rank P>
bool all_steps(const P& p, step_test auto holds, std::predicate<std::size_t> auto enters) {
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

/// Admits each rank once.
inline auto once_each(std::vector<bool>& seen) {
  return [&seen](std::size_t rank) { return !seen[rank] && (seen[rank] = true); };
}

/// Knows which steps some bounds hold for: those that they were built from, and those last tested.
/// So many queries on the same steps pay once. Threads may share it.
class checked_steps {
 public:
  checked_steps() = default;
  explicit checked_steps(const problem auto& built_from) : built_from_(identity_of(built_from)) {}

  /// Whether `holds` is true of every step that `p` can take. What no fingerprint vouches for could
  /// not be remembered, so there only the first few steps are tested.
  template <has_rank P>
  bool all(const P& p, step_test auto holds) {
    if constexpr (!has_fingerprint<P> || !keeps::its_identity<P>) {
      int left = 64;
      if (!all_steps(p, holds, [&](std::size_t /*rank*/) { return left-- > 0; })) return false;
    }
    const identity now = identity_of(p);
    if (!has_fingerprint<P> || now == built_from_) return true;

    const std::scoped_lock lock(mutex_);
    if (std::exchange(tested_, {}) != now)
      is_tested_.assign(static_cast<std::size_t>(p.rank_count()), false);
    if (!all_steps(p, holds, once_each(is_tested_))) return false;
    tested_ = now;
    return true;
  }

 private:
  /// The class that declares the moves, and the fingerprint.
  using identity = std::pair<const void*, std::uint64_t>;

  template <class Owner>
  static inline char mark_of = 0;

  template <problem P>
  static identity identity_of(const P& p) {
    return {&mark_of<owner_t<member::successors, P>>, fingerprint_of(p)};
  }

  identity built_from_;
  std::mutex mutex_;
  identity tested_;
  std::vector<bool> is_tested_;  // by rank
};

}  // namespace lodestar::detail
