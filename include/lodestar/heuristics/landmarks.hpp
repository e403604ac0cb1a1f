#pragma once

// The ALT heuristic of Goldberg and Harrelson (2005): A*, landmarks and the triangle inequality.

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/detail/memory_watch.hpp>
#include <lodestar/heuristics/checked_steps.hpp>
#include <lodestar/heuristics/distances.hpp>
#include <lodestar/heuristics/guided.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

struct landmark_settings {
  /// Each landmark costs one search of the whole problem and one number a state; twice that if the
  /// problem has `predecessors` and is not symmetric.
  std::size_t count = 16;
  /// A promise that every step can be taken back at the same cost. A problem may make it itself,
  /// with a member `bool symmetric() const`.
  bool symmetric = false;
  /// Asked every so often; returning true throws `build_cancelled`.
  std::function<bool()> cancel = nullptr;
};

/// Lower bounds on the cost between any two states of a ranked problem, from their exact distances
/// to a few far-flung ones: d(a, b) >= d(L, b) - d(L, a), and d(a, b) >= d(a, L) - d(b, L).
/// Build it once and use it through `guided`. Copies and threads share the table. It stays valid
/// while steps only become dearer or vanish, and `guided` refuses it once it is not.
template <arithmetic Cost>
class landmarks {
 public:
  static constexpr std::size_t max_count = 256;
  /// Floating bounds are consistent only up to rounding.
  static constexpr bool consistent = std::integral<Cost>;

  /// Each landmark is the state farthest from those before it, among the states that the problem's
  /// start reaches. Its goals play no part.
  template <has_rank Problem>
    requires std::same_as<cost_t<Problem>, Cost>
  explicit landmarks(const Problem& space, const landmark_settings& settings = {})
      : checked_(std::make_shared<detail::checked_steps>(space)),
        rank_count_(static_cast<std::size_t>(space.rank_count())),
        symmetric_(settings.symmetric) {
    detail::require(settings.count >= 1 && settings.count <= max_count,
                    "the number of landmarks must be from 1 to 256");
    if constexpr (has_symmetry<Problem>) symmetric_ = symmetric_ || space.symmetric();
    const bool both_ways = !symmetric_ && has_predecessors<Problem>;
    const std::size_t columns = settings.count * (both_ways ? 2 : 1);
    width_ = (columns + lanes - 1) / lanes * lanes;
    detail::require(rank_count_ <= (std::size_t{1} << 31U) / width_,
                    "a table of landmarks holds at most 2^31 distances; ask for fewer");
    if (!detail::memory_watch().allows(0, rank_count_ * width_ * sizeof(entry))) {
      detail::fail(
          std::length_error("there is too little memory for these landmarks; ask for fewer"));
    }
    table_ = std::make_shared<table>();
    table_->extend(rank_count_ * width_, 0);

    detail::distance_finder<Problem> finder(space, settings.cancel);
    const auto candidates = widest_reach(space, finder);
    std::vector<entry> remoteness(rank_count_, unreached);
    auto landmark = candidates.back();
    for (std::size_t column = 0; column < columns;) {
      store(column++, space, finder, landmark, /*is_backward=*/false, remoteness);
      if (both_ways) store(column++, space, finder, landmark, /*is_backward=*/true, remoteness);
      landmark = *std::ranges::max_element(candidates, {}, [&](const state_t<Problem>& state) {
        return remoteness[static_cast<std::size_t>(space.rank(state))];
      });
    }
    if (settings.symmetric) {
      std::vector<bool> seen(rank_count_);
      detail::require(detail::all_steps(space, within_step(), detail::once_each(seen)),
                      "the problem is not symmetric: a step costs less one way than the other");
    }
  }

  /// Throws unless the bounds hold for `query`. If its fingerprint is not the one that they were
  /// built for, that takes a look at every step, once.
  template <has_rank Problem>
  void require_fit(const Problem& query) const {
    detail::require(checked_->all(query, within_step()),
                    "the landmarks were made for another graph, or before a step became cheaper; "
                    "make new ones");
  }
  [[nodiscard]] std::size_t rank_count() const { return rank_count_; }

  /// A lower bound on the cost from the state of rank `from` to that of rank `to`.
  [[nodiscard]] Cost between(std::size_t from, std::size_t to) const {
    const entry* const a = table_->begin() + from * width_;
    const entry* const b = table_->begin() + to * width_;
    return static_cast<Cost>(symmetric_ ? largest_gain<true>(a, b) : largest_gain<false>(a, b));
  }

