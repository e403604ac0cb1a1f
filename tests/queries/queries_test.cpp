// The queries and the heuristic checker on random graphs, against exhaustive enumeration.

#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/test_graph.hpp"

#include <lodestar/heuristics/check_heuristic.hpp>
#include <lodestar/queries/all_shortest_paths.hpp>
#include <lodestar/queries/k_shortest_paths.hpp>
#include <lodestar/queries/reachable.hpp>

#include <cmath>
#include <map>
#include <ranges>
#include <set>
#include <sstream>

using namespace lodestar;
using namespace testing;

namespace {

using digraph = real_test_graph;
using priced_paths = std::map<std::vector<int>, double>;

void extend(const digraph& g, std::vector<int> path, int next, double cost, priced_paths& all) {
  if (std::count(path.begin(), path.end(), next) != 0) return;
  path.push_back(next);
  if (g.is_goal(next)) {
    double& known = all.try_emplace(path, cost).first->second;
    known = std::min(known, cost);
    return;
  }
  for (const auto& e : g.edges) {
    if (e.from == next) extend(g, path, e.to, cost + e.cost, all);
  }
}

/// Every path that repeats no state and ends at its first goal.
priced_paths every_path(const digraph& g) {
  priced_paths all;
  for (const int source : g.sources) extend(g, {}, source, 0, all);
  return all;
}

/// With half the seeds, costs of 0, 1 and 2, so that many paths tie.
digraph tying_graph(unsigned seed) {
  auto g = random_graph<digraph>(seed, 10);
  if (seed % 2 == 0) return g;
  for (auto& e : g.edges) e.cost = std::fmod(64 * e.cost, 3);
  g.h = distances(g, measure::cost, true);
  for (std::size_t n = 0; n < g.h.size(); n += 2) g.h[n] = 0;
  return g;
}

/// Most steps are free, so that the ties hold cycles, one after another.
digraph free_graph(unsigned seed) {
  auto g = random_graph<digraph>(seed, 9);
  g.sources.push_back(static_cast<int>(seed) % g.size / 4);
  g.targets = {g.size - 1};
  g.h.clear();
  for (auto& e : g.edges) {
    const int rise = e.to / 3 - e.from / 3;
    e.cost = std::abs(rise);
  }
  for (int n = 1; n < g.size; ++n) g.edges.push_back({n - 1, n, n % 3 == 0 ? 1.0 : 0.0});
  return g;
}

/// From 0 to the last node, every step is there and is free.
digraph free_clique(int size) {
  digraph g{.size = size, .targets = {size - 1}};
  for (int n = 0; n < size * size; ++n) g.edges.push_back({n / size, n % size, 0});
  return g;
}

/// `algorithm` returns exactly `left`, cheapest first, when paused after every expansion.
void check_returns(const digraph& g, const auto& algorithm, priced_paths left) {
  const status last = left.empty() ? status::no_solution : status::exhausted;
  searcher search(tying_graph(5), algorithm);
  recorder unused;
  search.run({}, unused);
  search.reset(g);
  while (const auto found = run_in_slices(search, 1, unused)) {
    REQUIRE((is_true_path(g, found) && found.lower_bound == optimum(g)));
    for (const auto& [path, cost] : left) REQUIRE(found.cost <= cost);
    REQUIRE(left.erase(found.path) == 1);
  }
  REQUIRE(left.empty());
  REQUIRE(search.run({}, unused).status == last);
}

/// Steps right and up from (0, 0), without end, to the goal (side, side).
struct quadrant {
  using state_type = std::pair<int, int>;
  int side;
  int error = 0;  ///< of the incremental heuristic, at (2, 1)

  static state_type start() { return {0, 0}; }
  bool is_goal(state_type s) const { return s == state_type{side, side}; }
  int heuristic(state_type s) const { return std::abs(side - s.first) + std::abs(side - s.second); }
  int heuristic(state_type s, state_type /*parent*/, int /*parent_h*/) const {
    return heuristic(s) + (s == state_type{2, 1} ? error : 0);
  }
  static void successors(state_type s, successor_sink auto yield) {
    yield({s.first + 1, s.second});
    yield({s.first, s.second + 1});
  }
};

/// One or two steps at a time up 24, in states that say they own 4,000 bytes.
struct heavy_stairs {
  struct state_type {
    std::size_t step;
    bool operator==(const state_type&) const = default;
    static std::size_t heap_bytes() { return 4000; }
  };

