#pragma once

#include <lodestar/core/random.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace testing {

/// A problem to `optimize`: set things in a row, so that pairs with much weight are close.
struct arrangement {
  using state_type = std::vector<int>;  // each thing's place
  using move_type = std::pair<std::size_t, std::size_t>;

  arrangement(std::size_t things, unsigned seed, double unit = 1)
      : weights(things, std::vector<double>(things)) {
    lodestar::random_bits random(seed);
    for (std::size_t a = 0; a < things; ++a) {
      for (std::size_t b = 0; b < a; ++b)
        weights[a][b] = weights[b][a] = unit * (random.below(20) - 5);
    }
  }

  state_type start() const {
    state_type places(weights.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
  }

  double objective(const state_type& s) const {
    double sum = 0;
    for (std::size_t a = 0; a < s.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) sum += weights[a][b] * std::abs(s[a] - s[b]);
    }
    return sum;
  }

  double delta(const state_type& s, const move_type& move) const {
    const auto [a, b] = move;
    double sum = 0;
    for (std::size_t c = 0; c < s.size(); ++c) {
      if (c == a || c == b) continue;
      sum += (weights[a][c] - weights[b][c]) * (std::abs(s[b] - s[c]) - std::abs(s[a] - s[c]));
    }
    return sum - error;
  }

  static void apply(state_type& s, const move_type& move) {
    std::swap(s[move.first], s[move.second]);
  }

  static void moves(const state_type& s, std::invocable<move_type> auto yield) {
    for (std::size_t a = 0; a < s.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) yield({a, b});
    }
  }

  static move_type random_move(const state_type& s, lodestar::random_bits& random) {
    return {random.below(s.size()), random.below(s.size())};
  }

  bool is_goal(const state_type& s) const { return s == wanted; }

  /// By brute force.
  double optimum() const {
    state_type s = start();
    double least = objective(s);
    while (std::next_permutation(s.begin(), s.end())) least = std::min(least, objective(s));
    return least;
  }

  std::vector<std::vector<double>> weights;
  double error = 0;  ///< in each delta
  state_type wanted{};
};

}  // namespace testing