 private:
  using entry =
      std::conditional_t<std::floating_point<Cost>, double,
                         std::conditional_t<sizeof(Cost) <= 4, std::int32_t, std::int64_t>>;
  /// A row a state, of its distances from the landmarks and its negated distances to them.
  using table = detail::buffer<entry>;
  static constexpr std::size_t lanes = 4;
  static constexpr entry unreached = (std::numeric_limits<entry>::max)();

  /// By the triangle inequality, bounds that hold for each step hold for each path.
  [[nodiscard]] auto within_step() const {
    return [this](std::size_t from, std::size_t to, arithmetic auto step) {
      const auto rounding =
          static_cast<long double>(rounding_tolerance<Cost>) * static_cast<long double>(largest_);
      return !(static_cast<long double>(between(from, to)) >
               static_cast<long double>(step) + 2 * rounding);
    };
  }

  /// Keeps a maximum for each lane, which compilers turn into vector instructions.
  template <bool EitherSign>
  [[nodiscard]] entry largest_gain(const entry* a, const entry* b) const {
    std::array<entry, lanes> best{};
    for (std::size_t block = 0; block < width_; block += lanes) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const entry difference = b[block + lane] - a[block + lane];
        best[lane] = larger(EitherSign ? std::abs(difference) : difference, best[lane]);
      }
    }
    return larger(larger(best[0], best[1]), larger(best[2], best[3]));
  }

  /// `std::max` returns a reference, which here GCC turns into unpredictable branches.
  static entry larger(entry a, entry b) { return a > b ? a : b; }

  /// The states reached from the start, nearest first. Of several starts, a few are tried, in case
  /// the first lies on an island.
  template <has_rank Problem>
  std::vector<state_t<Problem>> widest_reach(const Problem& space,
                                             detail::distance_finder<Problem>& finder) const {
    constexpr int most_tries = 8;
    std::vector<state_t<Problem>> widest;
    int tries = 0;
    for_each_start(space, [&](const state_t<Problem>& start) {
      if (++tries > most_tries || 2 * widest.size() > rank_count_) return;
      std::vector<state_t<Problem>> reached;
      finder.visit_from(start, false,
                        [&](const state_t<Problem>& s, Cost) { reached.push_back(s); });
      if (reached.size() > widest.size()) widest = std::move(reached);
    });
    detail::require(!widest.empty(), "the problem has no start");
    return widest;
  }

  template <has_rank Problem>
  void store(std::size_t column, const Problem& space, detail::distance_finder<Problem>& finder,
             const state_t<Problem>& landmark, bool is_backward, std::vector<entry>& remoteness) {
    const entry sign = is_backward ? -1 : 1;
    std::vector<entry> distances(rank_count_, unreached);
    entry ceiling = 0;
    finder.visit_from(landmark, is_backward, [&](const state_t<Problem>& state, Cost g) {
      ceiling = to_entry(g);
      distances[static_cast<std::size_t>(space.rank(state))] = ceiling;
    });
    // Where distances dwarf the smallest step, the rounding in their difference would outweigh it.
    if constexpr (std::floating_point<Cost>) {
      ceiling = std::min<entry>(
          ceiling, finder.smallest_step() / std::sqrt(std::numeric_limits<Cost>::epsilon()));
    }
    largest_ = (std::max)(largest_, ceiling);
    // Capping all distances at one value keeps the triangle inequality, for unreached states too.
    for (std::size_t rank = 0; rank < rank_count_; ++rank) {
      (*table_)[rank * width_ + column] = sign * (std::min)(distances[rank], ceiling);
      remoteness[rank] = (std::min)(remoteness[rank], distances[rank]);
    }
  }

  static entry to_entry(Cost g) {
    if constexpr (std::integral<Cost>) {
      if (std::cmp_greater(+g, unreached)) return unreached;
    }
    return static_cast<entry>(g);
  }

  std::shared_ptr<table> table_;
  std::shared_ptr<detail::checked_steps> checked_;
  entry largest_ = 0;
  std::size_t rank_count_;
  std::size_t width_ = 0;
  bool symmetric_;
};

template <has_rank Problem>
landmarks(const Problem&, const landmark_settings& = {}) -> landmarks<cost_t<Problem>>;

}  // namespace lodestar
