#include "support/catch.hpp"
#include "support/grid_oracle.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/weighted_astar.hpp>
#include <lodestar/io/grid_file.hpp>
#include <lodestar/io/grid_scenarios.hpp>
#include <lodestar/problems/grid.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

using namespace lodestar;
using support::plain_grid;

namespace {

constexpr std::array rules{movement::four, movement::eight, movement::eight_cut_corners,
                           movement::eight_between_walls};

/// Every search here goes through one engine a problem, which keeps the compile short.
template <problem Problem>
result<Problem> search(const Problem& query) {
  return searcher(query, astar{}).run();
}

int between(std::mt19937& random, int low, int high) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

/// Mostly small. Some are long and sparse, so that scans cross words and sweeps pause.
plain_grid random_grid(std::mt19937& random, movement rule, bool terrain) {
  const bool is_long = between(random, 0, 4) == 0;
  int width = between(random, 1, is_long ? 26 : 14);
  int height = is_long ? between(random, 62, 200) : between(random, 1, 14);
  if (between(random, 0, 1) == 0) std::swap(width, height);
  plain_grid plain{width, height, rule};
  const int walls_in_1000 = is_long ? 1 << between(random, 0, 7) : between(random, 0, 450);
  const double base = between(random, 1, 8) / 4.0;
  for (double& cost : plain.costs) {
    cost = terrain ? between(random, 1, 24) / 8.0 : base;
    if (between(random, 0, 999) < walls_in_1000) cost = wall_cost;
  }
  return plain;
}

void check_answer(const auto& found, const plain_grid& plain, const grid& query, double optimum) {
  REQUIRE(found.status == (std::isfinite(optimum) ? status::solved : status::no_solution));
  if (!found) {
    REQUIRE(found.stats.expanded == 0);
    return;
  }
  REQUIRE(std::abs(found.cost - optimum) < 1e-7);
  REQUIRE(std::abs(plain.cost_of(found.path) - optimum) < 1e-7);
  REQUIRE(found.path.front() == query.start());
  REQUIRE(std::ranges::count(query.goals(), found.path.back()) == 1);
}

/// One random query, in all three ways.
void check_query(std::mt19937& random, const plain_grid& plain, const grid_map& map, int goal_count,
                 const prepared_grid* prepared) {
  const cell start = plain.any_cell(random);
  std::vector<cell> goals(static_cast<std::size_t>(goal_count));
  std::ranges::generate(goals, [&] { return plain.any_cell(random); });
  std::erase_if(goals, [&](cell c) { return !plain.open(c.x, c.y); });
  if (!plain.open(start.x, start.y) || goals.empty()) return;

  const std::vector<double> distances = plain.distances(start);
  double optimum = wall_cost;
  for (const cell goal : goals) optimum = std::min(optimum, distances[plain.index(goal)]);
  const grid query(map, start, goals);
  check_answer(search(query), plain, query, optimum);
  check_answer(search(jump_grid(query)), plain, query, optimum);
  if (prepared) check_answer(search(jump_grid(query, *prepared)), plain, query, optimum);
}

grid_map open_field(int side, movement rule = movement::eight) {
  return {side, side, [](int, int) { return true; }, rule};
}

}  // namespace

TEST_CASE("steps and jumps find the oracle's optimum under every rule, to one goal or several") {
  std::mt19937 random(1);
  for (unsigned round = 0; round < 240; ++round) {
    CAPTURE(round);
    plain_grid plain = random_grid(random, rules[round % 4], round % 5 == 0);
    if (!plain.open(0, 0)) plain.costs.front() = 1;
    const grid_map map = plain.to_map();
    const prepared_grid prepared(map, 1 + round % 7);
    for (const int goals : {1, 1, 1, 1, 1, 2, 5, 60}) {
      check_query(random, plain, map, goals, &prepared);
    }
  }
}

TEST_CASE("paths and regions stay right through edits") {
  std::mt19937 random(2);
  for (unsigned round = 0; round < 80; ++round) {
    CAPTURE(round);
    plain_grid plain = random_grid(random, rules[round % 4], false);
    for (double& cost : plain.costs) cost = std::isfinite(cost) ? 1 : cost;
    grid_map map = plain.to_map();
    for (int edit = 0; edit < 40; ++edit) {
      const cell c = plain.any_cell(random);
      const double open_cost = round % 3 == 0 ? between(random, 1, 4) / 2.0 : 1;
      map.set_cost(c, plain.costs[plain.index(c)] = edit % 2 == 0 ? wall_cost : open_cost);
      check_query(random, plain, map, 1, nullptr);

      const cell from = plain.any_cell(random);
      if (!plain.open(from.x, from.y)) continue;
      const std::vector<double> distances = plain.distances(from);
      int wrong = 0;
      map.shape().for_each([&](cell to) {
        wrong += map.connected(from, to) != std::isfinite(distances[plain.index(to)]);
      });
      REQUIRE(wrong == 0);
    }
  }
}

