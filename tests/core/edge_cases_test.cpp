#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/lodestar.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

namespace {

using namespace lodestar;
using testing::test_graph;

struct solution_log {
  std::vector<int> path;
  std::uint64_t expanded = 0;

  void on_solution(const auto& found) {
    path = found.path;
    expanded = found.stats.expanded;
  }
};

/// From 0 to 4 in steps of 2.
struct strides final {
  using state_type = int;

  static int start() { return 0; }
  static bool is_goal(int n) { return n == 4; }
  static int heuristic(int n) { return (4 - n) / 2; }
  static void successors(int n, auto& yield) { yield(n + 2); }

  static void fill_path(std::vector<int>& path) {
    if (path.empty()) return;
    const int last = path.back();
    path.clear();
    for (int n = 0; n <= last; ++n) path.push_back(n);
  }
};

/// A binary tree with its goal at depth 17, large enough for IDA* to learn its moves.
struct words {
  using state_type = std::uint64_t;

  std::uint64_t* calls;

  static state_type start() { return 1; }
  static bool is_goal(state_type word) { return word == (1U << 18) - 1; }
  static int move_pattern(state_type /*word*/) { return 0; }
  static int move_pattern_count() { return 1; }

  void successors(state_type word, auto yield) const {
    ++*calls;
    yield(2 * word + 1);
    yield(2 * word);
  }
};

}  // namespace

TEST_CASE("on_solution hears of the whole path and the effort so far, from each engine") {
  const auto check = [](const auto& algorithm) {
    solution_log log;
    const auto found = solve(strides{}, algorithm, {}, log);
    CHECK(log.path == std::vector{0, 1, 2, 3, 4});
    CHECK(log.expanded == found.stats.expanded);
  };
  check(dfs{});
  check(idastar{});
  check(hill_climbing{});
}

TEST_CASE("a goal that a cheaper path reopens is not returned a second time") {
  const test_graph graph{.size = 4,
                         .edges = {{0, 1, 5}, {0, 2, 2}, {2, 1, 2}, {1, 3, 9}},
                         .targets = {1, 3},
                         .h = {0, 0, 2, 0}};
  searcher search(graph, weighted_astar{.weight = 2});
  CHECK(search.run().path == std::vector{0, 1});
  CHECK(search.run().path == std::vector{0, 2, 1, 3});
  CHECK(search.run().status == status::exhausted);
}

TEST_CASE("partial counts the successors of a batch that a limit has cut short") {
  const test_graph graph{
      .size = 5, .edges = {{0, 1, 1}, {0, 2, 1}, {1, 3, 1}}, .targets = {4}, .h = {5, 4, 4, 1}};
  CHECK(solve(graph, bfs{}, {.max_expansions = 2}).partial == std::vector{0, 1, 3});
}

TEST_CASE("a searcher of capturing lambdas can be assigned over one that has searched") {
  const auto count_to = [](int goal) {
    return make_problem(
        0, [goal](int n) { return n == goal; }, [](int n, auto yield) { yield(n + 1); });
  };
  searcher kept(count_to(1000), bfs<avl_tree>{});
  searcher paused(count_to(20), bfs<avl_tree>{});
  STATIC_REQUIRE(std::movable<decltype(kept)>);
  CHECK(kept.run().cost == 1000);
  CHECK(paused.run({.max_expansions = 5}).status == status::expansion_limit);

  kept = std::move(paused);
  CHECK(kept.run({.max_expansions = 15}).cost == 20);
}

TEST_CASE("IDA* can be cancelled while it learns moves, and goes on to the same result") {
  std::uint64_t calls = 0;
  const auto whole = solve(words{&calls}, idastar{});
  const std::uint64_t whole_calls = std::exchange(calls, 0);
  REQUIRE(whole_calls > whole.stats.expanded + 10'000);  // the rest were for learning

  std::uint64_t before = 0;
  std::uint64_t longest_run = 0;
  const limits slice{.cancel = [&] { return calls > before + 100; }};
  searcher search(words{&calls}, idastar{});
  result<words> found;
  do {
    before = calls;
    found = search.run(slice);
    longest_run = std::max(longest_run, calls - before);
  } while (is_limit(found.status));
  CHECK(longest_run < 500);
  CHECK(calls == whole_calls);
  CHECK(found.path == whole.path);
}

TEST_CASE("under a timeout, a search that ignores h does not leave it all until the end") {
  int evaluated = 0;
  const auto line = make_problem(
      0, [](int n) { return n == 50'000; }, [](int n, auto yield) { yield(n + 1); },
      [&](int n) { return evaluated = n; });
  CHECK(solve(line, bfs{}));
  CHECK(evaluated == 0);
  CHECK(solve(line, bfs{}, {.timeout = std::chrono::hours(1)}));
  CHECK(evaluated > 45'000);
}

TEST_CASE("a climb whose cost has overflowed says so again") {
  const test_graph graph{.size = 4,
                         .edges = {{0, 1, 2'000'000'000}, {1, 2, 2'000'000'000}, {1, 3, 1}},
                         .targets = {2},
                         .h = {2, 1, 0, 1}};
  searcher search(graph, enforced_hill_climbing{});
  CHECK(search.run().status == status::cost_overflow);
  CHECK(search.run().status == status::cost_overflow);
}
