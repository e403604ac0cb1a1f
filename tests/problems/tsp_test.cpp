#include "problems/shuffled.hpp"
#include "support/catch.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/branch_and_bound.hpp>
#include <lodestar/algorithms/cheapest_step.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>
#include <lodestar/algorithms/tabu_search.hpp>
#include <lodestar/io/tsplib.hpp>
#include <lodestar/problems/tsp.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <vector>

using namespace lodestar;
using namespace std::chrono_literals;

namespace {

using cities = std::vector<std::size_t>;
using matrix = std::vector<std::vector<double>>;

tsp classroom() {
  return tsp::from_matrix(
      {{0, 5, 3, 5, 1}, {5, 0, 3, 3, 5}, {3, 3, 0, 5, 2}, {5, 3, 5, 0, 3}, {1, 5, 2, 3, 0}});
}

cities in_order(std::size_t count) {
  cities all(count);
  std::iota(all.begin(), all.end(), std::size_t{0});
  return all;
}

/// Coordinates in steps of a quarter, so that a small `steps` gives ties and coincident cities.
tsp random_locations(std::mt19937& random, std::size_t count, unsigned steps, metric rule) {
  const auto coordinate = [&] { return (static_cast<double>(random() % steps) - steps / 2.0) / 4; };
  std::vector<location> places(count);
  for (location& place : places) place = {coordinate(), 2 * coordinate()};
  return tsp::from_locations(places, rule);
}

tsp random_matrix(std::mt19937& random, std::size_t count, bool symmetric, double unit) {
  matrix cells(count, std::vector<double>(count));
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < count; ++j) {
      cells[i][j] = symmetric && j < i ? cells[j][i] : unit * static_cast<double>(random() % 100);
    }
  }
  return tsp::from_matrix(cells);
}

tsp random_problem(std::mt19937& random, std::size_t count) {
  if (random() % 2 == 0) {
    return random_locations(random, count, 40, static_cast<metric>(random() % 8));
  }
  const bool symmetric = random() % 2 == 0;
  return random_matrix(random, count, symmetric, random() % 2 == 0 ? 1 : 0.1);
}

double brute_force(const tsp& problem) {
  cities order = in_order(problem.size());
  double best = std::numeric_limits<double>::infinity();
  do {
    double length = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
      length += problem.distances()(order[i], order[(i + 1) % order.size()]);
    }
    best = std::min(best, length);
  } while (std::next_permutation(order.begin() + 1, order.end()));
  return best;
}

/// Fixes the start if bit 0 of `kind` is set, and the end if bit 1 is.
tour_ends random_ends(std::mt19937& random, std::size_t count, std::size_t kind) {
  const std::size_t from = random() % count;
  tour_ends ends;
  if (kind % 2 == 1) ends.from = from;
  if (kind / 2 % 2 == 1) ends.to = count == 1 ? 0 : (from + 1 + random() % (count - 1)) % count;
  return ends;
}

/// The shortest way on from `state`, by trying every order. Checks the heuristic of each state.
double checked_rest(const tsp& problem, const partial_tour& state,
                    std::map<partial_tour, double>& known) {
  if (const auto found = known.find(state); found != known.end()) return found->second;
  double rest = problem.is_goal(state) ? 0 : std::numeric_limits<double>::infinity();
  problem.successors(state, [&](const partial_tour& next, double step) {
    rest = std::min(rest, step + checked_rest(problem, next, known));
    return true;
  });
  REQUIRE(problem.heuristic(state) <= rest + 1e-9);
  return known[state] = rest;
}

double brute_force(const city_distances& distances, tour_ends ends) {
  cities order = in_order(distances.size());
  if (ends.from) std::erase(order, *ends.from);
  if (ends.to) std::erase(order, *ends.to);
  double best = std::numeric_limits<double>::infinity();
  do {
    double length = 0;
    std::optional<std::size_t> here = ends.from;
    for (const std::size_t city : order) {
      if (here) length += distances(*here, city);
      here = city;
    }
    best = std::min(best, here && ends.to ? length + distances(*here, *ends.to) : length);
  } while (std::next_permutation(order.begin(), order.end()));
  return best;
}

