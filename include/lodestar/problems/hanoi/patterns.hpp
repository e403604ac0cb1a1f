#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/pattern_database/cache.hpp>
#include <lodestar/problems/hanoi.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// A lower tower on the same pegs, each move costing 1. A rank has a digit for each disc, smallest
/// lowest: its peg, counted back from the last. So leading zeros are larger discs already in place,
/// and one table serves every lower tower too.
class hanoi_abstraction {
 public:
  struct state_type {
    hanoi::state_type discs;
    std::size_t number;  // the rank, which a move changes by one digit
    friend bool operator==(const state_type&, const state_type&) = default;
  };

  hanoi_abstraction(int discs, int pegs) : towers_(discs, pegs) {
    while (std::ssize(weights_) <= discs) {
      weights_.push_back(weights_.back() * static_cast<unsigned>(pegs));
      require(weights_.back() <= unbounded<std::uint32_t>,
              "a group has too many discs for a table");
    }
    large_discs_ = placements(0, discs / 2);
    small_discs_ = placements(discs / 2, discs);
  }

  state_type start() const { return unrank(rank_count() - 1); }
  std::array<state_type, 1> goals() const { return {unrank(0)}; }
  bool is_goal(const state_type& s) const { return s.number == 0; }

  LODESTAR_HOT void successors(const state_type& s, successor_sink auto yield) const {
    towers_.successors(s.discs, [&](const hanoi::state_type& next, int /*cost*/,
                                    hanoi_move move) LODESTAR_HOT_LAMBDA {
      const std::size_t weight = weights_[static_cast<std::size_t>(move.disc - 1)];
      yield({next, s.number + weight * static_cast<std::size_t>(move.from - move.to)});
    });
  }

  LODESTAR_HOT void predecessors(const state_type& s, successor_sink auto yield) const {
    successors(s, yield);
  }

  std::size_t rank(const state_type& s) const { return s.number; }
  std::uint64_t rank_count() const { return weights_.back(); }

  state_type unrank(std::uint64_t number) const {
    const auto digits = static_cast<std::uint32_t>(number);
    const auto split = static_cast<std::uint32_t>(small_discs_.size());
    return {large_discs_[digits / split].merged(small_discs_[digits % split]), digits};
  }

  int entry_bits() const { return towers_.pegs() == 3 ? 16 : 8; }

  table_label label() const {
    return {"hanoi " + std::to_string(towers_.pegs()) + " pegs", "every disc on the last peg",
            std::to_string(towers_.discs()) + " discs", /*is_complete=*/true};
  }

 private:
  /// Each way to place the discs from `first` to before `last`, in order of rank.
  std::vector<hanoi::state_type> placements(int first, int last) const {
    std::vector<hanoi::state_type> all{towers_.start()};
    for (int at = first; at < last; ++at) {
      for (const hanoi::state_type& larger : std::exchange(all, {})) {
        for (int peg = towers_.pegs(); peg >= 1; --peg) {
          all.push_back(larger.with(static_cast<std::size_t>(at), peg));
        }
      }
    }
    return all;
  }

  hanoi towers_;
  std::vector<std::uint64_t> weights_{1};
  std::vector<hanoi::state_type> large_discs_;
  std::vector<hanoi::state_type> small_discs_;
};

}  // namespace detail

/// Additive pattern databases for Hanoi: `with_heuristic(towers, hanoi_patterns(towers))`.
///
/// The discs are cut into groups, and the moves that each group would need alone add up. One cut
/// starts from the largest disc and one from the smallest; the higher sum counts. It is consistent.
/// Every move is priced as the cheapest.
class hanoi_patterns {
 public:
  explicit hanoi_patterns(const hanoi& towers, const table_options& options = {})
      : hanoi_patterns(towers, best_group(towers), options) {}

  /// The table has pegs ^ `group` entries.
  // Given a plain `int`, GCC 12 would take `{.threads = 2}` for a group.
  hanoi_patterns(const hanoi& towers, std::same_as<int> auto group,
                 const table_options& options = {})
      : discs_(static_cast<std::size_t>(towers.discs())),
        group_(static_cast<std::size_t>(group)),
        pegs_(towers.pegs()),
        cheapest_(towers.cheapest_move()) {
    detail::require(group >= 1 && group <= towers.discs(),
                    "a group holds from 1 disc to all of them");
    table_ = load_or_build_table(detail::hanoi_abstraction(group, pegs_), options);
  }

  /// The group that balances building against searching, within 256 MiB.
  static int best_group(const hanoi& towers) {
    int group = 1;
    for (std::int64_t entries = towers.pegs(); group < towers.discs() - 2; ++group) {
      entries *= towers.pegs();
      if (entries > (towers.pegs() == 3 ? 1 << 16 : 1 << 28)) break;
    }
    return group;
  }

  void require_fit(const hanoi& towers) const {
    detail::require(std::cmp_equal(towers.discs(), discs_) && towers.pegs() == pegs_ &&
                        towers.cheapest_move() >= cheapest_,
                    "these hanoi_patterns were made for other discs, pegs or costs");
  }

  int operator()(const hanoi::state_type& s) const {
    std::int64_t highest = 0;
    for (const std::size_t first : {group_, (discs_ - 1) % group_ + 1}) {
      std::int64_t sum = 0;
      for (std::size_t at = 0, end = first; at < discs_; end = (std::min)(end + group_, discs_)) {
        std::size_t rank = 0;
        for (; at < end; ++at) {
          rank = rank * static_cast<std::size_t>(pegs_) + static_cast<std::size_t>(pegs_ - s[at]);
        }
        sum += table_[rank];
      }
      highest = (std::max)(highest, sum);
    }
    return detail::clamp_to<int>(highest * cheapest_);
  }

 private:
  std::size_t discs_;
  std::size_t group_;
  int pegs_;
  int cheapest_;
  pattern_table table_;
};

}  // namespace lodestar
