// Point-to-point queries on road networks, against Dijkstra in Boost.Graph and LEMON.

#include "support/harness.hpp"
#include "support/road_network.hpp"
#include "support/road_peers.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/at.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/io/graph_files.hpp>
#include <lodestar/queries/reachable.hpp>

#include <random>

namespace lodestar::bench {
namespace {

/// A network, random pairs of nodes in its largest part, and landmarks, which are not timed.
struct journeys {
  journeys(graph<int> network, std::size_t count)
      : roads(std::move(network)), anywhere(roads, {0, 100, 1000}, {0}), table(anywhere) {
    std::vector<graph_node> connected;
    for (const graph_node start : anywhere.starts()) {
      const auto part = reachable(route(roads, start, start));
      if (part.size() <= connected.size()) continue;
      connected.clear();
      for (const auto reached : part) connected.push_back(reached.state);
    }
    std::ranges::sort(connected);
    std::mt19937 random(7);
    const auto pick = [&] { return connected[random() % connected.size()]; };
    while (pairs.size() < count) pairs.push_back({pick(), pick()});
  }

  graph<int> roads;
  route<int> anywhere;
  landmarks<int> table;
  std::vector<node_pair> pairs;
};

/// The call to time: `ask(from, to)` for each pair.
auto each_pair(const journeys& in, std::invocable<graph_node, graph_node> auto ask) {
  return [&in, ask = std::move(ask)]() mutable {
    answer sum{0};
    for (const auto [from, to] : in.pairs) sum += answer_of(ask(from, to));
    return sum;
  };
}

template <std::constructible_from<graph<int>> Peer>
auto by_peer(const journeys& in) {
  return each_pair(in, [peer = std::make_shared<Peer>(in.roads)](graph_node from, graph_node to) {
    return (*peer)(from, to);
  });
}

/// `pose` turns a route into the problem to search.
auto by_searcher(const journeys& in, std::copyable auto algorithm,
                 std::invocable<route<int>> auto pose) {
  return each_pair(in, [&in, pose, search = searcher(pose(in.anywhere), algorithm)](
                           graph_node from, graph_node to) mutable {
    search.reset(pose(route(in.roads, from, to)));
    return search.run();
  });
}

void race_roads(const std::string& row, const std::function<journeys()>& make) {
  race("roads", row, make)
      .peer("Boost.Graph", by_peer<boost_dijkstra>)
      .peer("LEMON", by_peer<lemon_dijkstra>)
      .add("at",
           [](const journeys& in) {
             return by_searcher(in, at{}, [](route<int> trip) { return trip; });
           })
      .add("16 landmarks", [](const journeys& in) {
        return by_searcher(in, astar{},
                           [&](route<int> trip) { return guided(std::move(trip), in.table); });
      });
}

const cases roads([] {
  for (const std::string name : {"rome99", "DC"}) {
    if (const auto file = data_file("road/" + name + ".gr")) {
      race_roads(name + ", 300 queries",
                 [file] { return journeys(read_dimacs_graph<int>(text_file(*file)), 300); });
    }
  }
  race_roads("10,000 junctions, 300 queries",
             [] { return journeys(make_road_network(100).roads, 300); });
  race_roads("a million junctions, 8 queries",
             [] { return journeys(make_road_network(1000).roads, 8); });
});

}  // namespace
}  // namespace lodestar::bench
