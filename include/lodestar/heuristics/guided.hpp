#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace lodestar {

/// Lower bounds on the cost between any two states, given by rank: `landmarks`, `straight_line`.
/// They may have a `require_fit(problem)`, which throws if they do not hold for its steps.
template <class Bounds>
concept distance_bounds = requires(const Bounds& bounds, std::size_t rank) {
  { bounds.between(rank, rank) } -> arithmetic;
  { bounds.rank_count() } -> std::convertible_to<std::size_t>;
};

/// `Problem` with, as its heuristic, the bound to the nearest of its `goals()`. One set of bounds
/// thus serves every query: `solve(guided(route(roads, "A", "G"), table))`.
template <has_rank Problem, distance_bounds Bounds>
class guided : public Problem {
  static_assert(has_goals<Problem>,
                "lodestar: guided needs `goals() const`, a range of states. An inherited one does "
                "not count once is_goal has changed.");
  using bound = decltype(std::declval<const Bounds&>().between(0, 0));

 public:
  guided(Problem query, Bounds bounds) : Problem(std::move(query)), bounds_(std::move(bounds)) {
    detail::require(std::cmp_equal(this->rank_count(), bounds_.rank_count()),
                    "the distance bounds were made for a problem of another size");
    for (const auto& goal : this->goals()) goal_ranks_.push_back(rank_of(goal));
    require_fit();
  }

  /// Each run asks, so the bounds are checked against any edit made since.
  [[nodiscard]] std::uint64_t fingerprint() const
    requires has_fingerprint<Problem>
  {
    require_fit();
    return fingerprint_of<Problem>(*this);
  }
  [[nodiscard]] bound heuristic(const state_t<Problem>& state) const {
    bound nearest = goal_ranks_.empty() ? bound{} : unbounded<bound>;
    const std::size_t from = rank_of(state);
    for (const std::size_t goal : goal_ranks_) {
      nearest = (std::min)(nearest, bounds_.between(from, goal));
    }
    return nearest;
  }

  /// The bound from the nearest start, for searches that also work backward.
  [[nodiscard]] bound reverse_heuristic(const state_t<Problem>& state) const {
    bound nearest = unbounded<bound>;
    for_each_start<Problem>(*this, [&](const state_t<Problem>& start) {
      nearest = (std::min)(nearest, bounds_.between(rank_of(start), rank_of(state)));
    });
    return nearest;
  }

  /// Lets `bidirectional` stop sooner. Bounds claim it with `static constexpr bool consistent`.
  [[nodiscard]] bool consistent() const {
    return requires { requires Bounds::consistent; };
  }

 private:
  void require_fit() const {
    const Problem& query = *this;
    if constexpr (requires { bounds_.require_fit(query); }) bounds_.require_fit(query);
  }

  [[nodiscard]] std::size_t rank_of(const state_t<Problem>& state) const {
    return static_cast<std::size_t>(this->rank(state));
  }

  Bounds bounds_;
  std::vector<std::size_t> goal_ranks_;
};

}  // namespace lodestar
