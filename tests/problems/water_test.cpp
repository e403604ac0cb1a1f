#include "support/catch.hpp"

#include <lodestar/lodestar.hpp>
#include <lodestar/problems/grid.hpp>

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

using namespace lodestar;

namespace {

constexpr int side = 6;

/// Bellman and Ford's distances from `start`, straight from the rules of the format.
std::vector<double> distances_from(const std::vector<std::string>& rows, cell start) {
  const auto at = [&](int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < side && y < side;
    return inside ? rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] : '@';
  };
  std::vector<double> best(side * side, wall_cost);
  const auto distance = [&](int x, int y) -> double& { return best.begin()[y * side + x]; };
  distance(start.x, start.y) = 0;
  for (int step = 0; step < side * side * side * side * 9; ++step) {
    const int x = step / 9 % side, y = step / 9 / side % side, dx = step % 3 - 1,
              dy = step / 3 % 3 - 1;
    const char from = at(x, y), to = at(x + dx, y + dy);
    const auto passes = [&](char c) {
      return to == 'W' ? c == 'W' : c != '@' && (c != 'W' || from == 'W');
    };
    if (to == '@' || (to == 'W' && from != 'W') || !passes(at(x + dx, y)) || !passes(at(x, y + dy)))
      continue;
    const double cost = std::hypot(dx, dy) * (to == '3' ? 3 : 1);
    distance(x + dx, y + dy) = std::min(distance(x + dx, y + dy), distance(x, y) + cost);
  }
  return best;
}

}  // namespace

TEST_CASE("water can be entered only from water") {
  std::mt19937 random(7);
  for (int round = 0; round < 30; ++round) {
    const std::string symbols =
        std::vector{"WWW...@", "WW333@", "WWW..3@"}[static_cast<std::size_t>(round % 3)];
    std::vector rows(side, std::string(side, ' '));
    for (std::string& row : rows)
      std::ranges::generate(row, [&] { return symbols[random() % symbols.size()]; });
    rows[2][2] = round % 5 == 0 ? symbols[3] : 'W';
    const grid_map map(rows);
    const prepared_grid prepared(map, 2);
    const std::vector<double> expected = distances_from(rows, {2, 2});
    for (int place = 0; place < side * side; ++place) {
      const cell goal(place % side, place / side);
      if (!map.is_open(goal) && !map.is_water(goal)) continue;
      const grid query(map, {2, 2}, goal);
      const double wanted = expected[static_cast<std::size_t>(place)];
      const auto agrees = [&](const auto& found) {
        return found ? std::abs(found.cost - wanted) < 1e-6
                     : found.status == status::no_solution && wanted == wall_cost;
      };
      CAPTURE(rows, goal);
      REQUIRE(agrees(solve(query)));
      REQUIRE(agrees(solve(query, bidirectional{})));
      REQUIRE(agrees(solve(jump_grid(query, prepared))));
    }
  }
}

TEST_CASE("an edit replaces water") {
  grid_map map{"WWW."};
  const grid query(map, {0, 0}, {3, 0});
  const auto before = query.fingerprint();
  CHECK(solve(query).cost == 3);
  map.block({1, 0});
  CHECK(query.fingerprint() != before);
  CHECK(solve(query).status == status::no_solution);
  map.unblock({1, 0});
  CHECK(solve(query).status == status::no_solution);
  CHECK(solve(grid(map, {0, 0}, {1, 0})).cost == 1);
}
