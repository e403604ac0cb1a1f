#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/problem_view.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/graph/rules.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// One half of a bidirectional search: which way it goes, and what it takes first.
namespace lodestar::detail {

/// The problem's reverse heuristic, or 0.
template <problem P>
LODESTAR_HOT auto reverse_heuristic_of(const P& p, const state_t<P>& s) {
  if constexpr (has_reverse_heuristic<P>) {
    return +p.reverse_heuristic(s);
  } else {
    return 0;
  }
}

/// A signed type for sums and differences of costs and both heuristics.
template <problem P,
          arithmetic Mixed = std::common_type_t<
              cost_t<P>, heuristic_t<P>,
              decltype(reverse_heuristic_of(std::declval<const P&>(), std::declval<state_t<P>>()))>>
using side_key_t = std::conditional_t<
    std::integral<Mixed>, std::int64_t,
    std::common_type_t<Mixed, std::conditional_t<wide_integer<cost_t<P>>, long double, double>>>;

/// A problem seen from one of its ends.
template <problem P>
struct side_view : directed_view<P> {
  using key = side_key_t<P>;

  bool corrects_errors = false;

  /// The estimate of the way ahead; for BAE*, less that of the way behind.
  LODESTAR_HOT key heuristic(const state_t<P>& s) const {
    const key ahead = estimate_toward(s, this->is_backward);
    if (!corrects_errors) return ahead;
    const key behind = estimate_toward(s, !this->is_backward);
    return is_infinite(behind) ? ahead : ahead - behind;
  }

  heuristic_t<P> observed_heuristic(const state_t<P>& s) const {
    return clamp_to<heuristic_t<P>>(estimate_toward(s, this->is_backward));
  }

 private:
  LODESTAR_HOT key estimate_toward(const state_t<P>& s, bool the_start) const {
    return the_start ? as_key(reverse_heuristic_of(*this->whole, s))
                     : as_key(heuristic_of(*this->whole, s));
  }

  LODESTAR_HOT static key as_key(arithmetic auto h) {
    return is_nan(h) ? static_cast<key>(h) : clamp_to<key>(h);
  }
};

/// g + h, as A* has it. BAE* adds g - h', the amount by which the opposite heuristic is known to
/// err at this node; its view has already taken h' from h.
struct side_order {
  bool corrects_errors = false;

  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest};

  template <arithmetic Key>
  LODESTAR_HOT Key priority(arithmetic auto g, Key h) const {
    const Key paid = clamp_to<Key>(g);
    const Key f = h < 0 ? clamp_to<Key>(paid + h) : saturating_add(paid, h);
    return corrects_errors ? saturating_add(f, paid) : f;
  }
};

}  // namespace lodestar::detail
