#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/depth_first/move_automaton.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>

// Where a depth-first pass turns back. Each bound also notes what it hid.
namespace lodestar {

template <class Bound, class P>
concept walk_bound = std::semiregular<Bound> && requires(Bound& bound, const P& p, trail<P>& path) {
  { Bound::informed } -> std::convertible_to<bool>;
  { Bound::best_first } -> std::convertible_to<bool>;
  { bound.admits(cost_t<P>{}, heuristic_t<P>{}) } -> std::same_as<bool>;
  { bound.expands(p, path) } -> std::same_as<bool>;
  { bound.is_settled_at(std::size_t{}) } -> std::same_as<bool>;
};

/// At most `limit` steps from a start.
template <problem P>
struct depth_bound {
  static constexpr bool informed = false;
  static constexpr bool best_first = false;

  std::size_t limit = 0;
  bool hid_states = false;
  /// Whether the path can be asked for its states. If not, any successor at the limit counts as
  /// hidden.
  bool is_exact = true;

  static bool admits(cost_t<P> /*g*/, heuristic_t<P> /*h*/) { return true; }

  LODESTAR_HOT bool expands(const P& p, const trail<P>& path) {
    if (path.size() <= limit) return true;
    if (!hid_states) look_beyond(p, path);
    return false;
  }

  static void remember(const depth_bound& /*copy*/) {}

  /// Whether a node at this depth has nothing more to tell the bound.
  LODESTAR_HOT bool is_settled_at(std::size_t depth) const { return depth == limit && hid_states; }

 private:
  LODESTAR_COLD void look_beyond(const P& p, const trail<P>& path) {
    for_each_successor(p, path.back().state_at,
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>&) {
                         hid_states = hid_states || (!detail::is_infinite(step) &&
                                                     !(is_exact && path.contains(p, next)));
                         return !hid_states;
                       });
  }
};

/// g + h at most `limit`. With `BestFirst`, each node's successors are tried in order of it.
template <problem P, bool BestFirst>
struct cost_bound {
  using cost = cost_t<P>;

  static constexpr bool informed = true;
  static constexpr bool best_first = BestFirst;

  cost limit{};
  /// One less than the least g + h refused, for integers, so that the maximum can mean "none".
  cost least_refused = unbounded<cost>;
  move_filter moves{};

  /// g + h as a cost: with integer costs, a fraction in h rounds up.
  LODESTAR_HOT static cost f(cost g, heuristic_t<P> h) {
    return detail::saturating_add(g, detail::least_cost<cost>(h));
  }

  LODESTAR_HOT bool admits(cost g, heuristic_t<P> h) {
    const cost sum = f(g, h);
    const bool within = sum <= limit;
    least_refused =
        (std::min)(least_refused, within ? least_refused : static_cast<cost>(sum - unit));
    return within;
  }

  /// Takes over what a copy of this bound has refused.
  void remember(const cost_bound& copy) { least_refused = copy.least_refused; }

  static bool expands(const P& /*p*/, const trail<P>& /*path*/) { return true; }
  static bool is_settled_at(std::size_t /*depth*/) { return false; }

  /// The least g + h beyond the limit, if anything was.
  std::optional<cost> next_limit() const {
    if (least_refused == unbounded<cost>) return std::nullopt;
    return static_cast<cost>(least_refused + unit);
  }

 private:
  static constexpr cost unit = std::integral<cost> ? 1 : 0;
};

}  // namespace lodestar
