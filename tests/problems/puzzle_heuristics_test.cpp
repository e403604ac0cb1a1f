#include "problems/shuffled.hpp"
#include "support/catch.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/core/make_problem.hpp>
#include <lodestar/problems/hanoi/patterns.hpp>
#include <lodestar/problems/sliding_puzzle/linear_conflict.hpp>
#include <lodestar/problems/sliding_puzzle/patterns.hpp>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <vector>

using namespace lodestar;
using test::shuffled;

namespace {

using numbers = std::vector<int>;

template <problem P>
std::vector<state_t<P>> neighbours(const P& p, const state_t<P>& s) {
  std::vector<state_t<P>> all;
  for_each_successor(p, s, [&](const state_t<P>& next, auto, auto) { all.push_back(next); });
  return all;
}

/// The fewest moves to the goal, for about `most` of the nearest states.
template <problem P>
std::map<state_t<P>, int> distances(const P& p, std::size_t most) {
  std::map<state_t<P>, int> found{{p.goals()[0], 0}};
  for (std::deque open{p.goals()[0]}; !open.empty() && found.size() < most; open.pop_front()) {
    for (const auto& next : neighbours(p, open.front())) {
      if (found.emplace(next, found.at(open.front()) + 1).second) open.push_back(next);
    }
  }
  return found;
}

/// The fewest moves of the `group`'s tiles, by searching boards on which the others all read -1.
std::map<numbers, int> group_moves(numbers goal, int width, const numbers& group) {
  for (int& tile : goal) tile = tile == 0 || std::ranges::count(group, tile) != 0 ? tile : -1;
  std::map<numbers, int> found;
  for (std::deque open{std::pair(goal, 0)}; !open.empty();) {
    const auto [here, moves] = open.front();
    open.pop_front();
    if (!found.emplace(here, moves).second) continue;
    const auto blank = static_cast<int>(std::ranges::find(here, 0) - here.begin());
    for (int cell = 0; cell < std::ssize(here); ++cell) {
      if (std::abs(cell / width - blank / width) + std::abs(cell % width - blank % width) != 1)
        continue;
      numbers next = here;
      std::iter_swap(next.begin() + cell, next.begin() + blank);
      const bool counts = next[static_cast<std::size_t>(blank)] != -1;
      open.emplace(counts ? open.end() : open.begin(), next, moves + counts);
    }
  }
  return found;
}

/// Both heuristics are admissible near the goal, and consistent along a long walk from it.
template <std::size_t MaxCells>
void check_board(int width, int height, const numbers& sizes, random_bits& random) {
  const numbers goal = shuffled(width * height, random);
  CAPTURE(width, height, goal);
  const sliding_puzzle<MaxCells> puzzle(goal, goal, width);
  const linear_conflict conflicts(puzzle);
  const tile_patterns patterns(puzzle, partition_tiles(puzzle, sizes));
  bool is_admissible = true;
  for (const auto& [s, moves] : distances(puzzle, 1000)) {
    is_admissible &= conflicts(s) <= moves && patterns(s) <= moves;
  }
  CHECK(is_admissible);

  bool is_consistent = true;
  bool is_incremental = true;
  int above_manhattan = 0;
  board<MaxCells> s = puzzle.goal();
  for (int step = 0; step < 2000; ++step) {
    const auto choices = neighbours(puzzle, s);
    const board<MaxCells> next = choices[random.below(choices.size())];
    is_consistent &= std::abs(conflicts(next) - conflicts(s)) == 1 &&
                     std::abs(patterns(next) - patterns(s)) == 1;
    is_incremental &= conflicts(next, s, conflicts(s)) == conflicts(next);
    above_manhattan += std::min(conflicts(next), patterns(next)) > puzzle.heuristic(next);
    s = next;
  }
  CHECK(is_consistent);
  CHECK(is_incremental);
  CHECK((above_manhattan > 0 || width * height == 4));
}

}  // namespace

TEST_CASE("linear conflict adds two moves for each tile that must leave its line") {
  const auto extra = [](const char* start) {
    const sliding_puzzle puzzle(start);
    return linear_conflict(puzzle)(puzzle.start()) - puzzle.heuristic(puzzle.start());
  };
  CHECK(extra("213456780") == 2);
  CHECK(extra("321456780") == 4);  // three pairs are in conflict, but only two tiles need leave
  CHECK(extra("231456780") == 2);
  CHECK(extra("723456180") == 4);
  CHECK(extra("123456078") == 0);
}

TEST_CASE("the puzzle's heuristics hold for any shape and goal") {
  random_bits random(1);
  for (int round = 0; round < 3; ++round) {
    check_board<16>(2, 2, {}, random);
    check_board<16>(3, 2, {}, random);
    check_board<16>(3, 3, {4, 4}, random);
    check_board<16>(2, 5, {4, 5}, random);
    check_board<16>(4, 3, {4, 4, 3}, random);
    check_board<16>(4, 4, {4, 4, 3, 3, 1}, random);
    check_board<25>(5, 4, {3, 3, 3, 3, 3, 2, 2}, random);
    check_board<25>(5, 5, numbers(8, 3), random);
  }
}

