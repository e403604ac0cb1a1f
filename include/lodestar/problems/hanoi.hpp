#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/packed_tuple.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <ostream>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// One move in the Towers of Hanoi. Pegs count from 1, and disc 1 is the smallest.
struct hanoi_move {
  int disc;
  int from;
  int to;

  friend bool operator==(const hanoi_move&, const hanoi_move&) = default;

  /// Prints "disc 1 from 1 to 3".
  friend std::ostream& operator<<(std::ostream& out, const hanoi_move& move) {
    return out << "disc " << move.disc << " from " << move.from << " to " << move.to;
  }
};

/// Prices a `hanoi_move`, in whole numbers.
template <class Function>
concept hanoi_pricing = std::integral<std::invoke_result_t<Function&, hanoi_move>>;

/// Move a tower from the first peg to the last, a disc at a time, never onto a smaller one.
/// A state is each disc's peg, largest disc first, in `Words` words: see `hanoi` and `large_hanoi`.
template <std::size_t Words>
  requires(Words > 0)
class basic_hanoi {
 public:
  using state_type = packed_tuple<Words, 1>;
  using cost_type = int;
  using action_type = hanoi_move;

  static constexpr int max_discs = 64;
  static constexpr int max_pegs = 64;

  /// Whether this type's states have room for a tower.
  static constexpr bool fits(int discs, int pegs) {
    return state_type::fits(static_cast<std::size_t>(discs), bits_for(pegs));
  }

  /// Every move costs 1.
  explicit basic_hanoi(int discs, int pegs = 3) : discs_(discs), pegs_(pegs) {
    detail::require(discs >= 1 && discs <= max_discs, "there must be 1 to 64 discs");
    detail::require(pegs >= 3 && pegs <= max_pegs, "there must be 3 to 64 pegs");
    detail::require(fits(discs, pegs), "too many discs for a one-word state: use large_hanoi");
  }

  /// `price(move)` is asked once for each possible move.
  basic_hanoi(int discs, int pegs, hanoi_pricing auto price) : basic_hanoi(discs, pegs) {
    std::vector<int> costs(slot({discs, pegs, pegs}));
    cheapest_ = (std::numeric_limits<int>::max)();
    for (int disc = 1; disc <= discs; ++disc) {
      for (int from = 1; from <= pegs; ++from) {
        for (int to = 1; to <= pegs; ++to) {
          if (from == to) continue;
          const auto cost = price(hanoi_move{disc, from, to});
          detail::require(std::cmp_greater_equal(cost, 0) && std::in_range<int>(cost),
                          "a move's cost must be from 0 to 2147483647");
          costs[slot({disc, from, to})] = static_cast<int>(cost);
          cheapest_ = (std::min)(cheapest_, static_cast<int>(cost));
        }
      }
    }
    costs_ = std::make_shared<const std::vector<int>>(std::move(costs));
  }

  int discs() const { return discs_; }
  int pegs() const { return pegs_; }
  int cost(const hanoi_move& move) const { return costs_ ? (*costs_)[slot(move)] : 1; }
  int cheapest_move() const { return cheapest_; }

  state_type start() const { return tower_on(1); }
  std::array<state_type, 1> goals() const { return {tower_on(pegs_)}; }

  bool is_goal(const state_type& s) const {
    for (std::size_t i = 0; i < s.size(); ++i) {
      if (s[i] != pegs_) return false;
    }
    return true;
  }

  void successors(const state_type& s, successor_sink auto yield) const {
    each_move(s, [&](const state_type& next, hanoi_move move) { yield(next, cost(move), move); });
  }

  void predecessors(const state_type& s, successor_sink auto yield) const {
    each_move(s, [&](const state_type& previous, hanoi_move away) {
      const hanoi_move back{away.disc, away.to, away.from};
      yield(previous, cost(back), back);
    });
  }

  /// Consistent; with three pegs and equal costs it is exact.
  int heuristic(const state_type& s) const { return cost_to_gather(s, pegs_); }
  int reverse_heuristic(const state_type& s) const { return cost_to_gather(s, 1); }
  bool consistent() const { return true; }

