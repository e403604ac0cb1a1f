// Maximising, on random acyclic graphs against dynamic programming.

#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/beam.hpp>
#include <lodestar/algorithms/branch_and_bound.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <set>
#include <vector>

using namespace lodestar;
using namespace testing;

namespace {

constexpr double nothing = -unreachable;

template <arithmetic Reward>
struct unbounded_gains {
  using state_type = int;
  using reward_type = Reward;
  using action_type = std::size_t;

  std::vector<edge<Reward>> edges{};
  std::set<int> goals{};
  std::vector<int> sources{0};

  const std::vector<int>& starts() const { return sources; }
  bool is_goal(int n) const { return goals.contains(n); }
  void successors(int n, successor_sink auto yield) const {
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (edges[i].from == n) yield(edges[i].to, edges[i].cost, i);
    }
  }
};

template <arithmetic Reward>
struct gains : unbounded_gains<Reward> {
  std::vector<double> bounds = std::vector<double>(4, 1e30);
  double bound(int n) const { return bounds[static_cast<std::size_t>(n)]; }
};

/// Steps lead to higher numbers, also out of goals, and gain or lose. A bound is exact or loose, at
/// random. Returns the optimum too.
template <arithmetic Reward>
std::pair<gains<Reward>, double> random_gains(unsigned seed) {
  std::mt19937 bits(seed);
  const auto below = [&](int n) { return static_cast<int>(bits() % static_cast<unsigned>(n)); };
  const int size = 1 + below(14);
  const int least = -below(3) * 20;
  gains<Reward> g;
  for (int left = size == 1 ? 0 : below(4 * size); left > 0; --left) {
    const int from = below(size - 1);
    const auto reward = static_cast<Reward>(least + below(30)) / (std::integral<Reward> ? 1 : 8);
    g.edges.push_back({from, from + 1 + below(size - 1 - from), reward});
  }
  for (int left = 1 + below(4); left > 0; --left) g.goals.insert(below(size));
  if (below(5) == 0) g.sources.push_back(below(size));

  std::vector<double> most(static_cast<std::size_t>(size), nothing);
  const auto most_from = [&](int n) -> double& { return most[static_cast<std::size_t>(n)]; };
  for (int n = size - 1; n >= 0; --n) {
    if (g.is_goal(n)) most_from(n) = 0;
    for (const auto& e : g.edges) {
      if (e.from == n) most_from(n) = std::max(most_from(n), e.cost + most_from(e.to));
    }
  }
  g.bounds.clear();
  for (const double exact : most) {
    const bool is_loose = below(2) == 0;
    g.bounds.push_back(!is_loose          ? exact
                       : exact == nothing ? below(99) - 50
                                          : exact + below(200) / 4.0);
  }
  return {g, std::max(most_from(g.sources.front()), most_from(g.sources.back()))};
}

bool is_true_gain(const auto& g, const auto& found) {
  double sum = 0;
  for (std::size_t i = 0; i + 1 < found.path.size(); ++i) {
    const auto taken = g.edges.at(found.actions.at(i));
    if (taken.from != found.path[i] || taken.to != found.path[i + 1]) return false;
    sum += taken.cost;
  }
  return g.is_goal(found.path.back()) && sum == found.reward;
}

/// It is run an expansion at a time, and what it says must be true at each pause.
template <class Posed>
void check_is_exact(const auto& algorithm) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    const auto [g, optimum] = random_gains<typename Posed::reward_type>(seed);
    searcher search(static_cast<const Posed&>(g), algorithm);
    auto found = search.run({.max_expansions = 0});
    for (; is_limit(found.status); found = search.run({.max_expansions = 1})) {
      REQUIRE((found.upper_bound >= optimum && (!found || is_true_gain(g, found))));
    }
    REQUIRE(found.status == (optimum == nothing ? status::no_solution : status::solved));
    if (!found) continue;
    REQUIRE((is_true_gain(g, found) && found.reward == optimum && found.upper_bound == optimum));

    std::set<int> goals{found.path.back()};
    for (auto last = found.reward; (found = search.run()); last = found.reward) {
      REQUIRE((found.reward <= last && goals.insert(found.path.back()).second));
    }
    REQUIRE(found.status == status::exhausted);
  }
}

