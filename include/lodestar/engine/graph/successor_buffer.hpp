#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/packed_nodes.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/state_arena.hpp>
#include <lodestar/state/state_buffer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// In place of an h that is worked out later.
struct no_heuristic {};

/// In place of a function that hears what becomes of each successor.
struct deaf {
  void operator()(const auto&... /*news*/) const {}
};

/// A successor that has yet to be looked up in the closed list.
template <search_state State, arithmetic Cost, std::semiregular Heuristic>
struct pending_successor {
  State state;
  Cost g;
  node_id parent;
  std::uint32_t lookup_key;
  LODESTAR_MAY_BE_EMPTY Heuristic h;
};

/// Successors wait here between two passes. Generating one starts its cache miss, and looking it up
/// finds the data waiting. In between, the search knows how much memory it is about to need.
template <problem P, search_state Kept, std::semiregular Heuristic>
class successor_buffer {
 public:
  using value_type = pending_successor<Kept, cost_t<P>, Heuristic>;

  template <reference_to<Kept> State>
  LODESTAR_HOT void add(State&& s, cost_t<P> g, node_id parent, std::uint32_t key, Heuristic h) {
    waiting_.push_back(arena_.keep(std::forward<State>(s)), g, parent, key, h);
  }

  void clear() {
    waiting_.clear();
    arena_.clear();
    is_half_drained_ = false;
  }

  /// Undoes the last expansion, which was that of `parent`.
  LODESTAR_COLD void drop_successors_of(node_id parent) {
    while (!waiting_.empty() && waiting_.back().parent == parent) waiting_.pop_back();
  }

  /// Hands each to `take`. If that `may_be_slow` and time runs out, it returns false, and the rest
  /// wait.
  LODESTAR_HOT bool drain(bool may_be_slow, budget& effort, std::invocable<value_type&> auto take) {
    constexpr std::ptrdiff_t stride = 64;
    for (value_type *next = waiting_.begin(), *const last = waiting_.end();;) {
      const value_type* const pause = may_be_slow && last - next > stride ? next + stride : last;
      for (; next != pause; ++next) take(*next);
      if (next == last) break;
      if (!effort.has_time()) return keep_from(next);
    }
    clear();
    return true;
  }

  /// The first with the lowest h, if that is below the h of `rival`.
  const value_type* lowest_below(const P& p, const state_t<P>& rival) const {
    if (is_half_drained_) return nullptr;  // there was no time for their heuristics
    const value_type* lowest = nullptr;
    state_reader<state_t<P>, Kept> reader;
    heuristic_t<P> least = heuristic_of(p, rival);
    for (const value_type& next : waiting_) {
      if (const heuristic_t<P> h = heuristic_of(p, reader.read(next.state)); h < least) {
        least = h;
        lowest = &next;
      }
    }
    return lowest;
  }

  const value_type* begin() const { return waiting_.begin(); }
  const value_type* end() const { return waiting_.end(); }
  std::size_t size() const { return waiting_.size(); }
  std::size_t bytes(std::size_t more = 0) const {
    return waiting_.bytes(more) + arena_.bytes(more);
  }

 private:
  LODESTAR_COLD bool keep_from(value_type* first) {
    const value_type* const last = std::move(first, waiting_.end(), waiting_.begin());
    waiting_.truncate(static_cast<std::size_t>(last - waiting_.begin()));
    is_half_drained_ = true;
    return false;
  }

  state_buffer<value_type> waiting_;
  LODESTAR_MAY_BE_EMPTY state_arena<Kept> arena_;
  bool is_half_drained_ = false;
};

}  // namespace lodestar::detail
