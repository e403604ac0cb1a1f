#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/problem.hpp>

#include <concepts>
#include <type_traits>
#include <utility>
#include <vector>

// Several heuristics as one. Each argument is a heuristic, or a `std::vector` of them.
namespace lodestar {
namespace detail {

struct add_estimates {
  template <arithmetic Value>
  Value operator()(Value total, Value next) const {
    return saturating_add(total, next);
  }
};

/// NaN wins, so that the search reports it.
struct highest_estimate {
  template <arithmetic Value>
  Value operator()(Value highest, Value next) const {
    return highest < next || is_nan(next) ? next : highest;
  }
};

/// A negative estimate becomes 0 here, before another part's type can make it unsigned.
template <std::default_initializable Join, search_state State, std::invocable<const State&> Part>
auto joined_estimate(const Part& part, const State& s) {
  const auto h = +part(s);
  return h <= 0 ? 0 : h;
}

template <std::default_initializable Join, search_state State, std::invocable<const State&> Part>
auto joined_estimate(const std::vector<Part>& parts, const State& s) {
  decltype(+parts.front()(s)) total{};
  for (const Part& part : parts) total = Join{}(total, joined_estimate<Join>(part, s));
  return total;
}

template <std::default_initializable Join, std::move_constructible... Parts>
auto join_heuristics(Parts... parts) {
  return [... parts = std::move(parts)](const search_state auto& s) {
    using value = std::common_type_t<decltype(joined_estimate<Join>(parts, s))...>;
    value total{};
    ((total = Join{}(total, static_cast<value>(joined_estimate<Join>(parts, s)))), ...);
    return total;
  };
}

}  // namespace detail

/// The highest estimate. It is admissible, or consistent, if each part is.
template <std::move_constructible... Parts>
auto max_of(Parts... parts) {
  return detail::join_heuristics<detail::highest_estimate>(std::move(parts)...);
}

/// The sum of the estimates. It is admissible only if the parts share each step's cost among them,
/// as when each counts the moves of its own pieces alone.
template <std::move_constructible... Parts>
auto sum_of(Parts... parts) {
  return detail::join_heuristics<detail::add_estimates>(std::move(parts)...);
}

}  // namespace lodestar
