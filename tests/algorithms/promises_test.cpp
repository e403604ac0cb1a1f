// Promises in the manual that the cost of a path on a random graph does not reveal.

#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/test_graph.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/hill_climbing.hpp>
#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>

#include <cstddef>
#include <vector>

using namespace lodestar;
using namespace testing;

namespace {

using digraph = real_test_graph;

/// The same steps with no actions and no ranks, with one hash for every state, and solvable.
struct plain_graph {
  using state_type = int;
  using cost_type = double;

  digraph whole;

  static int start() { return 0; }
  static int hash(int /*n*/) { return 7; }
  static bool solvable() { return true; }
  bool is_goal(int n) const { return whole.is_goal(n); }
  double heuristic(int n) const { return whole.heuristic(n); }

  void successors(int n, successor_sink auto yield) const {
    whole.successors(n, [&](int next, double cost, edge_id /*edge*/) { yield(next, cost); });
  }
};

/// Steps of 1 from each node to the next, the last being the goal.
digraph line_with(const std::vector<double>& h) {
  const auto size = static_cast<int>(h.size());
  digraph line{.size = size, .targets = {size - 1}, .h = h};
  for (int n = 1; n < size; ++n) line.edges.push_back({n - 1, n, 1});
  return line;
}

}  // namespace

TEST_CASE("ties go to the lower f, then the higher g, then the newest") {
  const digraph star{.size = 6,
                     .edges = {{0, 1, 3}, {0, 2, 1}, {0, 3, 3}, {0, 4, 2}, {0, 5, 1}},
                     .h = {0, 1, 3, 1, 2, 2}};
  recorder seen;
  solve(star, astar{}, {}, seen);
  CHECK(seen.expanded == std::vector{0, 5, 3, 1, 4, 2});
}

TEST_CASE("a negative h counts as 0, so a dear goal cannot jump the queue") {
  const digraph fork{
      .size = 3, .edges = {{0, 1, 10}, {0, 2, 2}}, .targets = {1, 2}, .h = {0, -100, 0}};
  recorder seen;
  CHECK(solve(fork, astar{}, {}, seen).cost == 2);
}

TEST_CASE("max_cost admits a path of exactly that cost") {
  const test_graph step{.size = 2, .edges = {{0, 1, 3}}, .targets = {1}};
  CHECK(solve(step, astar{.max_cost = 3}).cost == 3);
  CHECK(solve(step, astar{.max_cost = 2}).status == status::cutoff);
}

TEST_CASE("states with the same hash are told apart") {
  const plain_graph line{line_with(std::vector<double>(100))};
  CHECK(solve(line).cost == 99);
}

TEST_CASE("the cost is summed along the path, where a reopening was too small to reach the goal") {
  const plain_graph detour{{.size = 4,
                            .edges = {{0, 2, 1}, {0, 1, 0.25}, {1, 2, 0.25}, {2, 3, 1e14}},
                            .targets = {3},
                            .h = {0, 5}}};
  const auto found = solve(detour);
  CHECK(found.path == std::vector{0, 1, 2, 3});
  CHECK(found.cost == 1e14 + 0.5);
}

TEST_CASE("IDA* leaves a cycle that costs nothing, even when a goal is known to exist") {
  const plain_graph ring{
      {.size = 4, .edges = {{0, 3, 1}, {0, 1, 0}, {1, 2, 0}, {2, 0, 0}}, .targets = {3}}};
  CHECK(solve(ring, idastar{}, {.max_expansions = 100}).cost == 1);
}

TEST_CASE("a pass of IDA* that reaches ahead does not settle for the first goal it meets") {
  digraph star{.size = 203, .targets = {201, 202}};
  for (int n = 1; n <= 200; ++n) star.edges.push_back({0, n, 1.0 * n});  // one more node a pass
  star.edges.push_back({0, 201, 150.25});
  star.edges.push_back({0, 202, 150.5});
  CHECK(solve(plain_graph{star}, idastar{}).cost == 150.25);
}

TEST_CASE("max_sideways counts the level moves in a row") {
  const digraph terraces = line_with({3, 3, 3, 2, 2, 2, 1, 0});
  CHECK(solve(terraces, hill_climbing{.max_sideways = 2}));
  CHECK(solve(terraces, hill_climbing{.max_sideways = 1}).status == status::local_optimum);
}

TEST_CASE("annealing goes uphill while the temperature is above the rise, and then no more") {
  std::vector<double> heights(1000);
  for (std::size_t n = 0; n < heights.size(); ++n) heights[n] = static_cast<double>(n);
  // The temperature passes 1, the rise of every step, after half the draws.
  const simulated_annealing cooling{.temperature = 1e30, .final_temperature = 1e-30, .steps = 800};
  recorder seen;
  CHECK(solve(line_with(heights), cooling, {}, seen).status == status::local_optimum);
  CHECK(seen.expanded.back() == Approx(400).margin(20));
}

TEST_CASE("a pass of IDA* that overreaches into a vast region is abandoned") {
  for (const double goal : {40.5, 90.5, 150.5}) {
    constexpr int ladder = 202;  // the first of 60 nodes, with billions of paths among them
    digraph star{.size = ladder + 60, .edges = {{0, 201, goal}}, .targets = {201}};
    for (int n = 1; n <= 200; ++n) star.edges.push_back({0, n, 1.0 * n});
    star.edges.push_back({0, ladder, goal + 0.25});
    for (int n = ladder; n + 2 < star.size; ++n) {
      star.edges.push_back({n, n + 1, 0});
      star.edges.push_back({n, n + 2, 0});
    }
    CHECK(solve(plain_graph{star}, idastar{}, {.max_expansions = 100'000}).cost == goal);
  }
}
