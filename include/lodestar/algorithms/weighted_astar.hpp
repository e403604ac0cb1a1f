#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/detail/fail.hpp>

#include <type_traits>

namespace lodestar {

/// Weighted A*: lowest g + weight * h first.
///
/// If h never overestimates, the path costs at most `weight` times the optimum, and is usually
/// found far sooner. It stores every state it sees.
template <open_list Open = automatic, closed_list Closed = automatic>
struct weighted_astar {
  /// At least 1.
  double weight = 2;

  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest,
                                     .proves = proof::within_weight};

  auto priority(arithmetic auto g, arithmetic auto h) const { return weighted(g, h); }

  /// Reopening at once, as A* does, would redo the same states again and again. A reopened state
  /// waits as long as the guarantee allows; with a consistent h it is then never reopened again.
  template <arithmetic Cost>
  auto priority_once_reopened(Cost g, arithmetic auto h) const {
    return weighted(Cost{}, estimate(g, h));
  }

  void validate() const {
    detail::require(weight >= 1 && weight < unbounded<double>,
                    "the weight must be a finite number, at least 1");
  }

  template <problem P>
  using engine = astar_search<P, weighted_astar, Open, Closed>;

 private:
  template <arithmetic Cost>
  auto weighted(Cost g, arithmetic auto h) const {
    if constexpr (detail::wide_integer<Cost>) {  // only what the weight adds may be rounded
      const auto excess = detail::clamp_to<Cost>((weight - 1) * static_cast<double>(h));
      return detail::saturating_add(estimate(g, h), excess);
    } else {
      using key = std::common_type_t<Cost, double>;
      return estimate(static_cast<key>(g), weight * static_cast<key>(h));
    }
  }
};

}  // namespace lodestar
