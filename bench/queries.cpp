// The queries that ask for more than one path, on an open field, where the answers are known.

#include "support/harness.hpp"
#include "support/plain_problems.hpp"

#include <lodestar/queries/all_shortest_paths.hpp>
#include <lodestar/queries/k_shortest_paths.hpp>
#include <lodestar/queries/reachable.hpp>

namespace lodestar::bench {
namespace {

answer with_effort(std::size_t count, const statistics& stats) {
  return {static_cast<double>(count), stats.expanded, stats.peak_bytes};
}

answer count_states(const maze& p) {
  const auto states = reachable(std::cref(p));
  return with_effort(states.size(), states.stats());
}

answer count_shortest(const maze& p) {
  auto paths = all_shortest_paths(std::cref(p));
  std::size_t count = 0;
  for (const auto& found : paths) count += found.cost == 2 * (p.side - 1) ? 1U : 0U;
  return with_effort(count, paths.stats());
}

answer count_tied_states(const maze& p) {
  auto paths = all_shortest_paths(std::cref(p));
  const std::size_t count = paths.states().size();
  return with_effort(count, paths.stats());
}

constexpr std::size_t paths_wanted = 20;

answer sum_cheapest(const maze& p) {
  const auto paths = k_shortest_paths(p, paths_wanted);
  std::size_t steps = 0;
  for (const auto& found : paths) steps += found.path.size() - 1;
  return with_effort(steps, paths.stats);
}

auto field_race(const std::string& what, int side) {
  return race("queries", what + ", side " + std::to_string(side), [=] { return maze(side, 0, 1); });
}

const cases queries([] {
  for (const int side : {4, 500}) {
    field_race("states", side)
        .expect(side * side)
        .add("reachable", count_states)
        .add("all_shortest_paths", count_tied_states);
  }
  // A shortest path chooses which half of its steps go down.
  field_race("paths", 4).expect(20).add("all_shortest_paths", count_shortest);
  field_race("paths", 11).expect(184'756).add("all_shortest_paths", count_shortest);
  for (const int side : {4, 100}) {
    field_race("steps in 20 paths", side)
        .expect(2.0 * (side - 1) * paths_wanted)
        .add("k_shortest_paths", sum_cheapest);
  }
});

}  // namespace
}  // namespace lodestar::bench
