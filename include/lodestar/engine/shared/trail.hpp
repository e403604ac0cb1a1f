#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/state/equality_probe.hpp>
#include <lodestar/state/state_buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace lodestar {

/// The path that a depth-first or local search stands on: a stack of states that can tell whether
/// a state is on it, and remembers the way to the lowest h even after leaving it.
///
/// States with the same hash are chained from shallow to deep. Popping touches no chain: a link
/// counts only while it leads deeper, to a step still on the stack that belongs in that chain.
/// States that cannot be hashed are found by scanning, which also checks a hash that is a guess.
template <problem P>
class trail {
 public:
  using state_type = state_t<P>;

  struct step {
    state_type state;
    cost_t<P> g;
    heuristic_t<P> h;
    std::uint32_t hash;
    std::uint32_t next_in_chain;
  };

  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  /// For a search that can do with some loops left in: finding every one by a scan takes quadratic
  /// time.
  static constexpr std::size_t short_loop = 64;

  trail() = default;
  /// A scan then covers only the last `recent` states, and may miss an earlier one.
  explicit trail(std::size_t recent) : recent_(recent) {}

  bool empty() const { return steps_.empty(); }
  std::size_t size() const { return steps_.size(); }
  const step& operator[](std::size_t depth) const { return steps_[depth]; }
  const step& back() const { return steps_.back(); }

  /// The last state, to be expanded.
  expansion<P> end_node(bool prunes = false) const {
    return {back().state, back().g, back().h, &steps_[size() - (size() > 1 ? 2 : 1)].state, prunes};
  }

  /// Forgets everything.
  void clear() {
    steps_.clear();
    left_behind_.clear();
    shared_ = 0;
    lowest_h_ = unbounded<heuristic_t<P>>;
    probe_.clear();
  }

  /// Steps back until `length` states are left.
  LODESTAR_HOT void truncate(std::size_t length) {
    if (length < shared_) [[unlikely]] {
      leave_behind(length);
    }
    steps_.truncate(length);
  }

  /// Appends a state that `find` will not be asked about. Do not mix with `push_new` in one path.
  template <detail::reference_to<state_type> State>
  LODESTAR_HOT void push(State&& s, cost_t<P> g, heuristic_t<P> h) {
    steps_.push_back(std::forward<State>(s), g, h, 0U, absent);
  }

  /// Appends a state unless it is on the trail. Returns `absent`, or the depth at which it is.
  template <detail::reference_to<state_type> State>
  LODESTAR_HOT std::uint32_t push_new(const P& p, State&& s, cost_t<P> g, heuristic_t<P> h) {
    if constexpr (hashable_problem<P>) {
      if (steps_.size() >= heads_.size() / sparseness) [[unlikely]] {
        widen();
      }
      const std::uint32_t hash = hash_of(p, s);
      const auto [found, last] = walk_chain(hash, &s);
      if (const std::uint32_t depth = checked(found, s); depth != absent) return depth;
      link_after(last, hash) = static_cast<std::uint32_t>(steps_.size());
      steps_.push_back(std::forward<State>(s), g, h, hash, absent);
    } else {
      if (const std::uint32_t found = scan(s); found != absent) return found;
      push(std::forward<State>(s), g, h);
    }
    return absent;
  }

  /// Moves to `s`. If it is on the trail, that cuts the loop out.
  template <detail::reference_to<state_type> State>
  LODESTAR_HOT void move_to(const P& p, State&& s, cost_t<P> g, heuristic_t<P> h) {
    const std::uint32_t depth = push_new(p, std::forward<State>(s), g, h);
    if (depth != absent) truncate(std::size_t{depth} + 1);
  }

  /// The depth of `s` on the trail, or `absent`.
  std::uint32_t find(const P& p, const state_type& s) const {
    if constexpr (hashable_problem<P>) {
      return heads_.empty() ? absent : checked(walk_chain(hash_of(p, s), &s).found, s);
    } else {
      return scan(s);
    }
  }

  bool contains(const P& p, const state_type& s) const { return find(p, s) != absent; }

  std::vector<state_type> states() const { return copy(size(), size(), size()); }

  /// The same, shortened if there is no memory to copy them all.
  std::vector<state_type> partial(const budget& effort) const {
    return copy(size(), size(), effort.longest_partial(size()));
  }

  /// Whether `h` is below that of the marked state.
  LODESTAR_HOT bool is_new_low(heuristic_t<P> h) const { return has_heuristic<P> && h < lowest_h_; }

  heuristic_t<P> lowest_h() const { return lowest_h_; }

  /// Marks the last state as the lowest.
  void mark_lowest() {
    lowest_h_ = back().h;
    shared_ = size();
    left_behind_.clear();
  }