  /// The pegs as the digits of a number.
  std::uint64_t rank(const state_type& s) const {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < s.size(); ++i) {
      number = number * static_cast<unsigned>(pegs_) + static_cast<unsigned>(s[i] - 1);
    }
    return number;
  }

  /// Where there are too many to count, no closed list will ask for a rank.
  std::uint64_t rank_count() const {
    const bool countable = static_cast<std::size_t>(discs_) * bits_for(pegs_) < 64;
    return countable ? rank(tower_on(pegs_)) + 1 : (std::numeric_limits<std::uint64_t>::max)();
  }

 private:
  static constexpr std::size_t bits_for(int pegs) {
    return static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(pegs) - 1));
  }

  std::size_t slot(const hanoi_move& move) const {
    const int index = ((move.disc - 1) * pegs_ + move.from - 1) * pegs_ + move.to - 1;
    return static_cast<std::size_t>(index);
  }

  state_type tower_on(int peg) const {
    state_type s(static_cast<std::size_t>(discs_), bits_for(pegs_));
    for (std::size_t i = 0; i < s.size(); ++i) s = s.with(i, peg);
    return s;
  }

  static std::uint64_t bit_of(int peg) { return std::uint64_t{1} << (peg - 1); }

  // Smallest disc first: one may leave, and may land on, only a peg that no smaller disc is on.
  void each_move(const state_type& s, std::invocable<state_type, hanoi_move> auto visit) const {
    std::uint64_t open_pegs = bit_of(pegs_) * 2 - 1;
    const auto two_are_open = [&] { return (open_pegs & (open_pegs - 1)) != 0; };
    for (int disc = 1; disc <= discs_ && two_are_open(); ++disc) {
      const auto index = static_cast<std::size_t>(discs_ - disc);
      const int from = s[index];
      if ((open_pegs & bit_of(from)) == 0) continue;
      open_pegs ^= bit_of(from);
      for (std::uint64_t rest = open_pegs; rest != 0; rest &= rest - 1) {
        const int to = std::countr_zero(rest) + 1;
        visit(s.with(index, to), hanoi_move{disc, from, to});
      }
    }
  }

  int cost_to_gather(const state_type& s, int peg) const {
    constexpr std::uint64_t most = (std::numeric_limits<int>::max)();
    const std::uint64_t moves = pegs_ == 3 ? moves_on_three_pegs(s, peg) : fewest_moves(s, peg);
    return static_cast<int>(
        (std::min)(most, (std::min)(most, moves) * static_cast<unsigned>(cheapest_)));
  }

  // To move a disc, the k smaller ones must gather on the third peg, then take 2^k - 1 to follow.
  static std::uint64_t moves_on_three_pegs(const state_type& s, int peg) {
    std::uint64_t moves = 0;
    for (std::size_t i = 0; i < s.size(); ++i) {
      const bool must_move = s[i] != peg;
      moves = moves * 2 + (must_move ? 1 : 0);
      if (must_move) peg = 6 - peg - s[i];
    }
    return moves;
  }

  // A disc off `peg` moves once; one that is in the way of a larger disc moves twice.
  static std::uint64_t fewest_moves(const state_type& s, int peg) {
    std::uint64_t moves = 0;
    std::uint64_t to_clear = 0;
    for (std::size_t i = 0; i < s.size(); ++i) {
      if ((to_clear & bit_of(s[i])) != 0) {
        moves += 2;
      } else if (s[i] != peg) {
        moves += 1;
        to_clear |= bit_of(s[i]) | bit_of(peg);
      }
    }
    return moves;
  }

  int discs_;
  int pegs_;
  int cheapest_ = 1;
  std::shared_ptr<const std::vector<int>> costs_;
};

/// One word a state: up to 25 discs on 3 or 4 pegs, 17 on up to 8, and 12 on up to 16.
using hanoi = basic_hanoi<1>;

/// Up to 64 discs on 64 pegs.
using large_hanoi = basic_hanoi<7>;

}  // namespace lodestar
