// The algorithms that are made of several searches, on random graphs, against Bellman-Ford.

#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/test_graph.hpp"

#include <lodestar/algorithms/anytime_astar.hpp>
#include <lodestar/algorithms/astar_then_idastar.hpp>
#include <lodestar/algorithms/bidirectional.hpp>
#include <lodestar/algorithms/enforced_hill_climbing.hpp>
#include <lodestar/core/make_problem.hpp>

#include <cmath>
#include <set>

using namespace lodestar;
using namespace testing;

namespace {

using digraph = real_test_graph;

struct witness : recorder<int> {
  std::vector<result<digraph>> solutions;
  std::uint64_t generated = 0;
  int restarts = 0;

  void on_generate(const auto& /*parent*/, const auto& /*child*/, outcome /*what*/) { ++generated; }
  void on_solution(const result<digraph>& found) { solutions.push_back(found); }
  void on_restart() { ++restarts; }
};

bool has_no_loop(const std::vector<int>& path) {
  return std::set(path.begin(), path.end()).size() == path.size();
}

/// Solves `g` in one run, and again pausing after every expansion. Both must do the same.
result<digraph> solve_both_ways(const digraph& g, const auto& algorithm, witness& whole) {
  searcher search(g, algorithm);
  auto found = search.run({}, whole);
  REQUIRE(whole.expanded.size() == found.stats.expanded);
  REQUIRE(whole.generated == found.stats.generated);
  REQUIRE((found ? is_true_path(g, found) && has_no_loop(found.path) : !found.partial.empty()));

  searcher slow(g, algorithm);
  witness paused;
  result<digraph> again;
  do {
    again = slow.run({.max_expansions = 1}, paused);
    REQUIRE(again.lower_bound <= optimum(g));
    REQUIRE((again ? is_true_path(g, again) : !again.partial.empty()));
  } while (again.status == status::expansion_limit);
  REQUIRE(again.path == found.path);
  REQUIRE(paused.expanded == whole.expanded);
  return found;
}

/// The first run is optimal, and later ones give each other goal once, cheapest first.
witness check_optimal(const digraph& g, const auto& algorithm) {
  witness first;
  const auto found = solve_both_ways(g, algorithm, first);
  REQUIRE(found.status == (optimum(g) == unreachable ? status::no_solution : status::solved));
  if (found) REQUIRE((found.cost == optimum(g) && found.lower_bound == found.cost));

  searcher search(random_graph<digraph>(1, 10), algorithm);
  witness unused;
  search.run({.max_expansions = 3}, unused);
  search.reset(g);
  digraph left = g;
  while (const auto next = search.run({}, unused)) {
    REQUIRE((is_true_path(left, next) && next.cost == optimum(left)));
    REQUIRE(next.lower_bound == optimum(g));
    std::erase(left.targets, next.path.back());
  }
  REQUIRE(optimum(left) == unreachable);
  REQUIRE(search.run({}, unused).status == (found ? status::exhausted : status::no_solution));
  return first;
}

/// Makes both heuristics consistent: a fraction of the true distance, up to a cap.
digraph made_consistent(digraph g, unsigned seed) {
  const auto shrunk = [](std::vector<double> exact, unsigned choice) {
    for (double& h : exact) h = std::min(h, choice % 2 == 0 ? 5.0 : 1e6) * (choice / 2 % 5) / 4;
    return exact;
  };
  g.h = shrunk(distances(g, measure::cost, true), seed);
  g.h_back = shrunk(distances(g), seed / 10);
  return g;
}

status status_of(const digraph& g, const auto& algorithm, const limits& run_limits = {}) {
  witness unused;
  return searcher(g, algorithm).run(run_limits, unused).status;
}

}  // namespace

TEST_CASE("bidirectional search is optimal with heuristics that are only admissible") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    check_optimal(random_graph<digraph>(seed, 30), bidirectional{});
  }
}

