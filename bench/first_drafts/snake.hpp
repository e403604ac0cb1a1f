#pragma once

// Snake: eat every apple in the fewest moves. The snake grows as it eats, and may not cross itself.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <random>
#include <set>
#include <utility>

namespace lodestar::bench {

struct snake {
  using cell = std::pair<int, int>;

  struct state_type {
    std::deque<cell> body;  // head first
    std::set<cell> apples;
    bool operator==(const state_type&) const = default;
  };

  static constexpr int side = 10;
  state_type first{{{2, 0}, {1, 0}, {0, 0}}, {}};

  snake(std::size_t apples, unsigned seed) {
    std::mt19937 random(seed);
    while (first.apples.size() < apples) {
      const cell place{static_cast<int>(random() % side), static_cast<int>(random() % side)};
      if (!covers(first, place)) first.apples.insert(place);
    }
  }

  state_type start() const { return first; }
  static bool is_goal(const state_type& s) { return s.apples.empty(); }

  /// The distance to the farthest apple.
  static int heuristic(const state_type& s) {
    const auto [head_x, head_y] = s.body.front();
    int most = 0;
    for (const auto& [x, y] : s.apples) {
      most = std::max(most, std::abs(x - head_x) + std::abs(y - head_y));
    }
    return most;
  }

  static void successors(const state_type& s, auto yield) {
    const auto [x, y] = s.body.front();
    for (const cell& head : {cell{x + 1, y}, cell{x, y + 1}, cell{x - 1, y}, cell{x, y - 1}}) {
      if (!is_inside(head.first) || !is_inside(head.second) || covers(s, head)) continue;
      state_type next = s;
      next.body.push_front(head);
      const bool ate = next.apples.erase(head) > 0;
      if (!ate) next.body.pop_back();
      yield(next);
    }
  }

  static bool is_inside(int coordinate) { return coordinate >= 0 && coordinate < side; }
  static bool covers(const state_type& s, cell place) {
    return std::ranges::find(s.body, place) != s.body.end();
  }
};

}  // namespace lodestar::bench
