#pragma once

#include <lodestar/detail/rtree.hpp>
#include <lodestar/problems/tsp/distances.hpp>
#include <lodestar/problems/tsp/spots.hpp>

#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Finds cities by their location, in an R-tree. Places on the globe become points in space, where
/// a shorter chord means a shorter journey, also over a pole or the date line. Cities at one spot
/// share one entry, that of the lowest that is left.
class city_index {
 public:
  explicit city_index(const city_distances& distances)
      : distances_(distances), spots_(distances.locations()), tree_(entries()) {}

  /// `city` must be the lowest that is left at its spot.
  void remove(std::size_t city) {
    const point spot = point_of(city);
    tree_.remove(entry{spot, city});
    if (spots_.next(city) != spots::none) tree_.insert(entry{spot, spots_.next(city)});
  }

  /// The city left that is nearest by the metric, the lowest on a tie.
  std::size_t nearest(std::size_t city) const {
    std::pair best{std::numeric_limits<double>::infinity(), spots::none};
    const auto consider = [&](std::size_t other) {
      best = (std::min)(best, {distances_(city, other), other});
    };
    // Rounding makes ties of cities that are not equally close in space, so look around again.
    const point centre = point_of(city);
    query(boost::geometry::index::nearest(centre, 1), consider);
    query(boost::geometry::index::intersects(cube(centre, reach(best.first))), consider);
    return best.second;
  }

  /// Visits the `count` spots closest to `city`, its own included.
  void around(std::size_t city, unsigned count, std::invocable<std::size_t> auto visit) const {
    query(boost::geometry::index::nearest(point_of(city), count), visit);
  }

  /// Visits the closest spot in one of the four quadrants around `city`, if there is any.
  void in_quadrant(std::size_t city, unsigned which, std::invocable<std::size_t> auto visit) const {
    const point centre = point_of(city);
    box region = cube(centre, 4 * max_extent);
    point& x_side = which % 2 == 0 ? region.min_corner() : region.max_corner();
    point& y_side = which / 2 == 0 ? region.min_corner() : region.max_corner();
    // Just short of the centre, to leave out the city itself.
    x_side.set<0>(std::nextafter(centre.get<0>(), -x_side.get<0>()));
    y_side.set<1>(std::nextafter(centre.get<1>(), -y_side.get<1>()));
    query(boost::geometry::index::nearest(centre, 1) && boost::geometry::index::intersects(region),
          visit);
  }

 private:
  using point = boost::geometry::model::point<double, 3, boost::geometry::cs::cartesian>;
  using box = boost::geometry::model::box<point>;
  using entry = std::pair<point, std::size_t>;

  point point_of(std::size_t city) const {
    const auto [x, y] = distances_.locations()[city];
    const metric rule = distances_.rule();
    if (!on_globe(rule)) return {x, y, 0};
    const double latitude = radians(x, rule);
    const double longitude = radians(y, rule);
    const double ring = globe_radius(rule) * std::cos(latitude);
    return {ring * std::cos(longitude), ring * std::sin(longitude),
            globe_radius(rule) * std::sin(latitude)};
  }

  /// No city within `distance` by the metric is further off than this along any axis.
  double reach(double distance) const {
    const double unrounded = distances_.whole() ? distance + 0.5 : distance;
    const double scale = distances_.rule() == metric::att ? std::sqrt(10.0) : 1;
    return unrounded * scale * (1 + 1e-9) + (on_globe(distances_.rule()) ? 1e-9 : 0);
  }

  static box cube(const point& centre, double half) {
    const auto corner = [&](double shift) {
      return point{centre.get<0>() + shift, centre.get<1>() + shift, centre.get<2>() + shift};
    };
    return {corner(-half), corner(half)};
  }

  std::vector<entry> entries() const {
    std::vector<entry> all;
    all.reserve(distances_.size());
    for (std::size_t city = 0; city < distances_.size(); ++city) {
      if (spots_.is_first(city)) all.emplace_back(point_of(city), city);
    }
    return all;
  }

  void query(const std::copy_constructible auto& wanted,
             std::invocable<std::size_t> auto visit) const {
    tree_.query(wanted, boost::make_function_output_iterator(
                            [&](const entry& found) { visit(found.second); }));
  }

  city_distances distances_;
  spots spots_;
  // With a minimum of one entry a node, removing a city never has to reinsert others.
  boost::geometry::index::rtree<entry, boost::geometry::index::linear<8, 1>> tree_;
};

}  // namespace lodestar::detail
