#pragma once

// Problems for `optimize`, as a user would write them. Their objectives are about 1e2, 1e8 and
// 1e-4.

#include <lodestar/core/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace lodestar::bench {

using two_numbers = std::pair<std::size_t, std::size_t>;

inline std::vector<std::size_t> counted_off(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), std::size_t{0});
  return numbers;
}

/// 500 exams in 20 slots. The first hundred share many students.
struct timetable {
  using state_type = std::vector<int>;
  using move_type = std::pair<std::size_t, int>;
  static constexpr std::size_t exams = 500;

  timetable() {
    random_bits random(1);
    for (std::uint32_t a = 0; a < exams; ++a) {
      for (std::uint32_t b = 0; b < a; ++b) {
        if (random.below(100) >= (a < 100 ? 80 : 4)) continue;
        shared[a].emplace_back(b, 1 + random.below(5));
        shared[b].emplace_back(a, shared[a].back().second);
      }
    }
  }

  static state_type start() { return state_type(exams); }
  static void apply(state_type& s, move_type move) { s[move.first] = move.second; }
  static move_type random_move(const state_type& /*s*/, auto& random) {
    return {random() % exams, static_cast<int>(random() % 20)};
  }

  int objective(const state_type& s) const {
    int twice = 0;
    for (std::size_t exam = 0; exam < exams; ++exam) twice -= delta(s, {exam, -1});
    return twice / 2;
  }

  int delta(const state_type& s, move_type move) const {
    int sum = 0;
    for (const auto& [other, students] : shared[move.first]) {
      sum += students * (int{s[other] == move.second} - int{s[other] == s[move.first]});
    }
    return sum;
  }

  std::array<std::vector<std::pair<std::uint32_t, int>>, exams> shared;
};

/// 30 workshops on a grid of sites, at the least flow times distance.
struct floor_plan {
  using state_type = std::vector<std::size_t>;
  using move_type = two_numbers;
  static constexpr std::size_t size = 30;

  floor_plan() {
    random_bits random(2);
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        flow[a][b] = flow[b][a] = random.below(3) == 0 ? random.below(500'000) : 0;
        way[a][b] = way[b][a] =
            static_cast<int>(a / 6 - b / 6 + std::max(a % 6, b % 6) - std::min(a % 6, b % 6));
      }
    }
  }

  static state_type start() { return counted_off(size); }
  static void apply(state_type& s, move_type move) { std::swap(s[move.first], s[move.second]); }
  static move_type random_move(const state_type& /*s*/, auto& random) {
    return {random() % size, random() % size};
  }

  int objective(const state_type& s) const {
    int sum = 0;
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = 0; b < a; ++b) sum += flow[a][b] * way[s[a]][s[b]];
    }
    return sum;
  }

  int delta(const state_type& s, move_type move) const {
    const auto [a, b] = move;
    int sum = 0;
    for (std::size_t c = 0; c < size; ++c) {
      if (c != a && c != b) sum += (flow[a][c] - flow[b][c]) * (way[s[b]][s[c]] - way[s[a]][s[c]]);
    }
    return sum;
  }

  std::array<std::array<int, size>, size> flow{};
  std::array<std::array<int, size>, size> way{};
};

/// A round trip through 150 points of a chip, in metres, by reversing stretches.
struct wiring {
  using state_type = std::vector<std::size_t>;
  using move_type = two_numbers;
  static constexpr std::size_t size = 150;

  wiring() {
    random_bits random(3);
    std::vector<std::array<double, 2>> at(size);
    for (auto& point : at) point = {1e-5 * random.fraction(), 1e-5 * random.fraction()};
    for (const auto& [x, y] : at) {
      for (const auto& [to_x, to_y] : at) distances.push_back(std::hypot(to_x - x, to_y - y));
    }
  }

  static state_type start() { return counted_off(size); }
  static void apply(state_type& s, move_type move) {
    std::reverse(s.data() + move.first + 1, s.data() + move.second + 1);
  }
  static move_type random_move(const state_type& /*s*/, auto& random) {
    const std::array ends{random() % size, random() % size};
    return std::minmax(ends[0], ends[1]);
  }

  double objective(const state_type& s) const {
    double sum = 0;
    for (std::size_t at = 0; at < size; ++at) sum += between(s, at, at + 1);
    return sum;
  }

  double delta(const state_type& s, move_type move) const {
    const auto [a, b] = move;
    return a == b ? 0
                  : between(s, a, b) + between(s, a + 1, b + 1) - between(s, a, a + 1) -
                        between(s, b, b + 1);
  }

  double between(const state_type& s, std::size_t a, std::size_t b) const {
    return distances[s[a % size] * size + s[b % size]];
  }

  std::vector<double> distances;
};

}  // namespace lodestar::bench