TEST_CASE("BAE* is optimal with consistent heuristics") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    check_optimal(made_consistent(random_graph<digraph>(seed, 30), seed),
                  bidirectional{.consistent = true});
  }
}

TEST_CASE("bidirectional search does not stop at the first meeting") {
  const digraph g{.size = 3, .edges = {{0, 1, 6}, {1, 2, 6}, {0, 2, 10}}, .targets = {2}};
  check_optimal(g, bidirectional{});
  check_optimal(g, bidirectional{.consistent = true});
}

TEST_CASE("a fall in h that neither half sees does not fool bidirectional search") {
  // The cheapest path is 0 1 2 3. Only its middle step is inconsistent.
  const digraph g{.size = 5,
                  .edges = {{0, 1, 4}, {1, 2, 1}, {2, 3, 4}, {0, 4, 5}, {4, 3, 5}},
                  .targets = {3},
                  .h = {0, 5, 0, 0, 0},
                  .h_back = {0, 0, 5, 0, 0}};
  check_optimal(g, bidirectional{});
  witness unused;
  CHECK(searcher(g, bidirectional{.consistent = true}).run({}, unused).cost == 10);
}

TEST_CASE("anytime A* gives ever cheaper paths with true bounds, and ends at the optimum") {
  int improved = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    const auto g = random_graph<digraph>(seed, 30);
    const witness seen = check_optimal(g, anytime_astar{.weight = 8, .decay = 0.5});
    double before = unreachable;
    for (const result<digraph>& found : seen.solutions) {
      REQUIRE((is_true_path(g, found) && found.cost < std::exchange(before, found.cost)));
      REQUIRE((found.lower_bound <= optimum(g) && found.cost <= 8.001 * found.lower_bound));
    }
    REQUIRE(before == optimum(g));
    improved += seen.solutions.size() > 1;
  }
  CHECK(improved > 20);
  CHECK_THROWS_WITH(searcher(digraph{}, anytime_astar{.weight = 0.5}), ContainsSubstring("weight"));
  CHECK_THROWS_WITH(searcher(digraph{}, anytime_astar{.decay = 1}), ContainsSubstring("decay"));
}

TEST_CASE("A* then IDA* is optimal wherever its memory runs out") {
  int switched = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    const auto g = random_graph<digraph>(seed / 3, 8);
    searcher search(g, astar_then_idastar{});
    witness seen;
    digraph left = g;
    // A run with no memory makes it switch, perhaps after A* has returned a goal.
    for (unsigned run = 0;; ++run) {
      const limits slice{.max_expansions = run < 20 ? 1U : 1000U,
                         .max_memory = run == seed % 5 ? 0 : unbounded<std::size_t>};
      const auto found = search.run(slice, seen);
      REQUIRE(found.lower_bound <= optimum(g));
      REQUIRE((found ? is_true_path(left, found) : !found.partial.empty()));
      if (is_limit(found.status)) continue;
      if (found.status != status::solved) {
        REQUIRE(found.status ==
                (optimum(g) == unreachable ? status::no_solution : status::exhausted));
        break;
      }
      REQUIRE((found.cost == optimum(left) && has_no_loop(found.path)));
      std::erase(left.targets, found.path.back());
    }
    REQUIRE(optimum(left) == unreachable);
    switched += seen.restarts != 0 && seed % 5 > 1;
  }
  CHECK(switched > 100);
}

TEST_CASE("enforced hill climbing finds a goal where moves can be undone, and claims no more") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    auto g = random_graph<digraph>(seed, 30);
    witness directed;
    const auto found = solve_both_ways(g, enforced_hill_climbing{}, directed);
    if (found.status == status::no_solution) REQUIRE(optimum(g) == unreachable);

    for (const auto& e : std::vector(g.edges)) g.edges.push_back({e.to, e.from, e.cost});
    std::replace(g.h.begin(), g.h.end(), unreachable, 7.0);
    g.sources.resize(1);
    witness undirected;
    REQUIRE(static_cast<bool>(solve_both_ways(g, enforced_hill_climbing{}, undirected)) ==
            (optimum(g) != unreachable));
  }
}