  /// The path to the marked state, shortened if there is no memory to copy it all.
  std::vector<state_type> way_to_lowest(const budget& effort) const {
    const std::size_t most = effort.longest_partial(size() + left_behind_.size());
    return copy(shared_ + left_behind_.size(), shared_, most);
  }

  /// A bound on the memory held while growing by `more` states.
  std::size_t bytes(std::size_t more = 0) const {
    if (size() + more >= no_node) return unbounded<std::size_t>;
    const std::size_t most = more == 0 ? 0 : size() + more;
    return steps_.bytes(more) + heads_.bytes_at(heads_.empty() ? 0 : 2 * sparseness * most) +
           left_behind_.bytes_at(most);
  }

 private:
  static constexpr std::size_t sparseness = 8;

  struct left_state {
    state_type state;
  };

  struct chain_end {
    std::uint32_t found;
    std::uint32_t last;
  };

  std::uint32_t scan(const state_type& s) const {
    const auto is_it = [&](const step& on) { return same_state(on.state, s); };
    const step* const at =
        std::find_if(steps_.end() - (std::min)(size(), recent_), steps_.end(), is_it);
    return at == steps_.end() ? absent : static_cast<std::uint32_t>(at - steps_.begin());
  }

  /// A guessed hash misses states if the user's `==` ignores something. So each miss earns a few
  /// comparisons toward a scan. Once the guess has proved wrong, every miss is scanned for.
  LODESTAR_HOT std::uint32_t checked(std::uint32_t found,
                                     [[maybe_unused]] const state_type& s) const {
    if constexpr (detail::guesses_hash<P>) {
      if (found != absent) return found;
      if (is_guess_wrong_ || probe_.see(s)) return scan(s);
      if ((credit_ += 2) < size()) return absent;
      credit_ -= size();
      found = scan(s);
      is_guess_wrong_ = found != absent;
    }
    return found;
  }

  std::size_t chain_of(std::uint32_t hash) const { return hash & (heads_.size() - 1); }

  /// Follows the chain of `hash` among the first `length` steps, until it meets `wanted`.
  LODESTAR_HOT chain_end walk_chain(std::uint32_t hash, const state_type* wanted,
                                    std::size_t length) const {
    std::uint32_t last = absent;
    for (std::uint32_t at = heads_[chain_of(hash)];
         at < length && chain_of(steps_[at].hash) == chain_of(hash);
         last = std::exchange(at, steps_[at].next_in_chain)) {
      if (wanted != nullptr && steps_[at].hash == hash && same_state(steps_[at].state, *wanted)) {
        return {at, last};
      }
    }
    return {absent, last};
  }

  LODESTAR_HOT chain_end walk_chain(std::uint32_t hash, const state_type* wanted) const {
    return walk_chain(hash, wanted, size());
  }

  std::uint32_t& link_after(std::uint32_t last, std::uint32_t hash) {
    return last == absent ? heads_[chain_of(hash)] : steps_[last].next_in_chain;
  }

  LODESTAR_COLD void widen() {
    heads_.assign(std::max<std::size_t>(256, 2 * heads_.size()), absent);
    for (std::uint32_t at = 0; at < size(); ++at) {
      steps_[at].next_in_chain = absent;
      link_after(walk_chain(steps_[at].hash, nullptr, at).last, steps_[at].hash) = at;
    }
  }

  /// Moves aside the states that stepping back would take from the way to the lowest.
  LODESTAR_COLD void leave_behind(std::size_t remaining) {
    for (; shared_ > remaining; --shared_) {
      left_behind_.push_back(std::move(steps_[shared_ - 1].state));
    }
  }

  /// The path of `length` states that leaves the trail after `own` of them. Of a path longer than
  /// `most`, it is the beginning and then the last state; long steps could not fill that gap.
  std::vector<state_type> copy(std::size_t length, std::size_t own, std::size_t most) const {
    const std::size_t count = (std::min)(length, std::max<std::size_t>(most, 2));
    std::vector<state_type> path;
    path.reserve(count);
    for (std::size_t copied = 0; copied < count; ++copied) {
      const std::size_t at = copied + 1 == count && !has_long_steps<P> ? length - 1 : copied;
      path.push_back(at < own ? steps_[at].state : (left_behind_.end() - 1 - (at - own))->state);
    }
    return path;
  }

  detail::state_buffer<step> steps_;
  detail::buffer<std::uint32_t> heads_;
  // The way to the lowest is the trail's first `shared_` states, then `left_behind_` backward.
  detail::state_buffer<left_state> left_behind_;
  std::size_t shared_ = 0;
  std::size_t recent_ = unbounded<std::size_t>;
  mutable detail::equality_probe<state_type, detail::guesses_hash<P>> probe_;
  mutable std::uint64_t credit_ = 65'536;
  mutable bool is_guess_wrong_ = false;
  heuristic_t<P> lowest_h_ = unbounded<heuristic_t<P>>;
};

}  // namespace lodestar