void check_open(const tour& found, const city_distances& distances, tour_ends ends) {
  REQUIRE(std::ranges::is_permutation(found.cities, in_order(distances.size())));
  CHECK(found.cities.front() == ends.from.value_or(found.cities.front()));
  CHECK(found.cities.back() == ends.to.value_or(found.cities.back()));
  CHECK(found.length == distances.open_length(found.cities));
}

void for_each_public_instance(const auto& check) {
  const char* data = std::getenv("LODESTAR_DATA");
  if (data == nullptr) {
    WARN("skipped: LODESTAR_DATA is not set");
    return;
  }
  const auto folder = std::filesystem::path(data) / "tsplib";
  std::ifstream optima(folder / "optima.txt");
  REQUIRE(optima);
  std::string name;
  for (double optimum = 0; optima >> name >> optimum;) {
    INFO(name);
    auto path = folder / (name + ".tsp");
    if (!exists(path)) path.replace_extension(".atsp");
    check(read_tsplib(text_file(path)).problem, optimum, folder / (name + ".opt.tour"));
  }
}

}  // namespace

TEST_CASE("on the classroom matrix greedy gives 14 and the optimum is 13") {
  const tsp problem = classroom();
  CHECK(greedy(problem).cities == cities{0, 4, 2, 1, 3});
  CHECK(greedy(problem).length == 14);
  CHECK_FALSE(greedy(problem).optimal());
  CHECK(problem.length(cities{0, 2, 1, 3, 4}) == 13);
  CHECK(improve(problem).length == 13);
  CHECK(exact(problem).length == 13);
  CHECK(exact(problem).optimal());

  const auto stepped = solve(problem, cheapest_step{});
  CHECK(stepped.cost == 14);
  CHECK(problem.tour_of(stepped.path).cities == cities{0, 4, 2, 1, 3});
  CHECK((std::ostringstream() << stepped.path[2]).str() == "2{0,4}");
}

TEST_CASE("TSPLIB's metrics round as published") {
  CHECK(distance_between({0, 0}, {4.5, 0}, metric::euc_2d) == 5);
  CHECK(distance_between({0, 0}, {10, 0}, metric::att) == 4);
  CHECK(distance_between({0, 0}, {0.30, 0}, metric::geo) == 56);
  CHECK(distance_between({0, 0}, {-0.30, 0}, metric::geo) == 56);
  CHECK(distance_between({0, 0}, {3, 4}, metric::ceil_2d) == 5);
  CHECK(distance_between({0, 0}, {3, 4.01}, metric::ceil_2d) == 6);
  CHECK(distance_between({0, 0}, {3.3, -4.3}, metric::man_2d) == 8);
  CHECK(distance_between({0, 0}, {3.3, -4.3}, metric::max_2d) == 4);
  CHECK(distance_between({0, 179.5}, {0, -179.5}, metric::great_circle) == Approx(111.195));
}

TEST_CASE("greedy on the spatial index takes the steps of the plain rule, ties included") {
  std::mt19937 random(1);
  for (int rule = 0; rule < 8; ++rule) {
    for (const unsigned steps : {1U, 6U, 40U, 720U}) {
      CAPTURE(rule, steps);
      const tsp problem = random_locations(random, 150, steps, static_cast<metric>(rule));
      cities expected{0};
      std::set<std::size_t> left;
      for (std::size_t city = 1; city < problem.size(); ++city) left.insert(city);
      while (!left.empty()) {
        const auto distance = [&](std::size_t to) {
          return problem.distances()(expected.back(), to);
        };
        expected.push_back(left.extract(std::ranges::min_element(left, {}, distance)).value());
      }
      CHECK(greedy(problem).cities == expected);
    }
  }
}

TEST_CASE("exact, astar and branch_and_bound agree with brute force") {
  std::mt19937 random(2);
  for (std::size_t trial = 0; trial < 120; ++trial) {
    CAPTURE(trial);
    const tsp problem = random_problem(random, 1 + trial % 8);
    const auto optimum = Approx(brute_force(problem)).epsilon(1e-9);
    const tour best = exact(problem);
    CHECK(best.length == optimum);
    CHECK(problem.length(best.cities) == optimum);
    CHECK(best.optimal());
    CHECK(best.status == status::solved);
    CHECK(solve(problem, astar{}).cost == optimum);
    CHECK(solve(problem, branch_and_bound{}).cost == optimum);
    // Even a false promise must leave the bound admissible.
    CHECK(solve(problem.knowing(best.length / 2), astar{}).cost == optimum);
  }
}