template <arithmetic Reward>
gains<Reward> with_edges(std::vector<edge<Reward>> edges) {
  return {{.edges = std::move(edges), .goals = {3}}};
}

}  // namespace

TEST_CASE("the greatest reward is found under any valid bound, and under none") {
  check_is_exact<gains<int>>(branch_and_bound{});
  check_is_exact<gains<double>>(branch_and_bound{});
  check_is_exact<unbounded_gains<int>>(branch_and_bound{});
  check_is_exact<gains<int>>(astar{});
  check_is_exact<gains<double>>(astar{});
  check_is_exact<gains<int>>(beam{.width = 14});
}

TEST_CASE("a narrow beam gives a true path and a true bound, and improves as it widens") {
  std::vector<double> totals;
  for (const std::size_t width : {1U, 2U, 4U}) {
    double& total = totals.emplace_back();
    for (unsigned seed = 0; seed < 1000; ++seed) {
      const auto [g, optimum] = random_gains<int>(seed);
      const auto found = solve(g, beam{.width = width});
      REQUIRE((found.upper_bound >= optimum && (!found || is_true_gain(g, found))));
      total += found ? found.reward : -100;
    }
  }
  CHECK((totals[0] < totals[1] && totals[1] < totals[2]));
}

TEST_CASE("under a limit there is the best so far, and an observer hears of gains") {
  struct {
    std::vector<double> heard;
    void on_expand(const node_view<gains<int>>& node) {
      heard.insert(heard.end(), {static_cast<double>(node.g), node.h});
    }
    void on_solution(const result<gains<int>>& found) { heard.push_back(found.reward); }
  } observer;
  auto g = with_edges<int>({{0, 3, 5}, {0, 1, 2}, {1, 2, 0}, {2, 3, 9}});
  g.bounds = {20, 12, 9, 0};
  const auto found = solve(g, astar{}, {.max_expansions = 2}, observer);
  CHECK((found.status == status::expansion_limit && found.reward == 5 && found.upper_bound == 11));
  CHECK(observer.heard == std::vector<double>{0, 20, 5, 2, 12});
}

TEST_CASE("a cycle that gains is refused, or not followed") {
  for (const int back_to : {0, 1}) {
    const auto g = with_edges<int>({{0, 1, 1}, {1, 2, 1}, {2, back_to, 1}, {2, 3, 1}});
    CHECK_THROWS_WITH(solve(g), ContainsSubstring("cycle"));
    CHECK(solve(g, branch_and_bound{}).reward == 3);
  }
  CHECK(solve(with_edges<double>({{0, 1, 0.1}, {1, 2, 0.2}, {2, 0, -0.3}, {0, 3, 1}})).reward == 1);
}

TEST_CASE("rewards neither wrap nor pass on a NaN, and a false bound proves nothing") {
  constexpr int most = std::numeric_limits<int>::max();
  const auto rich = with_edges<int>({{0, 3, 1}, {0, 1, most}, {1, 3, 1}});
  CHECK(solve(rich).status == status::cost_overflow);
  CHECK(solve(rich, branch_and_bound{}).status == status::cost_overflow);
  CHECK(solve(with_edges<int>({{0, 1, -most}, {1, 3, -most}, {0, 3, 5}})).reward == 5);
  CHECK(solve(with_edges<int>({{0, 1, most}, {1, 3, -most}})).reward == 0);
  CHECK(solve(with_edges<double>({{0, 3, NAN}})).status == status::invalid_cost);
  CHECK(solve(with_edges<double>({{0, 3, nothing}})).status == status::no_solution);

  auto modest = with_edges<int>({{0, 3, 5}});
  modest.bounds = {4, 0, 0, 0};
  CHECK(solve(modest).upper_bound == most);
  CHECK_THROWS_WITH(solve(modest, astar{.max_cost = 3}), ContainsSubstring("rewards"));
  CHECK_THROWS_WITH(solve(modest, branch_and_bound{3}), ContainsSubstring("rewards"));
}
