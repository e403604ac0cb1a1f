#pragma once

#include <lodestar/problems/tsp/city_index.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>

#include <boost/container/static_vector.hpp>

#include <algorithm>
#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace lodestar::detail {

/// For each city, the few others that a good tour is likely to go to next, nearest first.
/// If an end is free, `anywhere` heads every city's list, and its own list is empty.
/// A list is made when first asked for, so a time limit is never spent on preparation.
class neighbour_lists {
 public:
  struct neighbour {
    double distance;
    std::size_t city;
    auto operator<=>(const neighbour&) const = default;
  };
  using list = boost::container::static_vector<neighbour, 10>;

  explicit neighbour_lists(const tour_ring& ring) : ring_(ring), lists_(ring.size()) {
    if (!ring.distances().locations().empty()) index_.emplace(ring.distances());
  }

  const list& of(std::size_t place) {
    if (lists_[place].empty() && place != ring_.anywhere()) fill(place);
    return lists_[place];
  }

  /// The same without `anywhere`.
  std::span<const neighbour> cities_near(std::size_t city) {
    const list& all = of(city);
    return std::span(all.data(), all.size()).subspan(ring_.has_free_end() ? 1 : 0);
  }

 private:
  static constexpr unsigned closest_spots = 5;

  void fill(std::size_t city) {
    list& chosen = lists_[city];
    const auto offer = [&](std::size_t other) {
      const neighbour offered{ring_(city, other), other};
      if (other == city || std::ranges::find(chosen, offered) != chosen.end()) return;
      if (chosen.size() == list::static_capacity) {
        if (chosen.back() < offered) return;
        chosen.pop_back();
      }
      chosen.insert(std::ranges::upper_bound(chosen, offered), offered);
    };
    if (index_) {
      index_->around(city, closest_spots + 1, offer);
      // The closest cities all lie in a city's own cluster; looking each way links the clusters.
      for (unsigned quadrant = 0; quadrant < 4; ++quadrant) {
        index_->in_quadrant(city, quadrant, offer);
      }
    } else {
      for (std::size_t other = 0; other < ring_.distances().size(); ++other) offer(other);
    }
    if (!ring_.has_free_end()) return;
    if (chosen.size() == list::static_capacity) chosen.pop_back();
    chosen.insert(chosen.begin(), {0, ring_.anywhere()});
  }

  tour_ring ring_;
  std::optional<city_index> index_;
  std::vector<list> lists_;
};

}  // namespace lodestar::detail
