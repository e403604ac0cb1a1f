#pragma once

#include <lodestar/core/move_problem.hpp>
#include <lodestar/engine/in_place/level.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/hash.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lodestar::detail {

/// The last few steps. A move is tabu if it is one of theirs, or leads to a state that one began
/// in.
template <move_problem P>
class tabu_list {
  using state = state_t<P>;
  using level = level_t<P>;

 public:
  void begin(std::size_t tenure, const state& start) {
    tenure_ = tenure;
    state_bytes_ = sizeof start + heap_bytes_of(start);
  }

  /// Notes a step from `from`, which was chosen among this many `moves`.
  void add(const P& p, const state& from, level h, const move_t<P>& move, std::uint64_t moves) {
    // Hashing a huge state would take longer than weighing a sample, which seldom holds a way back.
    knows_states_ = state_bytes_ <= 4096 + 256 * moves;
    steps_.push_back({move, h, knows_states_ ? hash_of(p, from) : 0});
    if (steps_.size() > tenure_) forget_oldest();
    // Where there are few moves, as with four directions, they have to be made again and again.
    barred_moves_ = static_cast<std::size_t>(moves / 8);
  }

  /// False if there is none.
  bool forget_oldest() {
    if (steps_.empty()) return false;
    steps_.erase(steps_.begin());
    return true;
  }

  /// Whether `move` is tabu, or does nothing. It leads to level `next_h` and the state `after()`.
  bool forbids(const P& p, const state& here, level h, const move_t<P>& move, level next_h,
               std::invocable auto after) const {
    static_assert(comparable_state<move_t<P>>,
                  "lodestar: tabu_search compares moves. Give move_type an ==.");
    const auto is_it = [&](const step& made) { return same_state(made.move, move); };
    const auto barred = static_cast<std::ptrdiff_t>((std::min)(barred_moves_, steps_.size()));
    if (std::any_of(steps_.end() - barred, steps_.end(), is_it)) return true;
    if (!knows_states_) return false;

    const auto is_level = [&](const step& made) { return is_as_high(made.h, next_h); };
    const bool may_stay = is_as_high(h, next_h);
    if (!may_stay && std::none_of(steps_.begin(), steps_.end(), is_level)) return false;
    const std::uint64_t hash = hash_of(p, after());
    const auto began_there = [&](const step& made) { return made.hash == hash && is_level(made); };
    return (may_stay && hash == hash_of(p, here)) ||
           std::any_of(steps_.begin(), steps_.end(), began_there);
  }

  std::size_t bytes() const { return steps_.capacity() * sizeof(step); }

 private:
  struct step {
    move_t<P> move;
    level h;
    std::uint64_t hash;
  };

  static bool is_as_high(level a, level b) { return !cheaper(a, b) && !cheaper(b, a); }

  /// States that cannot be hashed are told apart by their level alone.
  static std::uint64_t hash_of([[maybe_unused]] const P& p, [[maybe_unused]] const state& s) {
    if constexpr (requires { p.hash(s); }) {
      return static_cast<std::uint64_t>(p.hash(s));
    } else if constexpr (hashable<state>) {
      return hash_parts(s);
    } else {
      return 0;
    }
  }

  std::vector<step> steps_;  // the oldest first
  std::size_t tenure_ = 0;
  std::size_t barred_moves_ = 0;
  std::size_t state_bytes_ = 0;
  bool knows_states_ = true;
};

}  // namespace lodestar::detail
