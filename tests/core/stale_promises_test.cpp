// Promises that stop holding: through inheritance, through an edit, or because they were false.

#include "support/catch.hpp"

#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/lodestar.hpp>
#include <lodestar/problems/graph.hpp>
#include <lodestar/problems/grid.hpp>
#include <lodestar/problems/hanoi/patterns.hpp>
#include <lodestar/problems/sliding_puzzle/linear_conflict.hpp>
#include <lodestar/problems/sliding_puzzle/patterns.hpp>
#include <lodestar/queries/reachable.hpp>
#include <lodestar/queries/solutions.hpp>

#include <algorithm>
#include <array>

using namespace lodestar;

namespace {

using puzzle = sliding_puzzle<>;

struct other_goal : puzzle {
  using puzzle::puzzle;
  bool is_goal(const auto& s) const { return s[0] == 1; }
  int heuristic(const state_type& /*s*/) const { return 0; }
};

/// Tile 5 cannot go down.
struct other_moves : puzzle {
  using puzzle::puzzle;
  int heuristic(const state_type& s) const { return puzzle::heuristic(s); }

  void successors(const state_type& s, successor_sink auto yield) const {
    puzzle::successors(s, [&](const state_type& next, slide way) {
      if (next[s.blank()] != 5 || way != slide::up) yield(next, way);
    });
  }
};

struct other_start : route<int> {
  using route::route;
  graph_node start() const { return 1; }
};

/// A step from the top left corner to the top right.
struct portal : grid {
  using grid::grid;
  using grid::successors;
  double heuristic(cell /*c*/) const { return 0; }

  void successors(cell c, successor_sink auto yield) const {
    grid::successors(c, yield);
    if (c == cell(0, 0)) yield(cell(map().width() - 1, 0), 1.0);
  }
};

struct only_adds : puzzle {
  int unrelated = 0;
};

/// Every road costs `factor` times as much, which the inherited fingerprint does not know.
struct tolled : route<int> {
  int factor;

  void successors(graph_node n, successor_sink auto yield) const {
    for (const auto [to, cost] : network().arcs_from(n)) yield(to, cost * factor);
  }
};

/// Members as people also write them: static, and with `auto` for the state.
struct loose {
  using state_type = int;

  std::array<int, 1> starts() const { return {0}; }
  static bool is_goal(int n) { return n == 99; }
  void successors(int n, successor_sink auto yield) const { yield(n + 1); }
  bool solvable() const { return false; }
  int heuristic(const auto& n) const { return 99 - n; }
};

struct loose_goal : loose {
  static bool is_goal(int n) { return n == 3; }
};

struct loose_start : loose {
  static int start() { return 90; }
};

/// The promises of a line from 0 to 9, each of which can be made false.
struct line {
  using state_type = int;

  int listed_goal = 9;
  int back_step = 1;
  int rank_modulus = 10;

  int start() const { return 0; }
  bool is_goal(int n) const { return n == 9; }
  std::array<int, 1> goals() const { return {listed_goal}; }
  int rank(int n) const { return n % rank_modulus; }
  int rank_count() const { return 10; }

  void successors(int n, successor_sink auto yield) const {
    if (n < 9) yield(n + 1);
  }

  void predecessors(int n, successor_sink auto yield) const {
    if (n >= back_step) yield(n - back_step);
  }
};

}  // namespace

static_assert(!has_solvable<other_goal> && !has_goals<other_goal> &&
              has_move_patterns<other_goal> && has_reverse_heuristic<other_goal>);
static_assert(!has_solvable<other_moves> && !has_predecessors<other_moves> &&
              !has_move_patterns<other_moves> && !has_reverse_heuristic<other_moves> &&
              has_goals<other_moves>);
static_assert(!has_pruned_successors<portal> && !has_symmetry<portal> && has_rank<portal>);
static_assert(has_solvable<only_adds> && has_predecessors<only_adds> &&
              has_move_patterns<only_adds> && has_incremental_heuristic<only_adds>);
static_assert(!has_solvable<problem_with_heuristic<other_goal, linear_conflict<16>>>);

static_assert(!has_solvable<loose_goal> && !detail::keeps::its_heuristic<loose_goal>);

TEST_CASE("a derived problem is solved by its own starts, moves and goals") {
  CHECK(solve(other_goal("213456780")));  // the usual goal is out of reach
  const other_moves sticky("806547231", "012345678");
  CHECK(solve(sticky, idastar{}).cost == solve(sticky, bfs{}).cost);
  CHECK(solve(portal(grid_map{".#."}, {0, 0}, {2, 0})).cost == 1);
  const auto roads = make_graph<int>({{"A", "B", 5}, {"B", "C", 1}});
  CHECK(solve(other_start(roads, "A", "C")).cost == 1);
  CHECK(solve(loose_start{}).cost == 9);
}