TEST_CASE("each escape of enforced hill climbing forgets the last, and may end in a dead end") {
  // The climb goes to 1, and must then go back through 0 and 2, which it has seen.
  digraph g{.size = 4,
            .edges = {{0, 1, 1}, {0, 2, 1}, {2, 3, 1}, {1, 0, 1}},
            .targets = {3},
            .h = {2, 1, 3, 0}};
  witness seen;
  CHECK(solve_both_ways(g, enforced_hill_climbing{}, seen).path == std::vector{0, 2, 3});
  CHECK(seen.expanded == std::vector{0, 1, 0, 2});

  g.edges.pop_back();
  witness stuck;
  const auto found = solve_both_ways(g, enforced_hill_climbing{}, stuck);
  CHECK(found.status == status::local_optimum);
  CHECK(found.partial == std::vector{0, 1});
}

TEST_CASE("the hybrids report bad costs, overflow and limits by name") {
  const auto check = [](const auto& algorithm) {
    const auto chain = [](double first, double second, double h = 0) {
      return digraph{
          .size = 3, .edges = {{0, 1, first}, {1, 2, second}}, .targets = {2}, .h = {1, h}};
    };
    CHECK(status_of(chain(-1, 1), algorithm) == status::invalid_cost);
    CHECK(status_of(chain(1, NAN), algorithm) == status::invalid_cost);
    CHECK(status_of(chain(1, 1, NAN), algorithm) == status::invalid_cost);
    CHECK(status_of(chain(unreachable, 1), algorithm) == status::no_solution);
    CHECK(status_of(chain(1e308, 1e308), algorithm) == status::cost_overflow);
    CHECK(status_of(chain(1, 1), algorithm, {.max_expansions = 0}) == status::expansion_limit);
    CHECK(status_of(chain(1, 1), algorithm, {.max_memory = 0}) == status::memory_limit);
    CHECK(status_of(chain(1, 1), algorithm, {.cancel = [] { return true; }}) == status::cancelled);
    CHECK(status_of({.size = 1, .sources = {}}, algorithm) == status::no_solution);
  };
  check(bidirectional{});
  check(bidirectional{.consistent = true});
  check(anytime_astar{});
  check(astar_then_idastar{});
  check(enforced_hill_climbing{});
}

TEST_CASE("anytime A* is not lured for long into a region that A* never enters") {
  // The goal is 2000 steps away. One dear step leads to a long road on which h is 0.
  const auto lure = make_problem<int>(
      0, [](int n) { return n == 2000; },
      [](int n, auto yield) {
        if (n == 0) yield(-1, 3000);
        yield(n < 0 ? n - 1 : n + 1, 1);
      },
      [](int n) { return n < 0 ? 0 : 2000 - n; });
  searcher search(lure, anytime_astar{});
  recorder unused;
  const auto found = run_in_slices(search, 700, unused);
  CHECK((found.cost == 2000 && found.lower_bound == 2000));
  CHECK(found.stats.expanded < 6 * 2000);
}

TEST_CASE("a false promise of consistency is dropped once a search sees through it") {
  int misled = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    const auto g = random_graph<real_test_graph>(seed, 40);
    witness seen;
    const auto found = solve(g, bidirectional{.consistent = true}, {}, seen);
    if (seen.restarts == 0 || !found) continue;
    ++misled;
    REQUIRE(found.cost == optimum(g));

    searcher slow(g, bidirectional{.consistent = true});
    witness paused;
    while (paused.restarts == 0) slow.run({.max_expansions = 1}, paused);
    REQUIRE(slow.run({.max_expansions = 0}, paused).lower_bound <= optimum(g));
  }
  CHECK(misled > 100);
}
