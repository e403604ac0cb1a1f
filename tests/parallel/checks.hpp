#pragma once

#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/core/searcher.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// What every parallel algorithm must do, whether its workers are threads or processes.
namespace testing {

using lodestar::status;

/// A test graph that calls `on_expand` for each node whose successors are asked for.
template <explicit_graph Graph>
struct watched : Graph {
  std::function<void(int)> on_expand = [](int /*node*/) {};

  void successors(int n, lodestar::successor_sink auto yield) const {
    on_expand(n);
    Graph::successors(n, yield);
  }

  auto heuristic(int n) const { return Graph::heuristic(n); }
};

using int_graph = watched<test_graph>;
using real_graph = watched<real_test_graph>;

/// Steps of 1 to the right and down a square, with no heuristic; the far corner is the goal.
inline int_graph lattice(int side) {
  int_graph graph{{.size = side * side, .targets = {side * side - 1}}};
  for (int n = 0; n < graph.size; ++n) {
    if (n % side != side - 1) graph.edges.push_back({n, n + 1, 1});
    if (n + side < graph.size) graph.edges.push_back({n, n + side, 1});
  }
  return graph;
}

template <explicit_graph Graph>
void check_optimal(const Graph& graph, const lodestar::result<Graph>& found) {
  const double best = optimum(graph);
  REQUIRE(found.status == (best == unreachable ? status::no_solution : status::solved));
  if (best == unreachable) return;
  REQUIRE(is_true_path(graph, found));
  REQUIRE(found.cost == best);
  REQUIRE(found.lower_bound == found.cost);
}

template <explicit_graph Graph = int_graph>
void check_random_graphs(const std::copyable auto& algorithm, unsigned first_seed, unsigned count,
                         int most_nodes) {
  lodestar::searcher search(Graph{}, algorithm);
  for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
    CAPTURE(seed);
    using plain = basic_test_graph<typename Graph::cost_type>;
    search.reset(Graph{random_graph<plain>(seed, most_nodes)});
    check_optimal(search.problem(), search.run());
  }
}

/// Pauses after a few expansions at a time, and goes on through every goal.
void check_pauses_and_further_goals(const std::copyable auto& algorithm, unsigned count) {
  lodestar::searcher search(int_graph{}, algorithm);
  for (unsigned seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    const int_graph graph{random_graph(seed, 10)};
    const std::vector<double> distance = distances(graph);
    std::set<int> due;
    for (const int goal : graph.targets) {
      if (distance[graph.rank(goal)] != unreachable) due.insert(goal);
    }
    const status last = due.empty() ? status::no_solution : status::exhausted;
    const std::uint64_t step = 1 + seed % 5;
    std::uint64_t expanded = 0;
    bool is_first = true;
    for (search.reset(graph);;) {
      const auto found = search.run({.max_expansions = step});
      const std::uint64_t spent =
          found.stats.expanded - std::exchange(expanded, found.stats.expanded);
      REQUIRE(spent <= step);
      REQUIRE(found.lower_bound <= optimum(graph));
      if (found.status == last) break;
      if (found.status == status::solved) {
        if (std::exchange(is_first, false)) check_optimal(graph, found);
        REQUIRE(is_true_path(graph, found));
        REQUIRE(due.erase(found.path.back()) == 1);
      } else {
        REQUIRE(found.status == status::expansion_limit);
        REQUIRE(spent == step);
      }
    }
    REQUIRE(due.empty());
  }
}

/// Each limit stops the search with its own status, and loses nothing.
void check_limits(const std::copyable auto& algorithm) {
  const int_graph graph = lattice(7);
  const std::vector<std::pair<lodestar::limits, status>> stops{
      {{.max_expansions = 0}, status::expansion_limit},
      {{.max_expansions = 9}, status::expansion_limit},
      {{.max_memory = 0}, status::memory_limit},
      {{.timeout = {}}, status::time_limit},
      {{.cancel = [] { return true; }}, status::cancelled}};
  for (const auto& [limit, expected] : stops) {
    lodestar::searcher search(graph, algorithm);
    const auto stopped = search.run(limit);
    REQUIRE(stopped.status == expected);
    REQUIRE(stopped.partial.at(0) == 0);
    check_optimal(graph, search.run());
  }
}

void check_bad_and_bounded_costs(std::copyable auto algorithm) {
  const auto status_of = [&](std::vector<edge<int>> edges) {
    const int_graph graph{{.size = 4, .edges = std::move(edges), .targets = {3}}};
    return lodestar::searcher(graph, algorithm).run().status;
  };
  CHECK(status_of({{0, 1, 1}, {1, 2, -1}, {2, 3, 1}}) == status::invalid_cost);
  CHECK(status_of({{0, 1, 1'500'000'000}, {1, 3, 1'500'000'000}}) == status::cost_overflow);
  algorithm.max_cost = 5;
  CHECK(status_of({{0, 1, 2}, {1, 3, 3}}) == status::solved);
  CHECK(status_of({{0, 1, 2}, {1, 3, 4}}) == status::cutoff);
  CHECK(status_of({{0, 1, 2}, {1, 2, 3}}) == status::no_solution);
}

/// Whichever worker expands the bad node, the caller hears of it, and the searcher starts over.
void check_exceptions(const std::copyable auto& algorithm) {
  int_graph graph = lattice(5);
  int bad = 0;
  graph.on_expand = [&](int n) {
    if (n == bad) throw std::runtime_error("bad node");
  };
  lodestar::searcher search(graph, algorithm);
  for (; bad < 19; ++bad) {
    std::string message;
    try {
      search.run();
    } catch (const std::runtime_error& error) {
      message = error.what();
    }
    REQUIRE(message.ends_with("bad node"));
  }
  bad = -1;
  check_optimal(graph, search.run());
}

/// Sorts letters by swapping neighbours, which takes a swap for each pair that is out of order.
struct plain_letters {
  struct state_type {
    std::string letters;
    std::set<int> unused{1, 1000};
  };

  state_type start() const { return {"fedcba, and too long to be stored inline"}; }
  bool is_goal(const state_type& s) const { return s.letters.starts_with("abcdef"); }

  void successors(state_type s, lodestar::successor_sink auto yield) const {
    for (std::size_t at = 0; at < 5; ++at) {
      std::swap(s.letters[at], s.letters[at + 1]);
      yield(s);
      std::swap(s.letters[at], s.letters[at + 1]);
    }
  }
};

void check_packed_states(const std::copyable auto& algorithm) {
  const auto found = lodestar::searcher(plain_letters{}, algorithm).run();
  REQUIRE(found.cost == 15);
  CHECK(found.path.at(15).letters == "abcdef, and too long to be stored inline");
  CHECK(found.path.at(7).unused == std::set{1, 1000});
}

/// The lengths are the known optima: the 8-puzzle's farthest board, and Korf's twelfth instance.
void check_puzzles(const std::copyable auto& algorithm) {
  const char* const blank_first = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
  const std::vector<std::pair<lodestar::sliding_puzzle<>, int>> puzzles{
      {lodestar::sliding_puzzle<>("806547231", "012345678"), 31},
      {lodestar::sliding_puzzle<>("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", blank_first), 45}};
  for (const auto& [puzzle, length] : puzzles) {
    const auto found = lodestar::searcher(puzzle, algorithm).run();
    REQUIRE(found.cost == length);
    REQUIRE(found.actions.size() == static_cast<std::size_t>(length));  // each step is a move
    REQUIRE(found.path.front() == puzzle.start());
    REQUIRE(found.path.back() == puzzle.goal());
  }
}

}  // namespace testing