TEST_CASE("a group's estimate is the moves of its own tiles") {
  random_bits random(2);
  for (int checked = 0; checked < 3;) {
    const numbers goal = shuffled(12, random);
    const numbers group{2, 7, 9};
    const sliding_puzzle puzzle(goal, goal, 4);
    if (goal[4] == 0 || goal[5] == 0 || goal[6] == 0 || goal[7] == 0) continue;  // it has a mirror
    ++checked;
    const tile_patterns patterns(puzzle, tile_partition{group});
    const std::map<numbers, int> expected = group_moves(goal, 4, group);
    for (int sample = 0; sample < 300; ++sample) {
      numbers start = shuffled(12, random);
      const board<16> s(start);
      int others = 0;
      for (int cell = 0; int& tile : start) {
        const auto home = static_cast<int>(std::ranges::find(goal, tile) - goal.begin());
        if (tile != 0 && std::ranges::count(group, tile) == 0) {
          others += std::abs(cell / 4 - home / 4) + std::abs(cell % 4 - home % 4);
          tile = -1;
        }
        ++cell;
      }
      REQUIRE(patterns(s) == expected.at(start) + others);
    }
  }
}

TEST_CASE("a board and its reflection get the same estimate") {
  const sliding_puzzle puzzle("012345678", "012345678");
  const tile_patterns patterns(puzzle, {{1, 2, 5}, {3, 4, 6, 7, 8}});
  const auto mirror = [](int cell) { return cell % 3 * 3 + cell / 3; };
  random_bits random(3);
  for (int sample = 0; sample < 200; ++sample) {
    const numbers start = shuffled(9, random);
    numbers reflected(9);
    for (int cell = 0; const int tile : start)
      reflected[static_cast<std::size_t>(mirror(cell++))] = mirror(tile);
    REQUIRE(patterns(board<16>(start)) == patterns(board<16>(reflected)));
  }
}

TEST_CASE("a group of all eight tiles leads straight to the goal") {
  const sliding_puzzle puzzle("806547231", "012345678");
  const auto found =
      solve(with_heuristic(puzzle, tile_patterns(puzzle, partition_tiles(puzzle, {8}))));
  CHECK(found.cost == 31);
  CHECK(found.stats.expanded == 31);
}

TEST_CASE("partitions cover every tile once, and bad ones are refused") {
  random_bits random(4);
  for (const numbers& sizes : {numbers{}, {7, 8}, {7, 7, 1}, {5, 5, 5, 5, 4}, {6, 6, 6, 6}}) {
    const int cells = sizes.size() < 4 ? 16 : 25;
    const numbers goal = shuffled(cells, random);
    numbers covered{0};
    numbers found_sizes;
    for (const numbers& group : partition_tiles(sliding_puzzle<25>(goal, goal), sizes)) {
      covered.insert(covered.end(), group.begin(), group.end());
      found_sizes.push_back(static_cast<int>(group.size()));
    }
    CHECK(std::ranges::is_permutation(covered, goal));
    CHECK(std::ranges::is_permutation(found_sizes, sizes.empty() ? numbers{6, 6, 3} : sizes));
  }
  const sliding_puzzle puzzle("123456780");
  CHECK_THROWS_AS(partition_tiles(puzzle, {4, 5}), std::invalid_argument);
  CHECK_THROWS_AS(partition_tiles(puzzle, {0, 8}), std::invalid_argument);
  for (const tile_partition& bad : {tile_partition{{1, 2}, {2, 3}}, {{0, 1}}, {{9}}, {{1}, {}}}) {
    CHECK_THROWS_AS(tile_patterns(puzzle, bad), std::invalid_argument);
  }
}

TEST_CASE("Hanoi's patterns are consistent, and exact when one group holds every disc") {
  for (const int pegs : {3, 4, 5}) {
    const hanoi towers(5, pegs);
    const auto exact = distances(towers, 10'000);
    for (const int group : {1, 2, 3, 5}) {
      CAPTURE(pegs, group);
      const hanoi_patterns patterns(towers, group);
      bool holds = true;
      for (const auto& [s, moves] : exact) {
        holds &= group == 5 ? patterns(s) == moves : patterns(s) <= moves;
        for (const auto& next : neighbours(towers, s)) {
          holds &= patterns(s) <= 1 + patterns(next) &&
                   towers.heuristic(s) <= 1 + towers.heuristic(next);
        }
      }
      CHECK(holds);
    }
  }
  CHECK_THROWS_AS(hanoi_patterns(hanoi(5, 4), 6), std::invalid_argument);
  CHECK_THROWS_AS(hanoi_patterns(hanoi(20, 4), 20), std::invalid_argument);
}

TEST_CASE("options in braces are taken for options") {
  const sliding_puzzle puzzle("806547231", "012345678");
  CHECK(tile_patterns(puzzle, {.threads = 2})(puzzle.start()) ==
        tile_patterns(puzzle)(puzzle.start()));
  const hanoi towers(8, 4);
  CHECK(hanoi_patterns(towers, {.threads = 2})(towers.start()) == 17 + 3);
}

TEST_CASE("Hanoi's patterns find the cheapest way, whatever moves cost") {
  const auto cost_of = [](const hanoi& towers) {
    return solve(with_heuristic(towers, hanoi_patterns(towers))).cost;
  };
  CHECK(cost_of(hanoi(1, 4)) == 1);
  CHECK(cost_of(hanoi(10, 4)) == 49);
  CHECK(cost_of(hanoi(11, 3)) == 2047);
  CHECK(cost_of(hanoi(8, 4, [](hanoi_move) { return 3; })) == 99);
  CHECK(cost_of(hanoi(6, 4, [](hanoi_move move) { return move.disc == 6 ? 0 : 1; })) == 16);
}
