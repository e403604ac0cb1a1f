#include "support/catch.hpp"
#include "support/random_graph.hpp"

#include <lodestar/io/dot.hpp>
#include <lodestar/io/graph_files.hpp>
#include <lodestar/lodestar.hpp>

#include <cmath>
#include <string>
#include <vector>

using namespace lodestar;

namespace {

text_file file(const std::string& text) { return {"f", text}; }

std::string spell(const graph<>& network, const std::vector<graph_node>& nodes) {
  std::string names;
  for (const graph_node node : nodes) names += network.name(node);
  return names;
}

struct recorder {
  std::vector<graph_node>* expanded;
  void on_expand(const auto& node) const { expanded->push_back(node.state); }
};

}  // namespace

TEST_CASE("at crosses the classroom graph in the textbook's order") {
  const auto roads = read_graph(file("A B 5\nA C 3\nA D 6\nB C 1\nB E 3\nC D 3\nC E 4\nC F 8\n"
                                     "D F 3\nD G 9\nE F 2\nF G 5\n"),
                                edges::undirected);
  std::vector<graph_node> expanded;
  const auto found = solve(route(roads, "A", "G"), at{}, {}, recorder{&expanded});
  CHECK(spell(roads, expanded) == "ACBDEF");
  CHECK(spell(roads, found.path) == "ADFG");
  CHECK(found.cost == 14);
}

TEST_CASE("at finds the cheapest of several goals, from the best of several starts") {
  const auto tree =
      read_graph(file("A B 8\nA C 4\nA D 5\nB E 2\nB F 3\nC G 1\nD H 9\nD I 1\nI K 2\n"));
  const std::vector goals{tree.node("K"), tree.node("F")};
  const auto found = solve(route(tree, {tree.node("A")}, goals), at{});
  CHECK(spell(tree, found.path) == "ADIK");
  CHECK(found.cost == 8);
  const auto either = solve(route(tree, {tree.node("A"), tree.node("B")}, goals), at{});
  CHECK(spell(tree, either.path) == "BF");
}

TEST_CASE("routes through random graphs cost what Floyd-Warshall says") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const test::random_graph<double> g(seed, seed % 2 == 0 ? edges::directed : edges::undirected);
    for (graph_node to = 0; to < g.size; ++to) {
      const auto found = solve(route(g.network, seed % g.size, to), at{});
      REQUIRE((found ? found.cost : g.unreachable) == g.distance[seed % g.size][to]);
      for (const auto& arc : g.network.arcs_into(to)) {
        REQUIRE(std::ranges::count(g.network.arcs_from(arc.node), graph_arc{to, arc.cost}) > 0);
      }
    }
  }
}

TEST_CASE("a graph is symmetric when every arc has a twin of the same cost") {
  CHECK(make_graph({{"A", "B", 2}, {"B", "C"}, {"C", "B"}, {"B", "A", 2}}).symmetric());
  CHECK_FALSE(make_graph({{"A", "B", 2}, {"B", "A", 3}}).symmetric());
  CHECK_FALSE(make_graph({{"A", "B"}, {"B", "C"}, {"C", "A"}}).symmetric());
}

TEST_CASE("every name finds its own node") {
  graph_builder<int> builder(edges::directed, 3);
  for (int i = 1; i <= 5000; ++i) builder.node(std::to_string(i));
  const auto network = builder.build();
  REQUIRE(network.node_count() == 5000);
  for (graph_node node = 0; node < 5000; ++node) {
    REQUIRE(network.name(node) == std::to_string(node + 1));
    REQUIRE(network.find(network.name(node)) == node);
  }
  CHECK_FALSE(network.find("0"));
}

TEST_CASE("names of every length stay apart") {
  graph_builder<int> builder;
  std::vector<std::string> names;
  for (std::size_t size = 0; size < 16; ++size) {
    names.emplace_back(size, '\0');
    for (std::size_t at = 0; at < size; ++at) {
      for (const char c : {'\1', '\t', '\xFF'}) names.emplace_back(size, '\0')[at] = c;
    }
  }
  for (const std::string& name : names) builder.node(name);
  const auto network = builder.build();
  for (graph_node node = 0; node < names.size(); ++node) REQUIRE(network.find(names[node]) == node);
}

TEST_CASE("bad edges and routes are refused") {
  const auto network = make_graph({{"A", "B"}});
  CHECK_THROWS_WITH(route(network, "A", "Z"), ContainsSubstring("no node 'Z'"));
  CHECK_THROWS_AS(route(network, 0, 2), std::invalid_argument);
  CHECK_THROWS_AS(route(network, std::vector<graph_node>{0}, {}), std::invalid_argument);
  CHECK_THROWS_AS(make_graph({{"A", "B", -1}}), std::invalid_argument);
  CHECK_THROWS_AS(make_graph({{"A", "B", std::nan("")}}), std::invalid_argument);
}

