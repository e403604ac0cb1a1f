#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>

#include <concepts>
#include <cstdint>
#include <limits>

namespace lodestar {

/// The generator that seeded algorithms hand to a problem (SplitMix64). It works with the standard
/// distributions; `below` and `fraction` also give the same numbers on every platform.
class random_bits {
 public:
  using result_type = std::uint64_t;

  explicit random_bits(std::uint64_t seed = 0) : state_(seed) {}

  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return (std::numeric_limits<result_type>::max)(); }

  LODESTAR_HOT result_type operator()() {
    result_type bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// A number from 0 to below `count`, which must be positive.
  template <std::integral T>
  LODESTAR_HOT T below(T count) {
    return static_cast<T>((*this)() % static_cast<result_type>(count));
  }

  /// A number from 0 to below 1.
  double fraction() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

 private:
  result_type state_;
};

/// `random_successor(s, rng)` returns one successor of `s`, without listing them all.
template <class P>
concept has_random_successor =
    problem<P> && requires(const P& p, const state_t<P>& s, random_bits& rng) {
      { p.random_successor(s, rng) } -> std::convertible_to<state_t<P>>;
    } && detail::keeps::its_random_successor<P>;

}  // namespace lodestar
