#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>

namespace lodestar::detail {

/// Admits nodes whose g + h is at most `limit`, and notes the least that it has refused.
template <problem P>
struct cost_bound {
  using cost = cost_t<P>;
  static constexpr bool informed = true;

  cost limit{};
  /// For integers it is one less, so that the maximum can mean "none".
  cost least_refused = unbounded<cost>;

  LODESTAR_HOT bool admits(cost g, arithmetic auto h) {
    const cost f = least_through<P>(g, h);
    const bool within = f <= limit;
    least_refused = (std::min)(least_refused, within ? least_refused : static_cast<cost>(f - unit));
    return within;
  }

  static bool is_leaf(std::size_t /*depth*/) { return false; }

  /// The least g + h beyond the limit, if anything was.
  std::optional<cost> next_limit() const {
    if (least_refused == unbounded<cost>) return std::nullopt;
    return static_cast<cost>(least_refused + unit);
  }

 private:
  static constexpr cost unit = std::integral<cost> ? 1 : 0;
};

/// The least g + h of the starts that are not dead ends.
template <problem P>
cost_t<P> least_at_start(const P& p) {
  cost_t<P> least = unbounded<cost_t<P>>;
  for_each_start(p, [&](const state_t<P>& s) {
    least = (std::min)(least, least_through<P>({}, heuristic_of(p, s)));
  });
  return least;
}

}  // namespace lodestar::detail
