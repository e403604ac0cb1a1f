// What each algorithm promises, on random graphs, against Bellman-Ford.

#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/test_graph.hpp"

#include <lodestar/lodestar.hpp>

#include <set>

using namespace lodestar;
using namespace testing;

namespace {

using digraph = real_test_graph;
constexpr int tiny = 7;  // for the tree searches

/// Runs `algorithm` on many graphs, whole and paused, and passes each result to `check`.
template <explicit_graph Graph = digraph, std::copyable Algorithm, std::copy_constructible Check>
void on_random_graphs(const Algorithm& algorithm, int most_nodes, Check check) {
  searcher search(Graph{}, algorithm);
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    const auto g = random_graph<Graph>(seed, most_nodes);
    recorder whole;
    recorder paused;
    const auto found = solve(g, algorithm, {}, whole);
    search.reset(g);
    REQUIRE(run_in_slices(search, 1, paused).path == found.path);
    REQUIRE(paused.expanded == whole.expanded);
    REQUIRE(static_cast<bool>(found) == (found.status == status::solved));
    REQUIRE((found ? is_true_path(g, found) : !found.partial.empty()));
    REQUIRE(found.lower_bound <= optimum(g));
    check(g, found);
  }
}

const auto is_complete = [](const auto& g, const auto& found) {
  REQUIRE(found.status == (optimum(g) == unreachable ? status::no_solution : status::solved));
};

const auto is_cheapest = [](const auto& g, const auto& found) {
  is_complete(g, found);
  if (found) REQUIRE((found.cost == optimum(g) && found.lower_bound == found.cost));
};

const auto has_fewest_steps = [](const digraph& g, const result<digraph>& found) {
  is_complete(g, found);
  if (found) REQUIRE(static_cast<double>(found.actions.size()) == optimum(g, measure::steps));
};

/// The goals that running again and again returns, with their costs.
template <std::copyable Algorithm>
void check_every_goal(const Algorithm& algorithm, bool cheapest_first) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const auto g = random_graph<digraph>(seed, tiny);
    const std::vector<double> distance = distances(g);
    std::set<int> left;
    for (const int goal : g.targets) {
      if (distance[g.rank(goal)] != unreachable) left.insert(goal);
    }
    const status last = left.empty() ? status::no_solution : status::exhausted;
    searcher search(g, algorithm);
    recorder unused;
    while (const auto found = search.run({}, unused)) {
      REQUIRE(is_true_path(g, found));
      for (const int goal : left)
        REQUIRE((!cheapest_first || found.cost <= distance[g.rank(goal)]));
      REQUIRE(left.erase(found.path.back()) == 1);
    }
    REQUIRE(left.empty());
    REQUIRE(search.run({}, unused).status == last);
  }
}

}  // namespace

TEST_CASE("the optimal searches find a cheapest path, or prove there is none") {
  on_random_graphs(astar{}, 40, is_cheapest);
  on_random_graphs(at{}, 40, is_cheapest);
  on_random_graphs(akt{}, tiny, is_cheapest);
  on_random_graphs(idastar{}, 10, is_cheapest);
  on_random_graphs(rbfs{}, 10, is_cheapest);
  on_random_graphs(branch_and_bound{}, 10, is_cheapest);
  on_random_graphs<test_graph>(idastar{}, 10, is_cheapest);
  on_random_graphs<test_graph>(rbfs{}, 10, is_cheapest);
}

TEST_CASE("recursive best-first search goes from Arad to Bucharest as the textbook does") {
  enum : std::uint8_t {
    arad,
    bucharest,
    craiova,
    fagaras,
    oradea,
    pitesti,
    rimnicu_vilcea,
    sibiu,
    timisoara,
    zerind
  };
  test_graph romania{.size = 10,
                     .sources = {arad},
                     .targets = {bucharest},
                     .h = {366, 0, 160, 176, 380, 100, 193, 253, 329, 374}};
  const std::vector<edge<int>> roads{{arad, sibiu, 140},
                                     {arad, timisoara, 118},
                                     {arad, zerind, 75},
                                     {zerind, oradea, 71},
                                     {sibiu, fagaras, 99},
                                     {sibiu, oradea, 151},
                                     {sibiu, rimnicu_vilcea, 80},
                                     {fagaras, bucharest, 211},
                                     {rimnicu_vilcea, craiova, 146},
                                     {rimnicu_vilcea, pitesti, 97},
                                     {craiova, pitesti, 138},
                                     {pitesti, bucharest, 101}};
  for (const auto& [from, to, cost] : roads) {
    romania.edges.push_back({from, to, cost});
    romania.edges.push_back({to, from, cost});
  }
  recorder seen;
  CHECK(solve(romania, rbfs{}, {}, seen).cost == 418);
  CHECK(seen.expanded ==
        std::vector<int>{arad, sibiu, rimnicu_vilcea, fagaras, rimnicu_vilcea, pitesti});
}

TEST_CASE("breadth-first search and iterative deepening find the fewest steps") {
  on_random_graphs(bfs{}, 40, has_fewest_steps);
  on_random_graphs(iddfs{}, tiny, has_fewest_steps);
}

TEST_CASE("the other complete searches find a path exactly when there is one") {
  on_random_graphs(dfs{}, 40, is_complete);
  on_random_graphs(greedy_best_first{}, 40, is_complete);
  on_random_graphs(backtracking_climb{}, 40, is_complete);
  on_random_graphs(depth_limited{}, tiny, is_complete);
}

