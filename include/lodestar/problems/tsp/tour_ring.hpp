#pragma once

#include <lodestar/problems/tsp/distances.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Any tour as a ring of places, so that the same code serves round trips and open tours.
///
/// A tour runs from `first()` through all other cities to `last()`. Each of the two is a city, or
/// `anywhere()`: one more place, at distance 0 from every city. If they differ, a fixed edge from
/// the last to the first closes the ring. It is no part of the tour, and no move may take it out.
class tour_ring {
 public:
  /// An end is free if it equals `distances.size()`.
  tour_ring(city_distances distances, std::size_t first, std::size_t last)
      : distances_(std::move(distances)), first_(first), last_(last) {}

  const city_distances& distances() const { return distances_; }
  std::size_t first() const { return first_; }
  std::size_t last() const { return last_; }
  std::size_t anywhere() const { return distances_.size(); }
  bool has_free_end() const { return first_ == anywhere() || last_ == anywhere(); }
  bool is_round_trip() const { return first_ == last_ && !has_free_end(); }

  /// The places: the cities, and `anywhere()` if an end is free.
  std::size_t size() const { return distances_.size() + (has_free_end() ? 1 : 0); }
  bool symmetric() const { return distances_.symmetric(); }

  double operator()(std::size_t from, std::size_t to) const {
    return from == anywhere() || to == anywhere() ? 0 : distances_(from, to);
  }

  /// Whether the edge between two different places, in either direction, must stay.
  bool is_fixed(std::size_t a, std::size_t b) const {
    return first_ != last_ && ((a == last_ && b == first_) || (a == first_ && b == last_));
  }

  /// The places in order round the ring, for a tour through `cities`.
  std::vector<std::size_t> order_of(std::vector<std::size_t> cities) const {
    if (has_free_end()) cities.push_back(anywhere());
    return cities;
  }

  /// The tour that `order` stands for. It may begin at any place, and if the distances are
  /// symmetric it may run backwards.
  std::vector<std::size_t> cities_of(std::vector<std::size_t> order) const {
    std::ranges::rotate(order, std::ranges::find(order, first_));
    if (first_ != last_ && order.back() != last_) std::reverse(order.begin() + 1, order.end());
    std::erase(order, anywhere());
    return order;
  }

  /// Makes a tour of any list of all cities, by moving the fixed ends to where they belong.
  std::vector<std::size_t> with_ends_in_place(std::vector<std::size_t> cities) const {
    if (const auto at = std::ranges::find(cities, first_); at != cities.end()) {
      std::rotate(cities.begin(), at, at + 1);
    }
    if (const auto at = std::ranges::find(cities, last_); at != cities.end() && last_ != first_) {
      std::rotate(at, at + 1, cities.end());
    }
    return cities;
  }

 private:
  city_distances distances_;
  std::size_t first_;
  std::size_t last_;
};

}  // namespace lodestar::detail