  static state_type start() { return {0}; }
  static bool is_goal(state_type s) { return s.step >= 24; }
  static std::size_t hash(state_type s) { return s.step; }
  static void successors(state_type s, auto yield) {
    yield(state_type{s.step + 1});
    yield(state_type{s.step + 2});
  }
};

}  // namespace

TEST_CASE("loopless_paths returns every loopless path once, cheapest first") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    const digraph g = tying_graph(seed);
    check_returns(g, loopless_paths{}, every_path(g));
  }
}

TEST_CASE("tied_paths returns every cheapest path once") {
  int several = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    const digraph g = tying_graph(seed);
    priced_paths cheapest = every_path(g);
    std::erase_if(cheapest, [&](const auto& path) { return path.second != optimum(g); });
    check_returns(g, tied_paths{}, cheapest);
    several += cheapest.size() > 1;
  }
  CHECK(several > 100);
}

TEST_CASE("k_shortest_paths is not lost in a branch that never ends, and says why it stopped") {
  const auto six = k_shortest_paths(quadrant{2}, 6);
  CHECK(six.status == status::solved);
  REQUIRE(six.size() == 6);
  for (const auto& found : six) CHECK(found.cost == 4);

  const auto seven = k_shortest_paths(quadrant{2}, 7, {.max_expansions = 5000});
  CHECK(seven.status == status::expansion_limit);
  CHECK(seven.size() == 6);
  CHECK(seven.stats.expanded == 5000);
  CHECK(k_shortest_paths(quadrant{2}, 0).empty());
}

TEST_CASE("k_shortest_paths counts what the states of its paths own") {
  const auto found = k_shortest_paths(heavy_stairs{}, 2000, {.max_memory = 2'000'000});
  CHECK(found.status == status::memory_limit);
  CHECK(found.size() * 13 * 4000 <= 2'000'000);  // no path has fewer than 13 states
}

TEST_CASE("all_shortest_paths is lazy, and its limits bound the whole query") {
  auto few = all_shortest_paths(quadrant{5});
  static_assert(std::ranges::input_range<decltype(few)>);
  CHECK(std::ranges::distance(few) == 252);
  CHECK(few.status() == status::exhausted);

  auto countless = all_shortest_paths(quadrant{50}, {.max_expansions = 4000});
  CHECK(countless.begin()->cost == 100);
  CHECK(std::ranges::distance(countless) > 10);
  CHECK(countless.status() == status::expansion_limit);
}

TEST_CASE("count and states tell of every cheapest path, before, during or after the loop") {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    const digraph g = seed % 3 == 0 ? tying_graph(seed) : free_graph(seed);
    priced_paths left = every_path(g);
    std::erase_if(left, [least = optimum(g)](const auto& path) { return path.second != least; });
    std::set<int> on_paths;
    for (const auto& [path, cost] : left) on_paths.insert(path.begin(), path.end());
    const std::size_t paths = left.size();

    auto ties = all_shortest_paths(g);
    const auto is_right = [&] {
      std::vector<int> states = ties.states();
      std::sort(states.begin(), states.end());
      return states == std::vector(on_paths.begin(), on_paths.end()) && ties.count() == paths;
    };
    if (seed % 5 == 0) REQUIRE(is_right());
    for (const auto& found : ties) {
      if (left.size() == seed % 5) REQUIRE(is_right());
      REQUIRE(left.erase(found.path) == 1);
    }
    REQUIRE((left.empty() && is_right()));
    REQUIRE(ties.status() == (paths == 0 ? status::no_solution : status::exhausted));
  }
}

