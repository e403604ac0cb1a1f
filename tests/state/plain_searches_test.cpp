// Searches on states that have no hash, == or <.

#include "state/values.hpp"
#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/lodestar.hpp>
#include <lodestar/queries/all_shortest_paths.hpp>
#include <lodestar/queries/reachable.hpp>

#include <map>
#include <stdexcept>
#include <unordered_set>

using namespace lodestar;
using namespace testing;

namespace {

using cargo = both<std::unordered_set<int>, std::vector<both<char, double>>>;

/// A test graph whose nodes go by values. Each node has several, equal but differently laid out.
struct disguised {
  using state_type = cargo;
  using cost_type = int;

  test_graph graph;
  std::vector<std::vector<cargo>> values{};
  std::map<std::string, int> nodes{};

  explicit disguised(unsigned seed) : graph(random_graph(seed, 9)) {
    for (const cargo& value : random_values<cargo>(30, seed)) {
      if (!nodes.emplace(written(value), static_cast<int>(values.size())).second) continue;
      values.push_back({value, value});
      cargo& twin = values.back().back();
      twin.first.rehash(50);
      for (auto& [tag, real] : twin.second) real = real == 0 ? -real : real;
    }
  }

  int node(const cargo& s) const { return nodes.at(written(s)); }
  const cargo& value(int n, edge_id by = {}) const {
    return values.at(graph.rank(n))[static_cast<std::size_t>(by) % 2];
  }
  std::vector<cargo> values_of(const std::vector<int>& some) const {
    std::vector<cargo> all;
    all.reserve(some.size());
    for (const int n : some) all.push_back(value(n));
    return all;
  }

  std::vector<cargo> starts() const { return values_of(graph.sources); }
  std::vector<cargo> goals() const { return values_of(graph.targets); }
  bool is_goal(const cargo& s) const { return graph.is_goal(node(s)); }
  int heuristic(const cargo& s) const { return graph.heuristic(node(s)); }

  void successors(const cargo& s, successor_sink auto yield) const {
    graph.successors(node(s),
                     [&](int n, int cost, edge_id by) { return yield(value(n, by), cost); });
  }
  void predecessors(const cargo& s, successor_sink auto yield) const {
    graph.predecessors(node(s),
                       [&](int n, int cost, edge_id by) { return yield(value(n, by), cost); });
  }
};

struct node_recorder {
  const disguised* p;
  std::vector<int> expanded{};

  void on_expand(const auto& node) { expanded.push_back(p->node(node.state)); }
};

std::vector<int> order_of(const disguised& p, const auto& algorithm) {
  node_recorder seen{&p};
  const auto found = solve(p, algorithm, {}, seen);
  for (const cargo& s : found.path) seen.expanded.push_back(p.node(s));
  return seen.expanded;
}

double cost_by(const disguised& p, const auto& algorithm) {
  const auto found = solve(p, algorithm);
  return found ? found.cost : unreachable;
}

/// A place on a ring of a thousand. Its `==` ignores how it was reached.
struct walker {
  int place;
  std::vector<int> last_steps;
  bool operator==(const walker& other) const { return place == other.place; }
};

struct ring {
  using state_type = walker;
  int goal = -1;

  walker start() const { return {0, {0}}; }
  bool is_goal(const walker& s) const { return s.place == goal; }
  void successors(const walker& s, successor_sink auto yield) const {
    for (const int step : {1, 2})
      yield(walker{(s.place + step) % 1000, {s.last_steps[0] + 1, step}});
  }
};

struct hashed_ring : ring {
  std::size_t hash(const walker& s) const { return hash_members(s.place); }
};

struct one_way_ring : ring {
  void successors(const walker& s, successor_sink auto yield) const {
    yield(walker{(s.place + 1) % 1000, {s.last_steps[0] + 1}});
  }
};

/// Its `==` takes a full turn for none, which no single member shows.
struct heading {
  int degrees;
  bool operator==(const heading& other) const { return (degrees - other.degrees) % 500 == 0; }
};

struct spin {
  using state_type = heading;
  heading start() const { return {0}; }
  bool is_goal(heading /*s*/) const { return false; }
  void successors(heading s, successor_sink auto yield) const { yield(heading{s.degrees + 1}); }
};

/// It does whichever job its set lists first.
struct any_job {
  using state_type = std::unordered_set<int>;
  using cost_type = int;

  state_type start() const {
    state_type jobs;
    for (int job = 0; job < 40; ++job) jobs.insert(37 * job);
    return jobs;
  }
  bool is_goal(const state_type& s) const { return s.empty(); }
  void successors(state_type s, successor_sink auto yield) const {
    s.erase(s.begin());
    yield(s, 1);
  }
};

}  // namespace

TEST_CASE("packed states are expanded in the order of whole ones, by either closed list") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    const disguised p(seed);
    const std::vector<int> whole = order_of(p, astar<automatic, linear_list>{});
    REQUIRE(order_of(p, astar{}) == whole);
    REQUIRE(order_of(p, astar<automatic, avl_tree>{}) == whole);
  }
}

TEST_CASE("every engine and query takes a state with no hash, == or <") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const disguised p(seed);
    const double best = optimum(p.graph);
    REQUIRE(cost_by(p, astar{}) == best);
    REQUIRE(cost_by(p, bidirectional{}) == best);
    REQUIRE(cost_by(p, branch_and_bound{}) == best);
    REQUIRE(cost_by(p, hill_climbing{}) >= best);

    const std::vector<double> distance = distances(p.graph);
    const auto all = reachable(p);
    for (int n = 0; n < p.graph.size; ++n) {
      const auto found = all.distance(p.value(n, edge_id{1}));
      REQUIRE((found ? *found : unreachable) == distance[p.graph.rank(n)]);
    }
  }
}

TEST_CASE("a struct with no operators suits make_problem") {
  struct point {
    int x, y;
  };
  const auto p = make_problem(
      point{0, 0}, [](point at) { return at.x == 3 && at.y == 2; },
      [](point at, auto yield) {
        yield(point{at.x + 1, at.y});
        yield(point{at.x, at.y + 1});
      });
  CHECK(all_shortest_paths(p).count() == 10);
}

TEST_CASE("an == that ignores a member is noticed, and decides once there is a hash") {
  CHECK_THROWS_WITH(solve(ring{}, {.max_expansions = 1}), ContainsSubstring("hash_members"));
  CHECK_THROWS_WITH(solve(spin{}, {.max_expansions = 9999}), ContainsSubstring("hash_members"));

  const auto found = solve(hashed_ring{});
  CHECK(found.status == status::no_solution);
  CHECK(found.stats.expanded == 1000);
  CHECK(solve(hashed_ring{{999}}).path.back().last_steps[0] == 500);

  // With only its path to look at, a search needs no hash to be right.
  CHECK(solve(one_way_ring{}, depth_limited{}).stats.expanded == 1000);
  CHECK(solve(spin{}, depth_limited{}, {.max_expansions = 9999}).status == status::no_solution);
}

TEST_CASE("successors may depend on the order of an unordered container") {
  CHECK(solve(any_job{}, bfs{}).cost == 40);
}