TEST_CASE("the search in exact finds what improve misses") {
  // A fee for entering a city adds the same to every tour, but misleads the neighbour lists.
  constexpr std::size_t count = 30;
  std::mt19937 random(6);
  const tsp plain = random_matrix(random, count, false, 1);
  matrix cells(count, std::vector<double>(count));
  for (std::size_t from = 0; from < count; ++from) {
    for (std::size_t to = 0; to < count; ++to) {
      cells[from][to] = plain.distances()(from, to) + (to < 10 ? 0 : 100);
    }
  }
  const tsp with_fees = tsp::from_matrix(cells);
  const tour best = exact(with_fees);
  CHECK(best.length == exact(plain).length + 20 * 100);
  CHECK(best.length == with_fees.length(best.cities));
  CHECK(best.length < improve(with_fees, limits{}, {.effort = 2}).length);
  CHECK(best.optimal());
}

TEST_CASE("improve returns a tour from city 0 that is no longer than its start") {
  std::mt19937 random(3);
  random_bits order(3);
  for (std::size_t trial = 0; trial < 60; ++trial) {
    CAPTURE(trial);
    const tsp problem = random_problem(random, 1 + trial);
    const tour start{.cities = test::shuffled(problem.size(), order)};
    const tour descended = improve(problem, start, {}, {.effort = 0});
    const tour kicked = improve(problem, start, {}, {.effort = 0.05});
    CHECK(descended.length <= problem.length(start.cities) + 1e-6);
    CHECK(kicked.length <= descended.length + 1e-6);
    CHECK(kicked.cities.front() == 0);
    CHECK(kicked.length == problem.length(kicked.cities));
    CHECK(kicked.cities == improve(problem, start, {}, {.effort = 0.05}).cities);
  }
}

TEST_CASE("open tours agree with brute force, and their heuristic never overestimates") {
  std::mt19937 random(7);
  for (std::size_t trial = 0; trial < 1024; ++trial) {
    CAPTURE(trial);
    const std::size_t count = 1 + trial % 8;
    const tsp closed = trial % 5 == 0 ? random_locations(random, count, 2, metric::euclidean)
                                      : random_problem(random, count);
    const tour_ends ends = random_ends(random, count, trial / 8);
    const tsp problem = closed.open(ends);
    const auto optimum = Approx(brute_force(closed.distances(), ends)).epsilon(1e-9);

    const tour best = exact(problem);
    check_open(best, closed.distances(), ends);
    CHECK(best.length == optimum);
    CHECK(best.optimal());
    const auto searched = solve(problem.knowing(best.length), astar{});
    check_open(problem.tour_of(searched.path), closed.distances(), ends);
    CHECK(searched.cost == optimum);
    if (count > 6) continue;
    std::map<partial_tour, double> known;
    CHECK(checked_rest(problem, problem.start(), known) == optimum);
  }
}

TEST_CASE("greedy and improve keep the ends of an open tour, also among shared spots") {
  std::mt19937 random(8);
  for (std::size_t trial = 0; trial < 160; ++trial) {
    CAPTURE(trial);
    const std::size_t count = 1 + trial / 4;
    // Whole distances, so that cheapest_step's sums cannot round two steps into a tie.
    const tsp closed = trial % 3 == 0
                           ? random_matrix(random, count, random() % 2 == 0, 1)
                           : random_locations(random, count, trial % 3 == 1 ? 3 : 40, metric::geo);
    const tour_ends ends = random_ends(random, count, trial);
    const tsp problem = closed.open(ends);
    const tour start = greedy(problem);
    check_open(start, closed.distances(), ends);
    CHECK(start.cities == problem.tour_of(solve(problem, cheapest_step{}).path).cities);
    const tour improved = improve(problem, start, {}, {.effort = 0.1});
    check_open(improved, closed.distances(), ends);
    CHECK(improved.length <= start.length);
  }
}

