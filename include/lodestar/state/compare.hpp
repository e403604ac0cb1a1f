#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/facts.hpp>
#include <lodestar/state/shape.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <iterator>
#include <variant>

namespace lodestar {

template <class State>
concept comparable_state = detail::facts_of<State>.is_comparable;

namespace detail {

template <class T>
bool same_parts(const T& a, const T& b);

}  // namespace detail

/// The user's `a == b`, if there is one; or else whether their parts are the same, as two NaNs are.
template <comparable_state State>
LODESTAR_HOT bool same_state(const State& a, const State& b) {
  if constexpr (detail::facts_of<State>.has_equality && !detail::facts_of<State>.may_be_nan) {
    return a == b;
  } else {
    return detail::same_parts(a, b);
  }
}

namespace detail {

inline constexpr auto is_same_state = []<class T>(const T& a, const T& b) {
  return same_state(a, b);
};

/// The key of an element of `Keyed`.
template <keyed Keyed>
const typename Keyed::key_type& key_in(const typename Keyed::value_type& element) {
  if constexpr (requires { typename Keyed::mapped_type; }) {
    return element.first;
  } else {
    return element;  // NOLINT(*-ref-from-parameter): it lies in its container
  }
}

template <class T>
bool same_parts(const T& a, const T& b) {
  if constexpr (std::floating_point<T>) {
    return a == b || (std::isnan(a) && std::isnan(b));
  } else if constexpr (kind_of<T> == shape::record) {
    return with_parts(a, [&](const auto&... of_a) {
      return with_parts(
          b, [&](const decltype(of_a)... of_b) { return (same_state(of_a, of_b) && ...); });
    });
  } else if constexpr (kind_of<T> == shape::optional) {
    return a && b ? same_state(*a, *b) : !a && !b;
  } else if constexpr (kind_of<T> == shape::variant) {
    const auto is_in_b = [&]<class A>(const A& in_a) {
      return std::visit(
          [&]<class B>(const B& in_b) {
            if constexpr (std::same_as<A, B>) return same_state(in_a, in_b);
            return false;
          },
          b);
    };
    return a.index() == b.index() && std::visit(is_in_b, a);
  } else if constexpr (unordered<T>) {
    return a.size() == b.size() && std::all_of(a.begin(), a.end(), [&](const auto& element) {
             const auto [first_a, last_a] = a.equal_range(key_in<T>(element));
             const auto [first_b, last_b] = b.equal_range(key_in<T>(element));
             return std::is_permutation(first_a, last_a, first_b, last_b, is_same_state);
           });
  } else {
    return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b), is_same_state);
  }
}

}  // namespace detail
}  // namespace lodestar
