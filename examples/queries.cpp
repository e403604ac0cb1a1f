// More than one path: the k cheapest, all that tie, and everything within a cost.

#include <lodestar/problems/graph.hpp>
#include <lodestar/queries/all_shortest_paths.hpp>
#include <lodestar/queries/k_shortest_paths.hpp>
#include <lodestar/queries/reachable.hpp>

#include <iostream>

int main() {
  using namespace lodestar;
  const graph roads = make_graph({{"home", "park", 2},
                                  {"home", "mall", 1},
                                  {"mall", "park", 1},
                                  {"park", "school", 3},
                                  {"mall", "school", 6}},
                                 edges::undirected);
  const route trip(roads, "home", "school");
  const auto show = [&](const auto& path, double cost) {
    for (const graph_node node : path) std::cout << ' ' << roads.name(node);
    std::cout << ": " << cost << '\n';
  };

  std::cout << "The three cheapest:\n";
  const auto three = k_shortest_paths(trip, 3);
  for (const auto& found : three) show(found.path, found.cost);

  std::cout << "All the cheapest, each found only when the loop asks for it:\n";
  auto ties = all_shortest_paths(trip);
  for (const auto& found : ties) show(found.path, found.cost);

  std::cout << "Without listing them: " << ties.count() << " paths, through";
  for (const graph_node place : ties.states()) std::cout << ' ' << roads.name(place);
  std::cout << '\n';

  std::cout << "Within 2 of home:\n";
  const auto nearby = reachable(trip, 2);
  for (const auto [place, distance] : nearby) show(nearby.path_to(place), distance);

  return three.size() == 3 && three[2].cost == 7 && ties.count() == 2 && nearby.size() == 3 ? 0 : 1;
}
