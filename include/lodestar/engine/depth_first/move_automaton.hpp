#pragma once

#include <lodestar/closed/hash_index.hpp>
#include <lodestar/core/budget.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/depth_first/move_filter.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace lodestar::detail {

template <class P>
concept learns_moves = has_move_patterns<P> && hashable_problem<P>;

template <problem P>
using moves_for = std::conditional_t<learns_moves<P>, move_filter, every_move>;

/// Learns a `move_filter` by breadth-first search from one state of each move pattern. A sequence
/// that reaches a state already seen is redundant, and so is any that contains it.
template <problem P>
class move_automaton {
 public:
  void clear() {
    filter_ = {};
    effort_ = 0;
    unfinished_.reset();
  }

  moves_for<P> filter() const { return filter_; }
  std::size_t bytes() const { return rows_.bytes(); }

  /// Whether a pass to this depth can do without looking for cycles. In a small space the automaton
  /// learns them all in the end, if it has the memory; a large one that is deep may be a long ring.
  bool prunes_cycles(cost_t<P> depth) const {
    return learns_moves<P> && !is_starved_ && static_cast<double>(depth) < 1000;
  }

  /// Learns more if that takes a small part of the effort spent so far, while the search holds
  /// `held` bytes. Returns false at a limit, and can then go on.
  bool learn(const P& p, budget& effort, std::size_t held) {
    const auto sequences = static_cast<std::size_t>(
        std::min<std::uint64_t>(effort.stats().expanded / 3, most_sequences));
    const bool gains = sequences > 2 * effort_ + 1000;
    is_starved_ = gains && !effort.allows(held, held + 2 * sequences * (sizeof(sequence) + 40));
    if (gains && !is_starved_) {
      effort_ = sequences;
      find_patterns(p, unfinished_.emplace());
    }
    if (!unfinished_) return true;
    trie& found = *unfinished_;
    while (found.done < found.length_end || begin_next_length(found)) {
      extend(p, found, static_cast<std::uint32_t>(found.done++));
      if (found.done % between_polls == 0 && !effort.poll()) return false;
    }
    compress(found);
    unfinished_.reset();
    return true;
  }

 private:
  static constexpr std::uint32_t none = move_filter::redundant;
  static constexpr std::size_t between_polls = 256;
  /// More would cost more time and memory to learn than it saves.
  static constexpr std::size_t most_sequences = 500'000;

  struct sequence {
    state_t<P> reaches;
    std::uint32_t pattern;        // of the state it began at
    std::uint32_t without_first;  // the same sequence, less its first move
    std::uint32_t without_last;
    std::uint32_t row = none;
    bool may_turn_redundant = false;  // some redundant sequence begins with this one
  };

  struct trie {
    buffer<sequence> sequences;
    buffer<std::uint32_t> longer;  // for each sequence and move: a sequence, or `none`
    buffer<std::uint32_t> empty;   // for each pattern: its sequence of no moves
    hash_index seen;
    std::uint32_t width = 1;
    std::size_t done = 0;        // sequences extended
    std::size_t length_end = 0;  // of those of the length now being extended
    std::size_t last_count = 1;  // how many have that length
  };

  /// Whole lengths only, while the next is likely to fit.
  bool begin_next_length(trie& found) const {
    const std::size_t end = found.sequences.size();
    const std::size_t count = end - found.done;
    if (found.done != 0 && end + count * count / found.last_count > effort_) return false;
    found.length_end = end;
    found.last_count = count;
    return count != 0;
  }

  static std::uint32_t pattern_of(const P& p, const trie& found, const state_t<P>& s) {
    const auto pattern = static_cast<std::size_t>(p.move_pattern(s));
    if (pattern >= found.empty.size()) {
      fail(std::out_of_range("move_pattern(state) is not below move_pattern_count()"));
    }
    return static_cast<std::uint32_t>(pattern);
  }

  /// Adds the sequence unless one from the same pattern reaches the same state.
  static std::uint32_t add(const P& p, trie& found, const sequence& tried) {
    const auto fresh = static_cast<node_id>(found.sequences.size());
    const std::uint32_t hash = hash_of(p, tried.reaches) + tried.pattern * 0x9e3779b9U;
    const auto is_same = [&](node_id id) {
      const sequence& other = found.sequences[id];
      return other.pattern == tried.pattern && same_state(other.reaches, tried.reaches);
    };
    if (found.seen.find_or_add(hash, fresh, is_same) != fresh) return none;
    found.sequences.push_back(tried);
    return fresh;
  }

  static void find_patterns(const P& p, trie& found) {
    found.seen.clear();
    found.empty.assign(static_cast<std::size_t>(p.move_pattern_count()), none);
    const auto meet = [&](const state_t<P>& s) {
      const std::uint32_t pattern = pattern_of(p, found, s);
      if (found.empty[pattern] != none) return;
      found.empty[pattern] = add(p, found, {s, pattern, none, none, pattern, true});
    };
    for_each_start(p, meet);
    for (std::size_t at = 0; at < found.sequences.size(); ++at) {
      const state_t<P> from = found.sequences[at].reaches;
      std::uint32_t moves = 0;
      for_each_successor(p, from, [&](const state_t<P>& next, int, const action_t<P>&) {
        meet(next);
        found.width = (std::max)(found.width, std::bit_ceil(++moves));
      });
    }
  }

  static void extend(const P& p, trie& found, std::uint32_t id) {
    const sequence from = found.sequences[id];
    found.longer.extend((std::size_t{id} + 1) * found.width, none);
    std::size_t move = 0;
    for_each_successor(p, from.reaches, [&](const state_t<P>& next, int, const action_t<P>&) {
      const std::size_t column = move++ % found.width;
      const std::uint32_t rest =
          from.without_first == none
              ? found.empty[pattern_of(p, found, next)]
              : found.longer[std::size_t{from.without_first} * found.width + column];
      if (rest == none) return;  // it ends in a redundant sequence already known
      const std::uint32_t longer = add(p, found, {next, from.pattern, rest, id});
      found.longer[std::size_t{id} * found.width + column] = longer;
      if (longer != none) return;
      for (std::uint32_t at = id; !std::exchange(found.sequences[at].may_turn_redundant, true);) {
        at = found.sequences[at].without_last;
      }
    });
  }

  /// Only sequences that may yet turn out redundant need a row. Any other acts as its tail does.
  void compress(trie& found) {
    auto count = static_cast<std::uint32_t>(found.empty.size());
    for (sequence& each : found.sequences) {
      if (each.without_first == none) continue;
      each.row = each.may_turn_redundant ? count++ : found.sequences[each.without_first].row;
    }
    filter_ = {};
    rows_.assign(std::size_t{count} * found.width, none);
    for (std::size_t at = 0; at < found.longer.size(); ++at) {
      const sequence& from = found.sequences[at / found.width];
      if (!from.may_turn_redundant || found.longer[at] == none) continue;
      rows_[std::size_t{from.row} * found.width + at % found.width] =
          found.sequences[found.longer[at]].row * found.width;
    }
    filter_ = {rows_.begin(), found.width - 1, found.width};
  }

  buffer<std::uint32_t> rows_;
  std::optional<trie> unfinished_;
  moves_for<P> filter_;
  std::size_t effort_ = 0;
  bool is_starved_ = false;
};

}  // namespace lodestar::detail
