#include "problems/shuffled.hpp"
#include "support/catch.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/bfs.hpp>
#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/algorithms/iddfs.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

using namespace lodestar;

namespace {

/// The whole space from the start.
struct without_goal : sliding_puzzle<> {
  using sliding_puzzle::sliding_puzzle;
  bool is_goal(const state_type& /*s*/) const { return false; }
  bool solvable() const { return true; }
};

struct without_patterns {
  using state_type = board<16>;
  using action_type = slide;
  sliding_puzzle<> puzzle;

  state_type start() const { return puzzle.start(); }
  bool is_goal(state_type s) const { return puzzle.is_goal(s); }
  int heuristic(state_type s) const { return puzzle.heuristic(s); }
  void successors(state_type s, auto yield) const { puzzle.successors(s, yield); }
};

struct census {
  std::vector<int> by_depth;
  std::set<std::vector<int>> boards;
  bool keeps_boards = false;

  void on_expand(const auto& node) {
    by_depth.resize(static_cast<std::size_t>(node.g) + 1);
    ++by_depth.back();
    if (keeps_boards) boards.insert(node.state.numbers());
  }
};

/// Plays moves on a plain array.
std::vector<int> play(std::vector<int> board, int width, const std::vector<slide>& moves) {
  for (const slide way : moves) {
    const auto blank = std::find(board.begin(), board.end(), 0) - board.begin();
    const auto to = blank + std::array{-width, width, -1, 1}[static_cast<std::size_t>(way)];
    REQUIRE((way == slide::up || way == slide::down || to / width == blank / width));
    std::swap(board[static_cast<std::size_t>(blank)], board.at(static_cast<std::size_t>(to)));
  }
  return board;
}

}  // namespace

TEST_CASE("the classroom 8-puzzles have their known lengths and heuristics") {
  const auto [start, goal, moves, misplaced, manhattan] =
      GENERATE(table<const char*, const char*, int, int, int>({
          {"164583720", "164503782", 2, 2, 2},
          {"283164705", "123804765", 5, 4, 5},
          {"134805726", "123804765", 6, 5, 6},
          {"231708654", "123804765", 14, 8, 10},
          {"240185367", "123456780", 26, 8, 14},
          {"876105234", "123804765", 28, 8, 16},
          {"876041253", "012345678", 31, 7, 21},
          {"806547231", "012345678", 31, 7, 21},
          {"328604715", "123804765", -1, 4, 10},
      }));
  const puzzle_layout layout(start, goal);
  const sliding_puzzle puzzle(layout);
  CHECK(puzzle.heuristic(puzzle.start()) == manhattan);
  CHECK(sliding_puzzle(layout, tile_heuristic::misplaced).heuristic(puzzle.start()) == misplaced);
  for (const auto& found : {solve(puzzle), solve(puzzle, idastar{}), solve(puzzle, bfs{})}) {
    if (moves < 0) {
      CHECK((found.status == status::no_solution && found.stats.expanded == 0));
    } else {
      CHECK(found.cost == moves);
      CHECK(play(layout.start(), 3, found.actions) == layout.goal());
    }
  }
  if (moves >= 0 && moves <= 14) CHECK(solve(puzzle, iddfs{}).cost == moves);
}