TEST_CASE("count is exact until it saturates, and adds no expansions to one search") {
  auto most = all_shortest_paths(quadrant{33});
  most.begin();
  const std::uint64_t expanded = most.stats().expanded;
  CHECK(most.count() == 7'219'428'434'016'265'740U);  // 66 choose 33
  CHECK((most.status() == status::solved && most.stats().expanded == expanded));
  CHECK(all_shortest_paths(quadrant{34}).count() == UINT64_MAX);

  std::set<std::pair<int, int>> seen;
  for (const auto& [x, y] : most.states()) {
    REQUIRE(((x == 0 || seen.contains({x - 1, y})) && (y == 0 || seen.contains({x, y - 1}))));
    seen.emplace(x, y);
  }
  CHECK(seen.size() == 34 * 34);
}

TEST_CASE("a count that a limit cuts short is 0, and the status says why") {
  CHECK(all_shortest_paths(free_clique(6)).count() == 1 + 4 + 12 + 24 + 24);
  for (const std::uint64_t most : {5U, 5000U}) {  // in the search, and among the cycles
    auto ties = all_shortest_paths(free_clique(20), {.max_expansions = most});
    CHECK((ties.count() == 0 && ties.states().empty()));
    CHECK((ties.status() == status::expansion_limit && ties.stats().expanded == most));
  }

  bool is_cancelled = false;
  auto ties = all_shortest_paths(quadrant{3}, {.cancel = [&] { return is_cancelled; }});
  ties.begin();
  is_cancelled = true;
  CHECK(ties.count() == 0);
  is_cancelled = false;
  CHECK(std::ranges::distance(ties) == 20);
  CHECK(ties.status() == status::cancelled);
}

TEST_CASE("counting keeps to max_memory") {
  auto whole = all_shortest_paths(quadrant{30});
  whole.begin();
  const std::size_t for_search = whole.stats().peak_bytes;
  const std::uint64_t paths = whole.count();
  const std::size_t in_all = whole.stats().peak_bytes;
  REQUIRE(in_all > for_search);
  for (const std::size_t most : {(for_search + in_all) / 2, in_all - 1, 2 * in_all}) {
    auto ties = all_shortest_paths(quadrant{30}, {.max_memory = most});
    CHECK(ties.count() == (most < in_all ? 0 : paths));
    CHECK(ties.status() == (most < in_all ? status::memory_limit : status::solved));
    CHECK(ties.stats().peak_bytes <= most);
  }
}

TEST_CASE("reachable lists exactly the states within a cost, nearest first, with their paths") {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const auto g = random_graph<digraph>(seed, 30);
    const std::vector<double> exact = distances(g);
    const double most = seed % 3 == 0 ? unreachable : seed % 7;
    auto states = reachable(std::cref(g), most, {.max_expansions = 1});
    while (states.status() == status::expansion_limit) states.explore({.max_expansions = 1});

    std::size_t within = 0;
    bool hides_some = false;
    for (int n = 0; n < g.size; ++n) {
      const double distance = exact[g.rank(n)];
      const bool is_within = distance != unreachable && distance <= most;
      within += is_within;
      hides_some = hides_some || (!is_within && distance != unreachable);
      REQUIRE(states.distance(n) == (is_within ? std::optional(distance) : std::nullopt));
      REQUIRE(states.path_to(n).empty() == !is_within);
    }
    REQUIRE(states.size() == within);
    REQUIRE(states.status() == (hides_some ? status::cutoff : status::exhausted));
    double before = 0;
    for (const auto [state, distance] : states) {
      REQUIRE(std::exchange(before, distance) <= distance);
      const result<digraph> way = price_path(g, states.path_to(state));
      REQUIRE((way.path.back() == state && way.cost == distance));
    }
  }
  CHECK(reachable(quadrant{1}, 3).size() == 10);
  CHECK(reachable(quadrant{1}, -1).size() == 0);
  CHECK(reachable(quadrant{1}, {}, {.max_memory = 100'000}).stats().peak_bytes <= 100'000);
  CHECK_THROWS_WITH(reachable(quadrant{1}, NAN), ContainsSubstring("number"));
}

TEST_CASE("check_heuristic finds a true counterexample exactly when there is one") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    auto g = random_graph<digraph>(seed, 12);
    g.h[seed % g.h.size()] += seed % 3;
    g.h_back[seed / 2 % g.h.size()] += seed % 2;
    const std::vector<double> from_start = distances(g);
    const std::vector<double> to_goal = distances(g, measure::cost, true);
    std::array<bool, 4> faults{};
    for (std::size_t n = 0; n < g.h.size(); ++n) {
      faults[0] = faults[0] || (from_start[n] != unreachable && g.h[n] > to_goal[n]);
      faults[1] = faults[1] || g.h_back[n] > from_start[n];
    }
    for (const auto& e : g.edges) {
      if (from_start[g.rank(e.from)] == unreachable) continue;
      faults[2] = faults[2] || g.heuristic(e.from) > e.cost + g.heuristic(e.to);
      faults[3] = faults[3] || g.reverse_heuristic(e.to) > e.cost + g.reverse_heuristic(e.from);
    }

    const auto report = check_heuristic(g);
    REQUIRE(report.is_complete());
    REQUIRE(faults ==
            std::array{report.inadmissible.has_value(), report.reverse_inadmissible.has_value(),
                       report.inconsistent.has_value(), report.reverse_inconsistent.has_value()});
    REQUIRE(static_cast<bool>(report) == (faults == std::array<bool, 4>{}));
    if (const auto& fault = report.inadmissible) {
      const result<digraph> way = price_path(g, fault->path);
      REQUIRE((g.is_goal(way.path.back()) && way.cost == fault->cost));
      REQUIRE(g.heuristic(way.path.front()) > way.cost);
    }
    if (const auto& fault = report.inconsistent) {
      REQUIRE(g.heuristic(fault->from) > fault->cost + g.heuristic(fault->to));
    }
  }
}

