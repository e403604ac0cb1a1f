#pragma once

#include <lodestar/problems/tsp/tour_ring.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// The nearest-neighbour tour, by looking at every city left at every step.
inline std::vector<std::size_t> nearest_neighbour_by_scan(const tour_ring& ring) {
  const city_distances& distances = ring.distances();
  std::vector<std::size_t> cities(distances.size());
  std::iota(cities.begin(), cities.end(), std::size_t{0});
  cities = ring.with_ends_in_place(std::move(cities));
  const auto end = cities.end() - (cities.back() == ring.last() ? 1 : 0);
  for (auto left = cities.begin() + 1; left < end; ++left) {
    const auto closeness = [&](std::size_t city) {
      return std::pair{distances(left[-1], city), city};
    };
    std::iter_swap(left, std::ranges::min_element(left, end, {}, closeness));
  }
  return cities;
}

}  // namespace lodestar::detail