TEST_CASE("181,440 boards are reachable, in the known numbers at each depth") {
  census counted;
  CHECK(solve(without_goal("012345678"), bfs{}, {}, counted).stats.expanded == 181'440);
  CHECK(counted.by_depth == std::vector{1,     2,     4,     8,     16,    20,    39,    62,
                                        116,   152,   286,   396,   748,   1024,  1893,  2512,
                                        4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                        24047, 15578, 14560, 6274,  3910,  760,   221,   2});
}

TEST_CASE("solvable() agrees with exhaustive search, for odd and even widths and any goal") {
  const auto [goal, width] = GENERATE(table<const char*, int>(
      {{"1230", 2}, {"2013", 2}, {"123450", 2}, {"415023", 3}, {"31405267", 4}}));
  census reached{.by_depth = {}, .boards = {}, .keeps_boards = true};
  const without_goal space(goal, goal, width);
  solve(space, bfs{}, {}, reached);
  std::vector<int> board(tiles(goal).numbers().size());
  std::iota(board.begin(), board.end(), 0);
  std::uint64_t rank = 0;
  bool agrees = true;
  do {
    agrees =
        agrees && puzzle_layout(board, goal, width).solvable() == reached.boards.contains(board);
    agrees = agrees && space.rank(lodestar::board<16>(board)) == rank++;
  } while (std::next_permutation(board.begin(), board.end()));
  CHECK(agrees);
  CHECK(space.rank_count() == rank);
  CHECK(!sliding_puzzle("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0").solvable());
}

TEST_CASE("on every shape, moves, predecessors and the incremental heuristic agree") {
  random_bits random(1);
  for (int width = 2; width <= 5; ++width) {
    for (int height = 2; height <= 5; ++height) {
      const std::vector<int> numbers = test::shuffled(width * height, random);
      const sliding_puzzle<25> puzzle(numbers, numbers, width);
      board<25> here = puzzle.start();
      for (int step = 0; step < 300; ++step) {
        std::vector<board<25>> nexts;
        puzzle.successors(here, [&](board<25> next, slide way) {
          REQUIRE(next.numbers() == play(here.numbers(), width, {way}));
          REQUIRE(puzzle.heuristic(next, here, puzzle.heuristic(here)) == puzzle.heuristic(next));
          nexts.push_back(next);
        });
        puzzle.predecessors(here, [&](board<25> previous, slide way) {
          REQUIRE(play(previous.numbers(), width, {way}) == here.numbers());
        });
        here = nexts.at(random.below(nexts.size()));
      }
      CHECK(puzzle_layout(here.numbers(), numbers, width).solvable());
    }
  }
}

TEST_CASE("IDA* stays optimal while it skips the move sequences it has learned are redundant") {
  random_bits random(2);
  std::uint64_t with_patterns = 0;
  std::uint64_t without = 0;
  for (int solved = 0; solved < 12;) {
    const sliding_puzzle puzzle(puzzle_layout{test::shuffled(9, random)},
                                tile_heuristic::misplaced);
    if (!puzzle.solvable()) continue;
    const auto found = solve(puzzle, idastar{});
    const auto plain = solve(without_patterns{puzzle}, idastar{});
    CHECK(found.cost == plain.cost);
    with_patterns += found.stats.expanded;
    without += plain.stats.expanded;
    ++solved;
  }
  CHECK(with_patterns < without * 3 / 4);
}

TEST_CASE("a board may be written in any usual way, and prints back") {
  for (const char* text : {"806547231", "8 0 6 5 4 7 2 3 1", "[806][547][231]", "8,_,6/5,4,7/2,3,1",
                           "8;0;6;5;4;7;2;3;1", "806\r\n547\r\n231\r\n"}) {
    const sliding_puzzle puzzle(text);
    std::ostringstream out;
    out << puzzle.start() << ' ' << slide::left;
    CHECK(out.str() == "806547231 left");
    CHECK(puzzle.draw(puzzle.start()) == "8 . 6\n5 4 7\n2 3 1\n");
  }
  CHECK(sliding_puzzle("[12][34][50]").height() == 3);
}

TEST_CASE("a bad board is refused with its cause") {
  CHECK_THROWS_WITH(sliding_puzzle("123456788"), ContainsSubstring("tile 8 twice"));
  CHECK_THROWS_WITH(sliding_puzzle("123456789"), ContainsSubstring("tile 9"));
  CHECK_THROWS_WITH(sliding_puzzle("12x0"), ContainsSubstring("numbers only"));
  CHECK_THROWS_WITH(sliding_puzzle("123450"), ContainsSubstring("give the width"));
  CHECK_THROWS_WITH(sliding_puzzle("123450", {}, 4), ContainsSubstring("rows of 4"));
  CHECK_THROWS_WITH(sliding_puzzle("123450", {}, 6), ContainsSubstring("2 to 5 cells"));
  CHECK_THROWS_WITH(sliding_puzzle("[123][450]", {}, 2), ContainsSubstring("width is 2"));
  CHECK_THROWS_WITH(sliding_puzzle("[12][3450]"), ContainsSubstring("differ"));
  CHECK_THROWS_WITH(sliding_puzzle("1230", "012345678"), ContainsSubstring("goal has 9"));
  CHECK_THROWS_WITH(sliding_puzzle(""), ContainsSubstring("4 to 25"));
  CHECK_THROWS_WITH(sliding_puzzle("1234567891011121314150"),
                    ContainsSubstring("spaces or commas"));
  std::vector<int> large(25);
  std::iota(large.begin(), large.end(), 0);
  CHECK_THROWS_WITH(sliding_puzzle(large), ContainsSubstring("sliding_puzzle<25>"));
}