TEST_CASE("check_heuristic forgives rounding, and explains itself in words") {
  digraph g{
      .size = 3, .edges = {{0, 1, 0.15}, {1, 2, 0.15}}, .targets = {2}, .h = {0.1 + 0.2, 0.15}};
  const auto words = [&] { return (std::ostringstream() << check_heuristic(g)).str(); };
  CHECK(words() == "no fault in all 3 reachable states\n");
  g.h = {0, 0.5};
  CHECK_THAT(words(), ContainsSubstring("it says 0.5, but going from 1 to 2 costs 0.15"));
  g.h = {0, NAN};
  CHECK_THAT(words(), ContainsSubstring("NaN at 1"));
}

TEST_CASE("check_heuristic catches a wrong incremental heuristic, even in an endless space") {
  const auto sound = check_heuristic(quadrant{3}, {.max_expansions = 100});
  CHECK((sound && !sound.is_complete()));
  const auto report = check_heuristic(quadrant{.side = 3, .error = -1}, {.max_expansions = 100});
  REQUIRE(report.incremental_differs);
  CHECK(report.incremental_differs->child == std::pair{2, 1});
  CHECK(report.incremental_differs->incremental == 2);
  CHECK(report.incremental_differs->plain == 3);
}

TEST_CASE("free cycles that lead nowhere are not tried in every order") {
  digraph g{.size = 32, .edges = {{0, 1, 1}, {1, 31, 1}}, .targets = {31}};
  for (int from = 1; from < 31; ++from) {
    for (int to = 1; to < 31; ++to) g.edges.push_back({from, to, 0});
  }
  auto all = all_shortest_paths(g, {.max_expansions = 1000});
  CHECK(std::ranges::distance(all) == 1);
  CHECK((all.count() == 1 && all.states() == std::vector{0, 1, 31}));
  CHECK(all.status() == status::exhausted);
}

TEST_CASE("the same steps in another order tie, even if the last is free") {
  for (const bool dearer_first : {false, true}) {
    const double a = dearer_first ? 0.1 : 0.3;
    const double b = dearer_first ? 0.3 : 0.1;
    const digraph g{.size = 8,
                    .edges = {{0, 1, a},
                              {1, 2, 0.2},
                              {2, 3, b},
                              {3, 7, 0},
                              {0, 4, b},
                              {4, 5, 0.2},
                              {5, 6, a},
                              {6, 7, 0}},
                    .targets = {7}};
    CHECK(std::ranges::distance(all_shortest_paths(g)) == 2);
    CHECK(all_shortest_paths(g).count() == 2);
  }
}