TEST_CASE("tables and queries are read by name") {
  const auto network = read_graph(file("from;to\nA;B\nB;C\n"));
  CHECK(network.arcs_from(0)[0].cost == 1);
  const auto h = read_heuristic_table(file("Stadt,Luftlinie\nB,1.5\nC,inf\n"), network);
  CHECK(std::vector{h(0), h(1), h(2)} == std::vector<double>{0, 1.5, INFINITY});
  CHECK(read_queries(file("from to\nC A\n"), network) == std::vector<node_pair>{{2, 0}});

  const auto table = [&](const char* text) { read_heuristic_table(file(text), network); };
  CHECK_THROWS_WITH(table("A 1\nZ 2"), "f, line 2: the graph has no node 'Z'");
  CHECK_THROWS_WITH(table("A 1\nA 2"), "f, line 2: 'A' has another estimate on line 1");
  CHECK_THROWS_WITH(table("A two\nB 2"), ContainsSubstring("line 1: the estimate 'two' is not"));
  CHECK_THROWS_WITH(read_queries(file("a c\nA B"), network), ContainsSubstring("line 1"));
  CHECK_THROWS_WITH(read_queries(file("A B\nB Z"), network), ContainsSubstring("line 2"));
  CHECK_THROWS_WITH(read_graph(file("A B 1\nB C -2")),
                    "f, line 2: the cost -2 is negative (read as edges; --format chooses another)");
  CHECK_THROWS_WITH(read_graph<int>(file("A B 1.5")), ContainsSubstring("not a whole number"));
  CHECK_THROWS_WITH(read_graph<int>(file("A B 3e9")), ContainsSubstring("too large"));
}

TEST_CASE("DIMACS files are known by their content") {
  const auto network = read_graph(file("c roads\r\np sp 3 2\r\n\r\na 2 1 7\r\na\t1 3 4 \r\n"));
  CHECK(solve(route(network, "2", "3"), at{}).cost == 11);
  CHECK(read_graph(file("c p 1\np sp 2\na c 3")).arc_count() == 3);

  const auto refuses = [](const char* text, const char* message) {
    CHECK_THROWS_WITH(read_graph(file(text)), ContainsSubstring(message));
  };
  refuses("p sp 2 1\na 1 3 1", "line 2: there is no node 3");
  refuses("p sp 2 1\na 0 1 1", "line 2: there is no node 0");
  refuses("p sp 2 1\na 1 2 -1", "line 2: the cost -1 is negative");
  refuses("p sp 2 1\na 1 2", "line 2: expected 'a FROM TO COST'");
  refuses("p sp 2 1\na 1 2 3 4", "line 2: expected 'a FROM TO COST'");
  refuses("p sp 2 99999999999\na 1 2 1", "line 1: the count of arcs is 99999999999");
  refuses("p sp 2000000000 0", "line 1: a file of this size");

  const auto place = [&](const char* text) { return read_coordinates(file(text), network); };
  CHECK(place("p aux sp co 3\nv 1 0 0\nv 2 7 0\nv 3 -8 0").between(1, 2) == Approx(7.5));
  CHECK(place("1,0,0\n2,7,0\n3,-8,0\nisland,5,5").between(1, 2) == Approx(7.5));
  CHECK(place("y;id;x\n0;1;0\n0;2;7\n0;3;-8").positions()[2] == node_position{-8, 0});
  CHECK(place("name,lat,lon\n1,60,0\n2,60,7\n3,60,-8").positions()[2].x == Approx(-4));
  CHECK(read_queries(file("c two\np aux sp p2p 2\nq 2 3\nq 1 3\n"), network) ==
        std::vector<node_pair>{{1, 2}, {0, 2}});
  CHECK_THROWS_WITH(read_queries(file("p aux sp p2p 2\nq 2 3\n"), network),
                    ContainsSubstring("the count of queries is 2"));
  CHECK_THROWS_WITH(place("v 1 0 0\nv 3 1 1"), "f: node '2' has no coordinates");
  CHECK_THROWS_WITH(place("v 1 0 0\nv 1 1 1"), ContainsSubstring("line 2"));
}

TEST_CASE("DOT marks the path's own edges and the explored nodes, and escapes names") {
  const auto network =
      make_graph({{"a\"", "B", 7}, {"B", "a\"", 2}, {"B", "C"}}, edges::undirected);
  CHECK(to_dot(network, std::vector<graph_node>{1, 0}, std::vector<graph_node>{1}) ==
        R"(graph {
  rankdir=LR
  0 [label="a\"", color="#c62828", penwidth=3]
  1 [label="B", style=filled, fillcolor="#dddddd", color="#c62828", penwidth=3]
  2 [label="C"]
  0 -- 1 [label="7"]
  0 -- 1 [label="2", color="#c62828", penwidth=3]
  1 -- 2 [label="1"]
}
)");
}
