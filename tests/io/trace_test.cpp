#include "support/catch.hpp"
#include "support/test_graph.hpp"

#include <lodestar/io/table.hpp>
#include <lodestar/io/trace.hpp>
#include <lodestar/lodestar.hpp>
#include <lodestar/problems/water_jugs.hpp>

#include <string>

using namespace lodestar;
using testing::test_graph;

namespace {

enum letter : std::uint8_t { S, A, B, C, G };

/// The rows under the headings, as Markdown.
template <algorithm_for<test_graph> Algorithm>
std::string rows(const test_graph& graph, const Algorithm& algorithm,
                 trace_options<test_graph> options = {}) {
  options.name = [](int node) { return std::string(1, "SABCG"[node]); };
  trace steps(graph, algorithm, options);
  solve(graph, algorithm, {}, steps);
  const std::string table = steps.markdown();
  return table.substr(table.find("---|\n") + 4);
}

/// S leads to A, B and C, and each of those to G.
test_graph fan(std::vector<int> h) {
  return {.size = 5,
          .edges = {{S, A, 1}, {S, B, 2}, {S, C, 3}, {A, G, 9}, {B, G, 2}, {C, G, 4}},
          .targets = {G},
          .h = std::move(h)};
}

}  // namespace

TEST_CASE("the trace of dfs on the jugs is the classroom's table") {
  const water_jugs jugs({5, 4}, 3);
  trace steps(jugs, dfs{});
  solve(jugs, dfs{}, {}, steps);
  CHECK(steps.markdown() == R"(| taken | successors | open | closed |
|---|---|---|---|
| | | (0,0) | |
| (0,0) | (5,0) (0,4) | (5,0) (0,4) | (0,0) |
| (0,4) | (5,4) (0,0) (4,0) | (5,0) (5,4) (4,0) | (0,0) (0,4) |
| (4,0) | (5,0) (4,4) (0,0) (0,4) | (5,0) (5,4) (4,4) | (0,0) (0,4) (4,0) |
| (4,4) | (5,4) (0,4) (4,0) (5,3) | (5,0) (5,4) (5,3) | (0,0) (0,4) (4,0) (4,4) |
| (5,3) | goal | | |
)");
}

TEST_CASE("a best-first trace sorts open, and shows nodes improved and reopened") {
  const test_graph graph{.size = 5,
                         .edges = {{S, A, 2}, {S, B, 5}, {A, B, 1}, {B, G, 4}},
                         .targets = {G},
                         .h = {0, 5}};
  CHECK(rows(graph, astar{}) == R"(
| | | S(g=0,h=0,f=0) | |
| S(g=0,h=0,f=0) | A B | B(g=5,h=0,f=5) A(g=2,h=5,f=7) | S |
| B(g=5,h=0,f=5) | G | A(g=2,h=5,f=7) G(g=9,h=0,f=9) | S B |
| A(g=2,h=5,f=7) | B | B(g=3,h=0,f=3) G(g=9,h=0,f=9) | S A |
| B(g=3,h=0,f=3) | G | G(g=7,h=0,f=7) | S A B |
| G(g=7,h=0,f=7) | goal | | |
)");
}

TEST_CASE("a deepening trace restarts, and closes only the path") {
  const test_graph graph{
      .size = 5, .edges = {{S, A, 1}, {S, B, 1}, {B, C, 1}, {A, G, 1}}, .targets = {G}};
  CHECK(rows(graph, iddfs{}) == R"(
| | | S | |
| restart | | S | |
| S | A B | A B | S |
| restart | | S | |
| S | A B | A B | S |
| B | C | A C | S B |
| A | G | G | S A |
| G | goal | | |
)");
}

TEST_CASE("a beam's trace drops what the beam drops") {
  CHECK_THAT(rows(fan({4, 3, 1, 2}), beam{.width = 2}),
             ContainsSubstring("| A B C | B(g=2,h=1,f=3) A(g=1,h=3,f=4) | S |"));
}

TEST_CASE("backtracking shows its stack with the best successor on top") {
  CHECK_THAT(rows(fan({4, 3, 1, 2}), backtracking_climb{}),
             ContainsSubstring("| S(h=4) | A B C | A(h=3) C(h=2) B(h=1) | S |"));
}

TEST_CASE("a climber says whether it stopped on a peak or a plateau") {
  CHECK(rows(fan({1, 3, 2, 2}), steepest_ascent{}) == R"(
| | | S(h=1) | |
| S(h=1) | A(h=3) B(h=2) C(h=2) | | S |
| S(h=1) | peak | | |
)");
  CHECK(rows(fan({2, 3, 2, 4}), steepest_ascent{}).ends_with("| S(h=2) | plateau | | |\n"));
  CHECK(rows(fan({2, 3, 1, 4}), steepest_ascent{}).ends_with("| G(h=0) | goal | | |\n"));
}

TEST_CASE("enforced hill climbing restarts from each better state") {
  CHECK(rows(fan({2, 3, 1, 4}), enforced_hill_climbing{}) == R"(
| | | S(h=2) | |
| S(h=2) | A B C | B(h=1) A(h=3) C(h=4) | S |
| restart | | | |
| B(h=1) | G | G(h=0) | B |
| G(h=0) | goal | | |
)");
}

TEST_CASE("a long trace is cut where the options say") {
  CHECK(rows(fan({}), bfs{}, {.max_rows = 1, .max_listed = 2}) == R"(
| | | S | |
| S | A ...1 more... C | A ...1 more... C | S |
| ... | | | |
)");
}

TEST_CASE("a table aligns characters rather than bytes, and keeps users' text as text") {
  text_table table({"city", "km"});
  table.align_right_from(1);
  table.add({"Zürich", "7"});
  table.add({"a|b\n<i>", "120"});
  CHECK(table.text() == "city      km\n-------  ---\nZürich     7\na|b <i>  120\n");
  CHECK(table.markdown() == "| city | km |\n|---|--:|\n| Zürich | 7 |\n| a\\|b \\<i\\> | 120 |\n");
  CHECK_THROWS_AS(table.add({"one cell"}), std::invalid_argument);
}