TEST_CASE("annealing and tabu search shorten any kind of tour, mostly to the optimum") {
  std::mt19937 random(10);
  int misses = 0;
  for (std::size_t trial = 0; trial < 100; ++trial) {
    CAPTURE(trial);
    const std::size_t count = 1 + trial % 9;
    const tsp closed = random_problem(random, count);
    const tour_ends ends = random_ends(random, count, trial);
    const tsp problem = trial % 5 == 0 ? closed : closed.open(ends);
    for (const tour& found : {improve(problem, simulated_annealing{.steps = 10'000}),
                              improve(problem, tabu_search{.steps = 30})}) {
      CHECK((found.status == status::solved && found.length <= greedy(problem).length + 1e-9));
      if (trial % 5 != 0) check_open(found, closed.distances(), ends);
      misses += found.length > exact(problem).length + 1e-9 ? 1 : 0;
    }
  }
  CHECK(misses < 5);
  CHECK(improve(classroom(), tabu_search{}, {.timeout = 0s}).length == 14);
}

TEST_CASE("improve finds the ends of an open tour along a line") {
  random_bits random(9);
  const cities at = test::shuffled(std::size_t{200}, random);
  std::vector<location> places;
  for (const std::size_t x : at) places.push_back({static_cast<double>(x), 0});
  const auto city_at = [&](std::size_t x) {
    return static_cast<std::size_t>(std::ranges::find(at, x) - at.begin());
  };
  const auto shortest = [&](tour_ends ends) {
    return improve(tsp::from_locations(places).open(ends), limits{}, {.effort = 0.1}).length;
  };
  CHECK(shortest({}) == 199);
  CHECK(shortest({.from = city_at(150)}) == 49 + 199);
  CHECK(shortest({.to = city_at(150)}) == 199 + 49);
  CHECK(shortest({.from = city_at(150), .to = city_at(20)}) == 49 + 199 + 20);
}

TEST_CASE("bad ends, and tours that break the ends, are refused") {
  CHECK_THROWS_WITH(classroom().open({.from = 5}), ContainsSubstring("start"));
  CHECK_THROWS_WITH(classroom().open({.to = 5}), ContainsSubstring("end"));
  CHECK_THROWS_WITH(classroom().open({.from = 2, .to = 2}), ContainsSubstring("where it starts"));
  CHECK_THROWS_AS(classroom().open({.from = 1}).length(in_order(5)), std::invalid_argument);
  CHECK_THROWS_AS(improve(classroom().open({.to = 1}), tour{.cities = in_order(5)}),
                  std::invalid_argument);
}

TEST_CASE("forbidden roads neither hide small gains nor pass rounding off as gains") {
  constexpr std::size_t count = 50;
  // The ring 0, 1, 2, ... is always open.
  const auto roads = [](unsigned seed, unsigned percent_closed, double closed, double unit) {
    std::mt19937 random(seed);
    matrix cells(count, std::vector<double>(count));
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = 0; j < count; ++j) {
        if (j < i) {
          cells[i][j] = cells[j][i];
        } else if (random() % 100 < percent_closed && j != i + 1 && j != i + count - 1) {
          cells[i][j] = closed;
        } else {
          cells[i][j] = unit * static_cast<double>(1 + random() % 20);
        }
      }
    }
    return tsp::from_matrix(cells);
  };
  // Here chains that gain only rounding errors would undo each other for ever.
  const tsp sparse = roads(3, 95, 1e9, 0.1);
  CHECK(improve(sparse, tour{.cities = in_order(count)}).length <= sparse.length(in_order(count)));

  // This start takes forbidden roads. The unit is a power of two, so small sums stay exact.
  tour start{.cities = in_order(count)};
  std::ranges::sort(start.cities, {}, [](std::size_t city) { return std::pair(city % 2, city); });
  const double whole = improve(roads(1, 30, 1e12, 1), start).length;
  CHECK(1024 * improve(roads(1, 30, 1e12, 1.0 / 1024), start).length <= 1.02 * whole);
}