TEST_CASE("the nearest reachable cell is the closest of all that can be reached") {
  std::mt19937 random(3);
  for (unsigned round = 0; round < 400; ++round) {
    const plain_grid plain = random_grid(random, rules[round % 4], false);
    const cell start = plain.any_cell(random), target = plain.any_cell(random);
    if (!plain.open(start.x, start.y)) continue;
    const grid_map map = plain.to_map();
    const std::vector<double> distances = plain.distances(start);
    const auto gap = [&](cell c) {
      const bool reachable = std::isfinite(distances[plain.index(c)]);
      return reachable ? std::hypot(c.x - target.x, c.y - target.y) : wall_cost;
    };
    double least = wall_cost;
    map.shape().for_each([&](cell c) { least = std::min(least, gap(c)); });
    REQUIRE(std::abs(gap(map.nearest_reachable(start, target)) - least) < 1e-9);
  }
}

TEST_CASE("a step's predecessors are its successors turned round") {
  const grid_map map({".3#", "2.5", "#.9"}, movement::eight_cut_corners);
  const grid query(map, {0, 0}, {2, 2});
  std::vector<std::tuple<cell, cell, double>> forward, backward;
  map.shape().for_each([&](cell c) {
    query.successors(c,
                     [&](cell to, double cost) { return forward.emplace_back(c, to, cost), true; });
    query.predecessors(
        c, [&](cell from, double cost) { return backward.emplace_back(from, c, cost), true; });
  });
  CHECK(forward.size() == 28);
  CHECK(std::ranges::is_permutation(forward, backward));
}

TEST_CASE("terrain cheaper than 1 does not make the heuristic overestimate") {
  const grid_map map({"=====", ".....", "....."}, movement::four, {{'=', 0.125}});
  const grid query(map, {0, 2}, {4, 2});
  CHECK(search(query).cost == 3.625);
  CHECK(search(jump_grid(query)).cost == 3.625);
}

TEST_CASE("a diagonal slips between two walls only if the rule says so") {
  for (const movement rule : rules) {
    const grid query(grid_map({".@", "@."}, rule), {0, 0}, {1, 1});
    CHECK(static_cast<bool>(search(query)) == (rule == movement::eight_between_walls));
  }
  CHECK(search(grid(grid_map({".@", "@."}), {0, 0}, {1, 1})).status == status::no_solution);
}

TEST_CASE("equally short paths tie, so an open field is crossed without a detour") {
  const grid query(open_field(200), {0, 0}, {199, 73});
  CHECK(search(query).stats.expanded == 199);
  CHECK(search(jump_grid(query)).stats.expanded < 10);
}

TEST_CASE("a short query by jumps does the same work however large the map") {
  const auto generated = [](int side) {
    const grid_map map(side, side, [](int x, int y) { return x % 8 != 3 || y % 8 != 3; });
    return search(jump_grid({map, {100, 100}, {112, 120}})).stats.generated;
  };
  CHECK(generated(200) == generated(600));
}

TEST_CASE("running again finds each further goal, nearest first") {
  const grid query(open_field(9), {4, 4}, {{4, 0}, {4, 2}, {7, 7}, {4, 4}, {7, 4}});
  searcher jumping(jump_grid(query), astar{});
  for (const cell goal : {cell(4, 4), cell(4, 2), cell(7, 4), cell(4, 0), cell(7, 7)}) {
    const auto found = jumping.run();
    REQUIRE(found);
    CHECK(found.path.back() == goal);
  }
  CHECK(jumping.run().status == status::exhausted);
}

TEST_CASE("a start or goal that cannot be stood on is named") {
  const grid_map map({".@", ".."});
  CHECK_THROWS_WITH(grid(map, {1, 0}, {0, 0}), "the start (1,0) is on a wall");
  CHECK_THROWS_WITH(grid(map, {0, 0}, {1, 0}), "the goal (1,0) is on a wall");
  CHECK_THROWS_WITH(grid(map, {-1, 0}, {0, 0}), "the start (-1,0) is off the map, which is 2 by 2");
  CHECK_THROWS_WITH(grid(map, {0, 0}, {{0, 1}, {0, 2}}), ContainsSubstring("goal (0,2) is off"));
  CHECK_THROWS_WITH(grid(map, {65536, 0}, {0, 0}), "(65536,0) is off the map");
  CHECK_THROWS_WITH(grid(map, {0, 0}, std::vector<cell>{}), ContainsSubstring("one goal"));
}