TEST_CASE("a beam that holds everything finds a cheapest path, whatever h says") {
  on_random_graphs(beam{.width = 40}, 40, is_cheapest);
  const digraph lure{
      .size = 3, .edges = {{0, 2, 2000}, {0, 1, 10}, {1, 2, 10}}, .targets = {2}, .h = {0, 5000}};
  CHECK(solve(lure, beam{}).cost == 20);
}

TEST_CASE("a beam ranks by g + h, with a negative h too, and sees a goal that it has no room for") {
  digraph two_ways{.size = 4,
                   .edges = {{0, 1, 9}, {0, 2, 1}, {1, 3, 1}, {2, 3, 1}},
                   .targets = {3},
                   .h = {0, 1, 2}};
  CHECK(solve(two_ways, beam{.width = 1}).cost == 2);
  two_ways.h = {0, -20, -2};
  CHECK(solve(two_ways, beam{.width = 1}).cost == 10);
  two_ways.targets = {2};
  CHECK(solve(two_ways, beam{.width = 1}).cost == 1);
}

TEST_CASE("a beam returns its goal although free steps never end") {
  const auto endless = make_problem<int>(
      0, [](int n) { return n < 0; },
      [](int n, auto yield) {
        yield(n + 1, 0);
        if (n == 2) yield(-1, 5);
      });
  const auto found = solve(endless, beam{});
  CHECK((found.status == status::solved && found.cost == 5 && found.lower_bound == 0));
}

TEST_CASE("weighted A* is within its weight of optimal") {
  on_random_graphs(weighted_astar{.weight = 1.5}, 40, [](const digraph& g, const auto& found) {
    is_complete(g, found);
    if (found) REQUIRE(found.cost <= 1.5 * optimum(g));
  });
  CHECK_THROWS_WITH(searcher(digraph{}, weighted_astar{.weight = 0.5}),
                    ContainsSubstring("weight"));
}

TEST_CASE("a bound hides only what lies beyond it, and never passes for a proof") {
  const auto within = [](double most, measure by) {
    return [=](const digraph& g, const result<digraph>& found) {
      REQUIRE(static_cast<bool>(found) == (optimum(g, by) <= most));
      if (!found && optimum(g) != unreachable) REQUIRE(found.status == status::cutoff);
    };
  };
  on_random_graphs(depth_limited{.max_depth = 2}, tiny, within(2, measure::steps));
  on_random_graphs(iddfs{.max_depth = 1}, tiny, within(1, measure::steps));
  on_random_graphs(astar{.max_cost = 3}, 40, within(3, measure::cost));
  on_random_graphs(idastar{.max_cost = 3}, tiny, within(3, measure::cost));
  on_random_graphs(branch_and_bound{.upper_bound = 3}, tiny, within(2.99, measure::cost));
  on_random_graphs(beam{.width = 1}, 40, [](const digraph& g, const auto& found) {
    if (found.status == status::no_solution) REQUIRE(optimum(g) == unreachable);
  });
}

TEST_CASE("local searches take the step that their rule names") {
  // Each oracle gives the next state after `trail`, or -1.
  const auto follows = [](auto next_after) {
    return [=](const digraph& g, const result<digraph>& found) {
      if (g.sources.size() != 1 || g.heuristic(0) == unreachable) return;
      std::vector<int> trail{0};
      while (!g.is_goal(trail.back()) && next_after(g, trail) != -1) {
        trail.push_back(next_after(g, trail));
      }
      REQUIRE((found ? found.path : found.partial) == trail);
      REQUIRE(found.status == (g.is_goal(trail.back()) ? status::solved : status::local_optimum));
    };
  };
  const auto climb_by = [](bool takes_first) {
    return [=](const digraph& g, const std::vector<int>& trail) {
      int best = trail.back();
      for (const auto& e : g.edges) {
        if (e.from != trail.back()) continue;
        if (g.is_goal(e.to)) return e.to;
        if (g.heuristic(e.to) < g.heuristic(best)) best = e.to;
        if (takes_first && best != trail.back()) break;
      }
      return best == trail.back() ? -1 : best;
    };
  };
  on_random_graphs(hill_climbing{}, 20, follows(climb_by(true)));
  on_random_graphs(steepest_ascent{}, 20, follows(climb_by(false)));
  on_random_graphs(cheapest_step{}, 20,
                   follows([](const digraph& g, const std::vector<int>& trail) {
                     edge<double> best{0, -1, unreachable};
                     for (const auto& e : g.edges) {
                       const bool is_new = std::count(trail.begin(), trail.end(), e.to) == 0;
                       if (e.from == trail.back() && is_new && e.cost < best.cost) best = e;
                     }
                     return best.to;
                   }));
}

TEST_CASE("seeded searches repeat themselves, and return paths without loops") {
  const auto has_no_loop = [](const digraph& /*g*/, const result<digraph>& found) {
    REQUIRE(std::set(found.path.begin(), found.path.end()).size() == found.path.size());
  };
  on_random_graphs(simulated_annealing{.temperature = 50, .steps = 60, .seed = 1}, 20, has_no_loop);
  on_random_graphs(steepest_ascent{.max_sideways = 3, .restarts = 2, .restart_walk = 4}, 20,
                   has_no_loop);
}

TEST_CASE("running again returns each further goal once, then says exhausted") {
  check_every_goal(astar{}, true);
  check_every_goal(akt{}, true);
  check_every_goal(idastar{}, true);
  check_every_goal(rbfs{}, true);
  check_every_goal(branch_and_bound{}, true);
  check_every_goal(beam{}, true);
  check_every_goal(bfs{}, false);
  check_every_goal(dfs{}, false);
  check_every_goal(iddfs{}, false);
  check_every_goal(depth_limited{}, false);
}
