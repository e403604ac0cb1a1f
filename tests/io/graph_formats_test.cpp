#include "support/catch.hpp"

#include <lodestar/io/graph_files.hpp>

#include <algorithm>
#include <numeric>
#include <random>
#include <string>
#include <vector>

using namespace lodestar;

namespace {

/// The arcs in order, as "A>B:5 ", or the message that refused the file.
std::string arcs_in(const std::string& text, const read_options& options = {},
                    edges kind = edges::directed) {
  try {
    const graph<> network = read_graph(text_file("f", text), kind, options);
    std::vector<std::string> arcs;
    for (graph_node node = 0; node < network.node_count(); ++node) {
      for (const auto [next, cost] : network.arcs_from(node)) {
        arcs.push_back(network.name(node) + '>' + network.name(next) + ':' + format_number(cost) +
                       ' ');
      }
    }
    std::ranges::sort(arcs);
    return std::accumulate(arcs.begin(), arcs.end(), std::string());
  } catch (const file_error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("every format gives the same named graph") {
  const std::string text =
      GENERATE("3 3\nA B 5\nA C 3\nB C 1", ",A,B,C\nA,0,5,3\nB,0,0,1\nC,0,0,0",
               "  A B C\nA 0 5 3\nB inf 0 1\nC INF - 0", "node;A;B;C\nA;;5;3\nB;;;1\nC;;;",
               "A,B,C\n0,5,3\n0,0,1\n0,0,0", "A 0 5 3\nB 0 0 1\nC 0 0 0",
               "A: B 5, C 3\nB: C 1\nC:", "A: (B,5) (C,3)\nB: (C,1)", "A -> B(5), C(3)\nB -> C(1)",
               "{'A': {'B': 5, 'C': 3}, 'B': {'C': 1}}", "from,to,toll\nA,B,5\nA,C,3\nB,C,1",
               "A: B:5 C:3 # two\nB: C:1", "A -> B 5\nA -> C 3\nB -> C 1",
               "graph = {'A': {'B': 5, 'C': 3},\n 'B': {'C': 1}}",
               "graph = {\n 'A': [('B', 5), ('C', 3)],\n 'B': [('C', 1)]\n}",
               "A B {'weight': 5, 'colour': 'red'}\nA C {'weight': np.float64(3.0)}\nB C {}");
  INFO(text);
  CHECK(arcs_in(text) == "A>B:5 A>C:3 B>C:1 ");
}

TEST_CASE("every format gives the same numbered graph") {
  const std::string text = GENERATE(
      "3 3\n1 2 5\n1 3 3\n2 3 1", "3\n3\n1 2 5\n1 3 3\n2 3 1", ",1,2,3\n1,0,5,3\n2,0,0,1\n3,0,0,0",
      "1: 2 5, 3 3\n2: 3 1", "1\t2,5\t3,3\n2\t3,1\n3",
      "%%MatrixMarket matrix coordinate integer general\n% a, b\n3 3 3\n1 2 5\n1 3 3\n2 3 1",
      "%%MatrixMarket matrix array real general\n3 3\n0\n0\n0\n5\n0\n0\n3\n1\n0",
      "c a, b; \"c\np sp 3 3\na 1 2 5\na 1 3 3\na 2 3 1");
  INFO(text);
  CHECK(arcs_in(text) == "1>2:5 1>3:3 2>3:1 ");
}

TEST_CASE("lists without costs cost 1 an edge") {
  const std::string text =
      GENERATE("A: B C\nB: C", "A: B\nB: C\nA: C", "A: B C\nB: C\nC: -",
               "{\n \"A\": [\n  \"B\",\n  \"C\"\n ],\n \"B\": [\"C\"]\n}",
               "A -> B, C\nB -> C\nC ->", "#/home/x.py\n# GMT\n# \nA B C\nB C\nC",
               "{'A': ['B', 'C'],\n 'B': ['C']}", "A B {}\nA C {}\nB C {}");
  INFO(text);
  CHECK(arcs_in(text) == "A>B:1 A>C:1 B>C:1 ");
  CHECK(arcs_in("1: 2 3\n2: 1 3\n3: 1 2") == "1>2:1 1>3:1 2>1:1 2>3:1 3>1:1 3>2:1 ");
  CHECK(arcs_in("Arad: Rimnicu Vilcea 80\nRimnicu Vilcea: Arad 9") ==
        "Arad>Rimnicu Vilcea:80 Rimnicu Vilcea>Arad:9 ");
}

TEST_CASE("a colon in a name does not make a list") {
  CHECK(arcs_in("12:30 13:00 5\n13:00 14:00 2") == "12:30>13:00:5 13:00>14:00:2 ");
  CHECK(arcs_in("GO:1,GO:2\nGO:2,GO:3") == "GO:1>GO:2:1 GO:2>GO:3:1 ");
}

TEST_CASE("a symmetric Matrix Market file is undirected") {
  CHECK(arcs_in("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1") ==
        "1>2:1 2>1:1 ");
  CHECK(arcs_in("%%MatrixMarket matrix array real symmetric\n3 3\n0\n0\n4\n0\n7\n0") ==
        "1>3:4 2>3:7 3>1:4 3>2:7 ");
}

TEST_CASE("counts declare the nodes that have no edge") {
  CHECK(read_graph(text_file("f", "4 1\n1 2 7")).find("4"));
  CHECK_FALSE(read_graph(text_file("f", "4 1\n0 2 7")).find("4"));
}

TEST_CASE("a column that says which way an edge goes is honoured") {
  const std::string text =
      GENERATE("from,to,cost,oneway\nA,B,1,yes\nB,C,2,no", "from,to,cost,One-Way\nB,A,1,-1\nB,C,2,",
               "from,to,directed,cost\nA,B,TRUE,1\nB,C,False,2",
               "from,to,cost,is_bidirectional\nA,B,1,0\nB,C,2,1",
               "Source,Target,Type,Id,Weight\nA,B,Directed,0,1\nB,C,Undirected,1,2",
               "id,source,target,cost,reverse_cost\n1,B,A,-1,1\n2,B,C,2,2",
               "from,to,type,cost,oneway\nA,B,bus,1,1\nB,C,tram,2,0");
  INFO(text);
  CHECK(arcs_in(text) == "A>B:1 B>C:2 C>B:2 ");
  CHECK_THAT(arcs_in(text, {}, edges::undirected),
             ContainsSubstring("line 2: the file says which way"));
  CHECK_THAT(arcs_in("A B {'length': 5, 'oneway': True}", {}, edges::undirected),
             ContainsSubstring("line 1: the file says which way"));
  CHECK(arcs_in("A B {'length': 5, 'oneway': False}") == "A>B:5 B>A:5 ");
  CHECK(arcs_in("from,to,cost,reverse_cost\nA,B,1,7") == "A>B:1 B>A:7 ");
  CHECK(arcs_in("from,to,oneway\nA,B,yes", {.columns = {{"oneway", "none"}}}, edges::undirected) ==
        "A>B:1 B>A:1 ");
}

TEST_CASE("a file that fits two formats is read only as the format says") {
  const auto [text, one, first, other, second] =
      GENERATE(table<const char*, std::string, const char*, std::string, const char*>({
          {"0 1 0\n0 0 2\n0 0 0", "edges", "0>0:0 0>0:2 0>1:0 ", "matrix", "0>1:1 1>2:2 "},
          {"3 2 1\n1 2 7\n2 3 7", "edges", "1>2:7 2>3:7 3>2:1 ", "counts", "1>2:7 2>3:7 "},
          {"0,1,2\n0,4,0\n0,0,3\n0,0,0", "edges", "0>0:0 0>0:3 0>1:2 0>4:0 ", "labelled-matrix",
           "0>1:4 1>2:3 "},
          {"3 2\n1 2\n2 3", "edges", "1>2:1 2>3:1 3>2:1 ", "counts", "1>2:1 2>3:1 "},
          {"1: 2 3\n2: 4 5", "lists", "1>2:1 1>3:1 2>4:1 2>5:1 ", "weighted-lists", "1>2:3 2>4:5 "},
      }));
  CHECK_THAT(arcs_in(text), ContainsSubstring("(--format " + one + ")") &&
                                ContainsSubstring("(--format " + other + ")"));
  CHECK(arcs_in(text, {.format = one}) == first);
  CHECK(arcs_in(text, {.format = other}) == second);
}

TEST_CASE("a faulty graph is refused with its line and cause") {
  const auto [text, message] = GENERATE(table<const char*, const char*>({
      {"4 3\n0 1 2\n1 2 2", "line 1: the count of edges is 3, but the file has 2"},
      {"4 2\n1 2 2\n1 9 2", "line 3: the count of nodes is only 4"},
      {"2000000000 1\n1 2 2", "line 1: a file of this size may declare at most"},
      {",A,B\nA,0,-2\nB,1,0", "line 2: the cost -2 is negative"},
      {",A,B,C\nA,0,0,inf\nB,1,0,1\nC,1,1,0", "a free edge or none"},
      {"A: B 1, C\nB: C 2", "line 1: 'A: B 1, C' could be"},
      {"A <-> B\nB <-> C", "line 1"},
      {"5\n1 2 3\n2 3 4\n3 4 1\n4 5 2", "line 1: the row has 1 field"},
      {"1 2 5 100\n2 3 1 101\n1 3 9 102\n3 4 1 103", "edges with more columns"},
      {"from,to,cost_usd,length\nA,B,1,2", "could both be 'cost'"},
      {"A -> B -> C\nB -> C", "line 1"},
      {"a b {'capacity': 1}", "line 1: it is unclear which attribute"},
      {"a b {'weight': 1}\nb c {'length': 2}", "line 2: it is unclear which attribute"},
      {"%%MatrixMarket matrix coordinate complex general\n1 1 0", "line 1: a graph is"},
      {"%%MatrixMarket matrix coordinate real general\n2 3 0", "line 2: the matrix is not square"},
      {"%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 1",
       "line 2: the count of entries"},
      {"from,to,oneway\nA,B,sometimes", "line 2: which way the edge goes must be yes or no"},
      {"from,to,cost,direction\nA,B,1,F", "line 2: the column 'direction' changes the problem"},
      {"1,2.0\n2,3", "'2' and '2.0' could be one node or two"},
  }));
  CHECK_THAT(arcs_in(text), ContainsSubstring(message));
  CHECK_THAT(arcs_in("from,to,cost,reverse_cost,secs\nA,B,1,2,3", {.columns = {{"cost", "secs"}}}),
             ContainsSubstring("--columns reverse_cost="));
}

TEST_CASE("the report says how the file was read") {
  std::string said;
  arcs_in(
      "origin,dest,minutes,note\nA,B,1,x\nB,C,2,\n",
      {.columns = {{"cost", "minutes"}}, .report = [&](const std::string& line) { said = line; }});
  CHECK(said ==
        "read f as edges: 3 nodes, 2 edges, directed; from='origin', to='dest', cost='minutes'; "
        "not used: 'note'");
}

TEST_CASE("a random graph, written in any format, is read back or refused as ambiguous") {
  std::mt19937 random(1);
  int read_back = 0;
  for (int round = 0; round < 60; ++round) {
    const std::size_t size = 3 + random() % 4;
    const auto name = [&](std::size_t node) {
      return (round % 2 == 0 ? "" : "n") + std::to_string(node);
    };
    std::string expected, rows, square, labelled, lists, attributes;
    for (std::size_t from = 0; from < size; ++from) labelled += ',' + name(from);
    std::size_t count = 0;
    for (std::size_t from = 0; from < size; ++from) {
      std::string cells;
      lists += name(from) + ':';
      for (std::size_t to = 0; to < size; ++to) {
        const bool is_edge = to == (from + 1) % size || (from != to && random() % 4 == 0);
        const std::string cost = std::to_string(is_edge ? 1 + random() % 6 : 0);
        cells += ',' + cost;
        if (!is_edge) continue;
        ++count;
        expected += name(from) + '>' + name(to) + ':' + cost + ' ';
        rows += name(from) + ' ' + name(to) + ' ' + cost + '\n';
        lists += " (" + name(to) + ", " + cost + ')';
        attributes += name(from) + ' ' + name(to) + " {'weight': " + cost + "}\n";
      }
      lists += '\n';
      square += cells.substr(1) + '\n';
      labelled += '\n' + name(from) + cells;
    }
    const std::string counted = std::to_string(size) + ' ' + std::to_string(count) + '\n' + rows;
    for (const std::string& text :
         {rows, counted, round % 2 == 0 ? square : rows, labelled, lists, attributes}) {
      INFO(text);
      const std::string found = arcs_in(text);
      if (size == 3 && found.starts_with("f: this could be")) continue;
      REQUIRE(found == expected);
      ++read_back;
    }
  }
  CHECK(read_back > 330);
}
