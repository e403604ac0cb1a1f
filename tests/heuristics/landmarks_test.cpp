#include "support/catch.hpp"
#include "support/random_graph.hpp"

#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/io/graph_files.hpp>
#include <lodestar/lodestar.hpp>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <vector>

using namespace lodestar;

namespace {

/// The bounds are admissible and consistent, and a search they guide is exact.
template <arithmetic Cost>
void check_bounds(const test::random_graph<Cost>& g, const distance_bounds auto& bounds) {
  bool admissible = true;
  bool consistent = true;
  bool exact = true;
  for (graph_node from = 0; from < g.size; ++from) {
    for (graph_node to = 0; to < g.size; ++to) {
      admissible &= bounds.between(from, to) <= g.distance[from][to];
      for (const auto& arc : g.network.arcs_from(from)) {
        consistent &= bounds.between(from, to) <= arc.cost + bounds.between(arc.node, to);
      }
    }
    const guided trip(route(g.network, std::vector{from}, {3, 7}), bounds);
    const auto found = solve(trip);
    if constexpr (std::integral<Cost>) exact &= solve(trip, bidirectional{}).cost == found.cost;
    const double nearest = std::min(g.distance[from][3], g.distance[from][7]);
    exact &= found ? found.cost == nearest
                   : nearest == g.unreachable && found.status == status::no_solution;
  }
  REQUIRE(admissible);
  REQUIRE(consistent);
  REQUIRE(exact);
}

/// One way round a ring: unit steps, actions and no predecessors.
struct ring {
  using state_type = int;
  using action_type = char;
  int start() const { return 0; }
  bool is_goal(int n) const { return n == 5; }
  void successors(int n, successor_sink auto yield) const { yield((n + 1) % 10, '+'); }
  std::size_t rank(int n) const { return static_cast<std::size_t>(n); }
  std::size_t rank_count() const { return 10; }
};

}  // namespace

TEMPLATE_TEST_CASE("landmarks never overestimate, directed or not", "", int, double) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const test::random_graph<TestType> g(seed, seed % 2 == 0 ? edges::directed : edges::undirected);
    check_bounds(g, landmarks(route(g.network, 0, 0), {.count = 1 + seed % 7}));
  }
}

TEST_CASE("the straight line never overestimates, wherever the nodes lie") {
  std::mt19937 random(1);
  int informative = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    const test::random_graph<int> g(seed, edges::directed);
    std::vector<node_position> positions(g.size);
    for (auto& [x, y] : positions) {
      x = static_cast<double>(random() % 9);
      y = static_cast<double>(random() % 9);
    }
    const straight_line bounds(g.network, positions);
    check_bounds(g, bounds);
    informative += bounds.scale() > 0 ? 1 : 0;
  }
  CHECK(informative > 10);
}

TEST_CASE("a landmark at the end of a road gives exact distances along it") {
  const auto road = make_graph<int>({{"A", "B", 2}, {"B", "C", 3}, {"C", "D", 4}, {"X", "Y", 1}},
                                    edges::undirected);
  const route from_island(road, std::vector{road.node("X"), road.node("B")}, {0});
  const landmarks table(from_island, {.count = 1});
  CHECK(table.between(0, 2) == 5);
  CHECK(table.between(3, 1) == 7);
}

TEST_CASE("without predecessors, landmarks bound one way only") {
  const landmarks table(ring{}, {.count = 2});
  CHECK(table.between(2, 6) == 4);
  CHECK(table.between(6, 5) <= 9);
  CHECK_THROWS_AS(landmarks(ring{}, {.count = 0}), std::invalid_argument);
  CHECK_THROWS_AS(guided(route(make_graph<int>({{"A", "B"}}), 0, 1), table), std::invalid_argument);
}

TEST_CASE("a huge edge does not drown small ones in rounding") {
  const auto network =
      make_graph({{"L", "A", 1e16}, {"A", "B", 1.5}, {"B", "C", 1.5}}, edges::undirected);
  const landmarks table(route(network, "C", "A"), {.count = 1});
  CHECK(table.between(network.node("A"), network.node("B")) <= 1.5);
}

TEST_CASE("on real roads both bounds keep the cost and save most of the work") {
  const char* const data = std::getenv("LODESTAR_DATA");
  if (data == nullptr) return;
  const std::filesystem::path folder = std::filesystem::path(data) / "road";
  const auto roads = read_dimacs_graph<int>(text_file(folder / "DC.gr"));
  const auto line = read_coordinates(text_file(folder / "DC.co"), roads);
  const landmarks table(route(roads, 0, 0));
  std::array<std::uint64_t, 3> expanded{};
  for (graph_node from = 0; from < roads.node_count(); from += 191) {
    const route trip(roads, from, from * 7919 % 9559);
    const auto plain = solve(trip);
    const auto by_line = solve(guided(trip, line));
    const auto by_table = solve(guided(trip, table));
    REQUIRE(by_line.cost == plain.cost);
    REQUIRE(by_table.cost == plain.cost);
    if (!plain) continue;
    expanded[0] += plain.stats.expanded;
    expanded[1] += by_line.stats.expanded;
    expanded[2] += by_table.stats.expanded;
  }
  CHECK(expanded[1] * 2 < expanded[0]);
  CHECK(expanded[2] * 10 < expanded[0]);
}
