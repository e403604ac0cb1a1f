#pragma once

// The travelling salesman: the search problem, and three methods that return a `tour`.

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/branch_and_bound.hpp>
#include <lodestar/algorithms/optimize.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/problems/improvement.hpp>
#include <lodestar/problems/tsp/city_index.hpp>
#include <lodestar/problems/tsp/lin_kernighan.hpp>
#include <lodestar/problems/tsp/moves.hpp>
#include <lodestar/problems/tsp/nearest_neighbour.hpp>
#include <lodestar/problems/tsp/problem.hpp>
#include <lodestar/problems/tsp/spots.hpp>
#include <lodestar/problems/tsp/tour.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

inline std::vector<std::size_t> nearest_neighbour(const tour_ring& ring) {
  const city_distances& distances = ring.distances();
  if (distances.locations().empty() || distances.size() == 1)
    return nearest_neighbour_by_scan(ring);
  const std::size_t lowest_but_last = ring.last() == 0 ? 1 : 0;
  const std::size_t start = ring.first() == ring.anywhere() ? lowest_but_last : ring.first();
  const bool keeps_last = ring.last() != ring.anywhere() && ring.last() != start;
  city_index unvisited(distances);
  std::vector<std::size_t> cities{start};
  cities.reserve(distances.size());
  while (cities.size() + (keeps_last ? 1 : 0) < distances.size()) {
    // The index gives up a spot's cities only in order, so the ends stay in it until they come up.
    const std::size_t next = unvisited.nearest(cities.back());
    unvisited.remove(next);
    if (next != start && next != ring.last()) cities.push_back(next);
  }
  if (keeps_last) cities.push_back(ring.last());
  return cities;
}

inline std::vector<std::size_t> shortened(const tour_ring& ring,
                                          const std::vector<std::size_t>& cities, stopwatch& watch,
                                          improvement settings) {
  std::size_t kicks = scaled_effort(std::min<std::size_t>(20 * cities.size(), 3000), settings);
  if (ring.size() < 3 || watch.expired()) return cities;
  lin_kernighan optimiser(ring, ring.order_of(cities));
  optimiser.descend([&] { return watch.expired(); });
  random_bits random(settings.seed);
  for (; kicks > 0 && !watch.expired(); --kicks) optimiser.kick(random);
  return ring.cities_of(optimiser.order());
}

/// Works on one city for each spot. Numbered along the tour, neighbours are close in memory too.
inline std::vector<std::size_t> shortened_by_spots(const tour_ring& ring,
                                                   std::vector<std::size_t> cities,
                                                   stopwatch& watch, improvement settings) {
  const city_distances& distances = ring.distances();
  const spots shared(distances.locations());
  std::erase_if(cities, [&](std::size_t city) { return !shared.is_first(city); });
  std::vector<location> places;
  std::vector<std::size_t> order;
  for (const std::size_t city : cities) {
    order.push_back(places.size());
    places.push_back(distances.locations()[city]);
  }
  // If both ends share a spot, the tour of the spots is a round trip from there.
  const auto spot_of = [&](std::size_t end) {
    if (end == ring.anywhere()) return places.size();
    const auto spot = std::ranges::find(places, distances.locations()[end]);
    return static_cast<std::size_t>(spot - places.begin());
  };
  const std::size_t first = spot_of(ring.first());
  const std::size_t last = spot_of(ring.last());
  const tour_ring of_spots(city_distances(std::move(places), distances.rule()), first, last);
  order = shortened(of_spots, of_spots.with_ends_in_place(std::move(order)), watch, settings);
  std::vector<std::size_t> all;
  for (const std::size_t spot : order) {
    for (std::size_t city = cities[spot]; city != spots::none; city = shared.next(city)) {
      all.push_back(city);
    }
  }
  return ring.with_ends_in_place(std::move(all));
}

inline tour improved_tour(const tsp& problem, std::vector<std::size_t> cities, stopwatch& watch,
                          improvement settings) {
  const tour_ring& ring = problem.ring();
  const tour start = problem.tour_through(std::move(cities));
  const tour found =
      problem.tour_through(ring.distances().locations().empty()
                               ? shortened(ring, start.cities, watch, settings)
                               : shortened_by_spots(ring, start.cities, watch, settings));
  // Under a metric that rounds, merely gathering a spot's cities can lengthen a tour.
  return watch.stamp(found.length < start.length ? found : start);
}

}  // namespace detail

/// Always on to the nearest city not yet visited, the lowest on a tie. It starts at the fixed start
/// or else the lowest city it may, and keeps a fixed end for last. It is the tour that
/// `cheapest_step` finds, but on locations it takes about n log n time.
inline tour greedy(const tsp& problem) {
  detail::stopwatch watch;
  return watch.stamp(problem.tour_through(detail::nearest_neighbour(problem.ring())));
}

/// Shortens the tour `start` by chains of 2-opt and 3-opt moves, then kicks it out
/// of its local optimum a number of times. Of the limits it heeds `timeout` and `cancel`.
inline tour improve(const tsp& problem, const tour& start, const limits& bounds = {},
                    improvement settings = {}) {
  detail::stopwatch watch(bounds);
  return detail::improved_tour(problem, start.cities, watch, settings);
}

/// The same, from the `greedy` tour.
inline tour improve(const tsp& problem, const limits& bounds = {}, improvement settings = {}) {
  detail::stopwatch watch(bounds);
  return detail::improved_tour(problem, greedy(problem).cities, watch, settings);
}

/// The `greedy` tour, shortened by `optimize` with this algorithm on `tour_moves`.
template <in_place_algorithm Algorithm>
tour improve(const tsp& problem, const Algorithm& algorithm, const limits& bounds = {}) {
  detail::stopwatch watch(bounds);
  const tour start = greedy(problem);
  if (watch.expired()) return watch.stamp(start);
  const tour_moves form(problem, start, [&] { return watch.expired(); });
  if (watch.expired()) return watch.stamp(start);
  const auto found = optimize(form, algorithm, watch.remaining());
  return watch.stamp(form.tour_of(found.best), found.status, found.stats);
}

/// A shortest tour: a generic search looks for one shorter than that of `improve`. Stopped by a
/// limit, it gives the best so far and a lower bound.
// `solve` checks the observer. A constraint here would stop the build for another problem's.
template <class Observer = no_observer>
tour exact(const tsp& problem, const limits& bounds = {}, Observer&& observer = {}) {
  detail::stopwatch watch(bounds);
  tour best = detail::improved_tour(problem, greedy(problem).cities, watch, {.effort = 2});
  if (best.status != status::solved) return best;

  // With fractions, rounding errors would pass tours of equal length off as shorter.
  const double to_beat = problem.distances().whole() ? best.length - 0.5 : best.length * (1 - 1e-9);
  const tsp informed = problem.knowing(best.length);
  // A* merges the many orders through the same cities, and so proves far sooner. Where no proof is
  // in reach it would only fill the memory, while depth-first search may still better the tour.
  const result<tsp> found =
      problem.size() <= 150
          ? solve(informed, astar{.max_cost = to_beat}, watch.remaining(), observer)
          : solve(informed, branch_and_bound{.upper_bound = to_beat}, watch.remaining(), observer);
  if (found) best = problem.tour_of(found.path);
  best.status = detail::after_search(found.status);
  best.stats = found.stats;
  best.lower_bound =
      best.status == status::solved ? best.length : (std::min)(found.lower_bound, best.length);
  return watch.stamp(std::move(best));
}

}  // namespace lodestar