TEST_CASE("a map refuses what it cannot hold") {
  CHECK_THROWS_WITH(grid_map({"..", "."}), "row 1 has 1 cells, but row 0 has 2");
  CHECK_THROWS_WITH(grid_map({".?"}), ContainsSubstring("'?' at (1,0)"));
  CHECK_THROWS_WITH(open_field(0), ContainsSubstring("at least one row"));
  CHECK_THROWS_WITH(open_field(40'000), ContainsSubstring("32,767"));
  CHECK_THROWS_WITH(open_field(20'000), ContainsSubstring("268,435,456"));
  grid_map map({".."});
  for (const double cost : {0.0, -1.0, 1e300, std::nan("")}) {
    CHECK_THROWS_WITH(map.set_cost({1, 0}, cost), ContainsSubstring("(1,0) must be positive"));
  }
  CHECK_THROWS_WITH(map.block({2, 0}), ContainsSubstring("off the map"));
}

TEST_CASE("a query sees edits of its map, but not of a copy") {
  grid_map map({"...", "..."});
  const grid query(map, {0, 0}, {2, 0});
  grid_map copy = map;
  copy.block({1, 0});
  CHECK(search(query).cost == 2);
  map.set_cost({1, 0}, 5);
  CHECK(!map.uniform());
  CHECK(search(jump_grid(query)).cost == 2 * diagonal_length);
  map.block({1, 0});
  CHECK(map.uniform());
  CHECK(search(jump_grid(query)).cost == 4);
  map.block({2, 0});
  CHECK_THROWS_WITH(search(query), "the goal (2,0) is on a wall");
}

TEST_CASE("tables of another map, or from before an edit, are refused") {
  grid_map map = open_field(4);
  const prepared_grid prepared(map);
  const jump_grid early(grid(map, {0, 0}, {3, 3}), prepared);
  CHECK_THROWS_WITH(jump_grid(grid(open_field(5), {0, 0}, {3, 3}), prepared),
                    ContainsSubstring("another map"));
  map.block({1, 1});
  CHECK_THROWS_WITH(jump_grid(early.query(), prepared), ContainsSubstring("edited"));
  CHECK_THROWS_WITH(search(early), ContainsSubstring("edited"));
}

TEST_CASE("threads share a map and its tables") {
  const grid_map map(60, 60, [](int x, int y) { return x % 4 != 2 || y % 7 == x % 5; });
  const prepared_grid prepared(map);
  const auto total = [&] {
    double sum = 0;
    for (int y = 0; y < 60; ++y) sum += search(jump_grid({map, {0, y}, {59, 59}}, prepared)).cost;
    return sum;
  };
  double theirs = 0;
  std::thread other([&] { theirs = total(); });
  const double ours = total();
  other.join();
  CHECK(ours == total());
  CHECK(theirs == ours);
}

TEST_CASE("the Moving AI scenarios have their published lengths") {
  const char* data = std::getenv("LODESTAR_DATA");
  if (data == nullptr) return;
  std::size_t checked = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::path(data) / "grid")) {
    if (entry.path().extension() != ".map") continue;
    CAPTURE(entry.path());
    const grid_map map = read_grid_map(text_file(entry.path()));
    const auto scenarios = read_grid_scenarios(text_file(entry.path().string() + ".scen"), map);
    const bool two_decimals = entry.path().stem() == "AR0011SR";
    for (std::size_t i = 0; i < scenarios.size(); i += scenarios.size() / 8, ++checked) {
      const auto [start, goal, length] = scenarios[i];
      const auto published = Approx(length).epsilon(5.1e-6).margin(two_decimals ? 0.0051 : 0);
      CHECK(search(grid(map, start, goal)).cost == published);
      CHECK(search(jump_grid({map, start, goal})).cost == published);
    }
  }
  CHECK(checked > 0);
}

TEST_CASE("a heavy weight expands no cell more than twice") {
  // Terrain, and a wall with one gap at its far end.
  constexpr int size = 60;
  std::mt19937 random(1);
  const grid_map map(size, size, [&](int x, int y) {
    return x == size - 2 && y != size - 1 ? wall_cost : static_cast<double>(1 + random() % 9);
  });
  const grid query(map, {0, 0}, {size - 1, 0});
  const double least = search(query).cost;
  for (const double weight : {1.5, 5.0, 50.0}) {
    const auto found = solve(query, weighted_astar{.weight = weight});
    CHECK(found.cost <= weight * least);
    CHECK(found.stats.expanded <= 2 * size * size);
  }
}
