#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/equality_probe.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace lodestar::detail {

/// A search may meet a goal many times. This keeps it from returning the same one twice.
template <problem P>
class returned_goals {
  using state = state_t<P>;

 public:
  bool empty() const { return !last_; }
  std::size_t bytes() const { return bytes_; }

  void clear() {
    last_.reset();
    probe_.clear();
    if (std::exchange(bytes_, 0) != 0) earlier_.clear();
  }

  /// It must not be empty.
  LODESTAR_COLD bool contains(const P& p, const state& goal) const {
    if (same_state(*last_, goal)) return true;
    const auto is_goal = [&](const auto& entry) { return same_state(entry.second, goal); };
    const auto [first, end] = earlier_.equal_range(key_of(p, goal));
    if (std::any_of(first, end, is_goal)) return true;
    return has_guessed_keys && (earlier_.size() < always_scanned || probe_.doubts(goal)) &&
           std::any_of(earlier_.begin(), earlier_.end(), is_goal);
  }

  void add(const P& p, const state& goal) {
    if (last_) {
      if (contains(p, goal)) return;                    // by another path
      constexpr std::size_t links = 6 * sizeof(void*);  // with the allocator's own
      const auto& [its_key, kept] = *earlier_.emplace(key_of(p, *last_), *last_);
      bytes_ += links + sizeof(key) + heap_bytes_of(its_key) + sizeof(state) + heap_bytes_of(kept);
    }
    probe_.see(goal);
    last_.emplace(goal);
  }

 private:
  /// A guessed hash is trusted only among many goals, and if `==` ignores no member.
  static constexpr bool has_guessed_keys = guesses_hash<P> && !has_rank<P> && !ordered_state<state>;
  static constexpr std::size_t always_scanned = 1024;

  /// Whatever the problem has to tell states apart by.
  static auto key_of([[maybe_unused]] const P& p, [[maybe_unused]] const state& s) {
    if constexpr (knows_hash<P> || has_guessed_keys) {
      return hash_of(p, s);
    } else if constexpr (has_rank<P>) {
      return p.rank(s);
    } else if constexpr (ordered_state<state>) {
      return s;
    } else {
      return 0;
    }
  }
  using key = decltype(key_of(std::declval<const P&>(), std::declval<state>()));

  std::optional<state> last_;  // apart, so that a search for one goal allocates nothing
  std::multimap<key, state> earlier_;
  std::size_t bytes_ = 0;
  LODESTAR_MAY_BE_EMPTY equality_probe<state, has_guessed_keys> probe_;
};

}  // namespace lodestar::detail