TEST_CASE("improve untangles cities on a circle, also when many share each spot") {
  random_bits random(4);
  for (const std::size_t spots : {600U, 40U}) {
    std::vector<location> places;
    const double step = 2 * std::acos(-1.0) / static_cast<double>(spots);
    for (const std::size_t city : test::shuffled(std::size_t{600}, random)) {
      const double angle = step * static_cast<double>(city % spots);
      places.push_back({std::cos(angle), std::sin(angle)});
    }
    const tour found =
        improve(tsp::from_locations(places), tour{.cities = in_order(600)}, {}, {.effort = 0.1});
    CHECK(found.length == Approx(static_cast<double>(spots) * 2 * std::sin(step / 2)));
  }
}

TEST_CASE("a limit leaves the best tour so far, and says so") {
  std::mt19937 random(5);
  const tsp problem = random_locations(random, 70, 4000, metric::euc_2d);
  const tour stopped = exact(problem, {.max_expansions = 1});
  CHECK(stopped.status == status::expansion_limit);
  CHECK(stopped.length == problem.length(stopped.cities));
  CHECK(stopped.lower_bound > 0.95 * stopped.length);
  CHECK_FALSE(stopped.optimal());

  const tour large = exact(random_locations(random, 160, 4000, metric::att), {.max_expansions = 0});
  CHECK(large.status == status::expansion_limit);
  CHECK(large.lower_bound > 0.95 * large.length);

  CHECK(exact(problem, {.timeout = 0s}).status == status::time_limit);
  const tour cancelled = improve(problem, {.cancel = [] { return true; }});
  CHECK(cancelled.status == status::cancelled);
  CHECK(cancelled.cities == greedy(problem).cities);
}

TEST_CASE("bad cities, matrices and tours are refused with the cause") {
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK_THROWS_WITH(tsp::from_locations({}), ContainsSubstring("at least one city"));
  CHECK_THROWS_WITH(tsp::from_locations({{0, 0}, {nan, 0}}), ContainsSubstring("city 1"));
  CHECK_THROWS_WITH(tsp::from_locations({{91, 0}}, metric::great_circle),
                    ContainsSubstring("latitude"));
  CHECK_THROWS_WITH(tsp::from_matrix({{0, 1}, {1}}), ContainsSubstring("square"));
  CHECK_THROWS_WITH(tsp::from_matrix({{0, 1}, {-1, 0}}), ContainsSubstring("city 1 to city 0"));
  CHECK_THROWS_AS(improve(classroom(), tour{.cities = {0, 1, 2, 3, 3}}), std::invalid_argument);
  CHECK_THROWS_AS(improve(classroom(), tour{.cities = {0, 1}}), std::invalid_argument);
  CHECK_THROWS_WITH(improve(classroom(), limits{}, {.effort = -1}), ContainsSubstring("effort"));
}

TEST_CASE(
    "the published TSPLIB tours have their lengths, and the methods come close or prove them") {
  double excess = 0;
  int large = 0;
  for_each_public_instance([&](const tsp& problem, double optimum, const auto& tour_path) {
    if (exists(tour_path)) {
      CHECK(problem.length(read_tour(text_file(tour_path), problem.size())) == optimum);
    }
    if (problem.size() <= 52) {
      const tour best = exact(problem);
      CHECK(best.length == optimum);
      CHECK(best.optimal());
    } else if (problem.size() >= 1000 && problem.size() < 5000) {
      const double length = improve(problem, limits{}, {.effort = 0.2}).length;
      CHECK(length >= optimum);
      excess += length / optimum - 1;
      ++large;
    }
  });
  CHECK(excess <= 0.04 * large);
}

TEST_CASE("a state of a long tour owns only its part of what its siblings share") {
  const auto cities = tsp::from_locations(std::vector<location>(8000));
  std::vector<partial_tour> children;
  cities.successors(cities.start(), [&](const partial_tour& next, double /*cost*/) {
    children.push_back(next);
    return children.size() < 10;
  });
  CHECK(children.size() == 10);
  CHECK((children[0].heap_bytes() >= 100 && children[0].heap_bytes() < 120));
}
