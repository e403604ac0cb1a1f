#pragma once

#include <lodestar/core/move_problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace lodestar::detail {

/// Remembers the best state that a search has passed through, without copying each better one. It
/// keeps a copy of the state now and then, and the moves made since, to be made again if asked.
template <move_problem P>
class best_state {
  using state = state_t<P>;

 public:
  void clear(const state& start) {
    mark_ = none;
    checkpoint(start);
    mark();
  }

  LODESTAR_HOT void record(const move_t<P>& move) { recent_.moves.push_back(move); }

  /// Makes the state after the last move the best.
  LODESTAR_HOT void mark() { mark_ = recent_.moves.size(); }

  /// Keeps the record short. `here` is the state after the last move.
  void tidy(const state& here) {
    if (recent_.moves.size() >= longest_) checkpoint(here);
  }

  const state& get(const P& p, const state& here) {
    if (mark_ != none) checkpoint(here);
    for (const move_t<P>& move : best_.moves) p.apply(*best_.from, move);
    best_.moves.clear();
    return *best_.from;
  }

  std::size_t bytes() const { return recent_.bytes() + best_.bytes(); }

 private:
  static constexpr std::size_t none = unbounded<std::size_t>;

  struct history {
    std::optional<state> from;
    buffer<move_t<P>> moves;

    std::size_t bytes() const { return sizeof from + heap_bytes_of(from) + moves.bytes(); }
  };

  void checkpoint(const state& here) {
    if (mark_ != none) {
      recent_.moves.truncate(std::exchange(mark_, none));
      std::swap(recent_, best_);
    }
    recent_.from = here;
    recent_.moves.clear();
    longest_ = 1024 + (sizeof here + heap_bytes_of(here)) / 16;  // so that copies take little time
  }

  history recent_;
  history best_;             // leads to the best, unless that is in `recent_`
  std::size_t mark_ = none;  // how many of the recent moves lead to the best
  std::size_t longest_ = 0;
};

}  // namespace lodestar::detail
