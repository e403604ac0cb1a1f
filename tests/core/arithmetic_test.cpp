// Costs at the edge of what their types hold.

#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/lodestar.hpp>

#include <cstdint>

using namespace lodestar;
using namespace testing;

TEST_CASE("what passes for rounding does not add up along a path") {
  // Each link has a direct step of 1.5, and a detour of two halves. Every sum is exact.
  constexpr int links = 300'000;
  for (const float detour_h : {0.0F, 1.25F}) {  // the second makes A* reopen each link's end
    const auto chain = make_problem<float>(
        0, [](int n) { return n == 2 * links + 2; },
        [](int n, auto yield) {
          if (n == 2 * links) return static_cast<void>(yield(n + 2, 2.0F));
          if (n % 2 == 0) yield(n + 2, 1.5F);
          yield(n + 1, 0.5F);
        },
        [=](int n) { return n % 2 == 0 ? 0 : detour_h; });
    CHECK(solve(chain).cost == links + 2);
  }
}

TEST_CASE("whole costs in a double are ranked exactly") {
  for (const double first : {1.0, 1e14}) {
    const real_test_graph graph{
        .size = 3,
        .edges = {{0, 1, first}, {1, 2, 1e14 + 1 - first}, {0, 2, 1e14 + 2}},
        .targets = {2}};
    CHECK(solve(graph).cost == 1e14 + 1);
    CHECK(solve(graph, idastar{}).cost == 1e14 + 1);
    CHECK(solve(graph, astar{.max_cost = 1e14}).status == status::cutoff);
    CHECK(solve(graph, idastar{.max_cost = 1e14}).status == status::cutoff);
  }
}

TEST_CASE("a floating heuristic does not round integer costs above 2^53") {
  using graph = basic_test_graph<std::int64_t, double>;
  for (const std::int64_t large : {std::int64_t{1} << 60, std::int64_t{3} << 61}) {
    for (const double h : {0.0, 0.5, static_cast<double>(large)}) {
      const graph p{.size = 3,
                    .edges = {{0, 1, large}, {0, 2, large + 100}, {1, 2, 1}},
                    .targets = {2},
                    .h = {h, 0.5, 0}};
      const auto is_exact = [&](const result<graph>& found) {
        return found.cost == large + 1 && found.lower_bound == found.cost;
      };
      CHECK(is_exact(solve(p)));
      CHECK(is_exact(solve(p, idastar{})));
      CHECK(is_exact(solve(p, anytime_astar{})));
      CHECK(is_exact(solve(p, weighted_astar{.weight = 1})));
      CHECK(is_exact(solve(p, bidirectional{})));
    }
  }
}