TEST_CASE("a paused search starts over on a map that has changed") {
  grid_map map({"......", "......"}, movement::four);
  const grid query(map, {0, 0}, {5, 0});
  searcher search(query);
  search.run({.max_expansions = 3});
  map.block({1, 1});
  map.unblock({1, 1});
  CHECK(search.run({.max_expansions = 1}).stats.expanded == 4);  // as it was, so it went on
  map.block({1, 0});
  const auto found = search.run();
  CHECK(found.cost == 7);
  CHECK(std::ranges::count(found.path, cell(1, 0)) == 0);

  const auto edits = [&] { return map.block({3, 1}), false; };
  CHECK_THROWS_WITH(solve(query, {.cancel = edits}), ContainsSubstring("edited"));
}

TEST_CASE("a query that has given answers refuses to go on after an edit") {
  grid_map map{"....."};
  const grid query(map, {0, 0}, std::vector<cell>{{2, 0}, {4, 0}});
  auto near_by = reachable(query, {}, {.max_expansions = 2});
  solutions each(query, astar{});
  auto next = each.begin();
  map.set_cost({1, 0}, 3);
  CHECK_THROWS_WITH(near_by.explore(), ContainsSubstring("edited"));
  CHECK_THROWS_WITH(++next, ContainsSubstring("edited"));
}

TEST_CASE("a door that opens again costs what it did") {
  grid_map map{".9#"};
  map.block({1, 0});
  map.block({1, 0});
  for (const cell c : {cell(1, 0), cell(1, 0), cell(2, 0)}) map.unblock(c);
  CHECK(map.cost({1, 0}) == 9);
  CHECK(map.cost({2, 0}) == 1);
}

TEST_CASE("landmarks serve while steps get dearer, and are refused once one is cheaper") {
  grid_map map({".....", ".###.", ".###.", ".###.", ".#..."}, movement::four);
  const grid query(map, {0, 0}, {2, 4});
  const landmarks table(query);
  const guided early(query, table);
  CHECK_THROWS_WITH(guided(portal(map, {0, 0}, {2, 4}), table), ContainsSubstring("landmarks"));
  map.set_cost({2, 0}, 4);
  CHECK(solve(early).cost == 13);
  map.unblock({1, 4});
  CHECK_THROWS_WITH(solve(early), ContainsSubstring("became cheaper"));
  CHECK_THROWS_WITH(guided(query, table), ContainsSubstring("became cheaper"));
}

TEST_CASE("the bounds of another graph are refused") {
  const auto with_middle = [](int cost) {
    return route(make_graph<int>({{"A", "B", 1}, {"B", "C", cost}, {"A", "C", 9}}), "A", "C");
  };
  const landmarks table(with_middle(100));
  CHECK_THROWS_WITH(guided(with_middle(1), table), ContainsSubstring("another graph"));
  CHECK_NOTHROW(guided(with_middle(100), table));
  CHECK_NOTHROW(guided(with_middle(200), table));
  const straight_line crow(with_middle(100).network(), {{0, 0}, {0, 1}, {0, 9}});
  CHECK_THROWS_WITH(guided(with_middle(1), crow), ContainsSubstring("another graph"));
  CHECK_NOTHROW(guided(with_middle(200), crow));
  const landmarks dear(tolled{with_middle(1), 10});
  CHECK_NOTHROW(guided(tolled{with_middle(1), 10}, dear));
  CHECK_THROWS_WITH(guided(tolled{with_middle(1), 1}, dear), ContainsSubstring("another graph"));
}

TEST_CASE("the ready-made heuristics of another puzzle are refused") {
  const puzzle usual("123456708");
  const puzzle other("123456708", "012345678");
  CHECK_THROWS_WITH(with_heuristic(other, linear_conflict(usual)), ContainsSubstring("goal"));
  CHECK_THROWS_WITH(with_heuristic(other, tile_patterns(usual)), ContainsSubstring("goal"));
  CHECK_THROWS_WITH(with_heuristic(hanoi(4, 4), hanoi_patterns(hanoi(4, 3))),
                    ContainsSubstring("pegs"));
}

TEST_CASE("a path cheaper than its start's estimate is not called optimal") {
  const auto estimating = [](double scale) {
    return solve(with_heuristic(line{}, [=](int n) { return scale * (9 - n); }));
  };
  CHECK(estimating(1).lower_bound == 9);
  CHECK(estimating(1.1).cost == 9);
  CHECK(estimating(1.1).lower_bound == 0);
}

TEST_CASE("a promise that proves false is named") {
  CHECK(solve(line{}, bidirectional{}).cost == 9);
  CHECK_THROWS_WITH(solve(line{.listed_goal = 5}, bidirectional{}), ContainsSubstring("goals()"));
  CHECK_THROWS_WITH(solve(line{.back_step = 3}, bidirectional{}),
                    ContainsSubstring("predecessors"));
  CHECK_THROWS_WITH(solve(line{.rank_modulus = 5}), ContainsSubstring("same number"));
  const route one_way(make_graph<int>({{"A", "B", 1}, {"B", "A", 9}}), "B", "A");
  CHECK_THROWS_WITH(landmarks(one_way, {.symmetric = true}), ContainsSubstring("not symmetric"));
  CHECK_THROWS_AS(landmarks(one_way, {.cancel = [] { return true; }}), build_cancelled);
}
