#pragma once

// Steer a crucible across a town, corner to corner, losing the least heat. It must roll 4 to 10
// blocks in a line before it turns or stops. The idea is from Advent of Code 2023, day 17.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <utility>
#include <vector>

namespace lodestar::bench {

struct town {
  static constexpr int side = 141;
  static constexpr int shortest_line = 4;
  static constexpr int longest_line = 10;
  static constexpr int worst_loss = 9;

  std::vector<std::uint8_t> losses;  // row by row

  /// The middle loses more heat than the edges, so the straight way is not the best.
  explicit town(unsigned seed) {
    std::mt19937 random(seed);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const int inland = std::min({x, y, side - 1 - x, side - 1 - y});
        const int loss = 1 + inland / 12 + static_cast<int>(random() % 5);
        losses.push_back(static_cast<std::uint8_t>(std::min(loss, worst_loss)));
      }
    }
  }

  int loss_at(int block) const { return losses[static_cast<std::size_t>(block)]; }
};

/// The first draft: a step is one block.
struct crucible : town {
  using town::town;

  struct state_type {
    int x, y;
    int heading;  // east, south, west, north
    int rolled;   // blocks since the last turn
    bool operator==(const state_type&) const = default;
  };
  using cost_type = int;

  static state_type start() { return {}; }
  static bool is_goal(const state_type& s) {
    return s.x == side - 1 && s.y == side - 1 && s.rolled >= shortest_line;
  }

  void successors(const state_type& s, auto yield) const {
    const auto roll = [&](int heading, int rolled) {
      const int x = s.x + (heading == 0) - (heading == 2);
      const int y = s.y + (heading == 1) - (heading == 3);
      if (std::min(x, y) < 0 || std::max(x, y) >= side) return;
      yield(state_type{x, y, heading, rolled}, loss_at(y * side + x));
    };
    if (s.rolled < longest_line) roll(s.heading, s.rolled + 1);
    if (s.rolled >= shortest_line || s == start()) {
      roll((s.heading + 1) % 4, 1);
      roll((s.heading + 3) % 4, 1);
    }
  }
};

/// The second draft: a step is a whole line, so a state is just a number. It is twice the block,
/// plus 1 if the next line runs north or south.
struct ranked_crucible : town {
  using town::town;

  using state_type = std::uint32_t;
  using cost_type = int;

  static std::array<state_type, 2> starts() { return {0, 1}; }
  static bool is_goal(state_type s) { return s >= rank_count() - 2; }
  static std::size_t rank(state_type s) { return s; }
  static std::size_t rank_count() { return std::size_t{2} * side * side; }

  void successors(state_type s, auto yield) const {
    const int from = static_cast<int>(s / 2);
    const bool vertical = s % 2 == 1;
    const auto roll = [&](int stride, int blocks_to_edge) {
      const int farthest = std::min(blocks_to_edge, longest_line);
      for (int length = 1, lost = 0; length <= farthest; ++length) {
        const int block = from + length * stride;
        lost += loss_at(block);
        if (length >= shortest_line) yield(static_cast<state_type>(2 * block + !vertical), lost);
      }
    };
    const int along = vertical ? from / side : from % side;
    roll(vertical ? side : 1, side - 1 - along);
    roll(vertical ? -side : -1, along);
  }
};

/// Dijkstra's algorithm on Dial's buckets, made for this problem alone and keeping no path. Returns
/// the least loss, or -1, and the number of expansions.
inline std::pair<int, std::uint64_t> solve_by_hand(const ranked_crucible& p) {
  // No step costs a whole lap of the ring, so a bucket never holds two costs at once.
  constexpr unsigned lap = 128;
  static_assert(town::longest_line * town::worst_loss < lap);
  constexpr std::uint16_t unreached = std::numeric_limits<std::uint16_t>::max();
  std::array<std::vector<std::uint32_t>, lap> ring;
  std::vector<std::uint16_t> least(p.rank_count(), unreached);
  const auto reach = [&](std::uint32_t s, unsigned loss) {
    if (loss >= least[s]) return;
    least[s] = static_cast<std::uint16_t>(loss);
    ring[loss % lap].push_back(s);
  };

  std::uint64_t expanded = 0;
  for (const std::uint32_t s : p.starts()) reach(s, 0);
  for (unsigned loss = 0; loss < unreached; ++loss) {
    std::vector<std::uint32_t>& bucket = ring[loss % lap];
    for (const std::uint32_t s : bucket) {
      if (least[s] < loss) continue;
      if (p.is_goal(s)) return {static_cast<int>(loss), expanded};
      ++expanded;
      p.successors(s, [&](std::uint32_t next, int step) {
        reach(next, loss + static_cast<unsigned>(step));
      });
    }
    bucket.clear();
  }
  return {-1, expanded};
}

}  // namespace lodestar::bench
