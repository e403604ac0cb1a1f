#pragma once

#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lodestar {

/// Where a city is. On the globe, `x` is the latitude and `y` the longitude, as in TSPLIB.
struct location {
  double x = 0;
  double y = 0;

  bool operator==(const location&) const = default;
};

/// How far apart two locations are. After the first two come TSPLIB's rules, which all round.
enum class metric {
  euclidean,     ///< The straight line.
  great_circle,  ///< Kilometres over the globe, from decimal degrees.
  euc_2d,        ///< The straight line, rounded to the nearest whole number.
  ceil_2d,       ///< The straight line, rounded up.
  man_2d,        ///< |dx| + |dy|, rounded.
  max_2d,        ///< The larger of |dx| and |dy|, rounded.
  att,           ///< The straight line over the square root of 10, rounded up.
  geo,           ///< Whole kilometres over the globe, from degrees and minutes written DDD.MM.
  geom,          ///< Whole metres over the globe, from decimal degrees. This one is Concorde's.
};

namespace detail {

constexpr bool on_globe(metric rule) {
  return rule == metric::great_circle || rule == metric::geo || rule == metric::geom;
}

/// The earth's mean radius, or the radius that TSPLIB uses, in the rule's unit.
constexpr double globe_radius(metric rule) {
  return rule == metric::geom ? 6378388 : rule == metric::geo ? 6378.388 : 6371.0088;
}

inline double radians(double angle, metric rule) {
  if (rule != metric::geo) return angle * std::numbers::pi / 180;
  constexpr double tsplib_pi = 3.141592;  // NOLINT: the published optima depend on this value
  const double degrees = std::trunc(angle);
  return tsplib_pi * (degrees + 5 * (angle - degrees) / 3) / 180;
}

inline double globe_distance(location a, location b, metric rule) {
  a = {radians(a.x, rule), radians(a.y, rule)};
  b = {radians(b.x, rule), radians(b.y, rule)};
  // The haversine form stays accurate for places that are metres apart.
  const double north = std::sin((a.x - b.x) / 2);
  const double east = std::sin((a.y - b.y) / 2);
  const double haversine =
      unfused(north * north) + unfused(std::cos(a.x) * std::cos(b.x) * east * east);
  return unfused(2 * globe_radius(rule) * std::asin(std::sqrt(std::clamp(haversine, 0.0, 1.0))));
}

/// For distances, which are never negative. Unlike `std::floor` it is no library call on x86-64.
inline double round_down(double value) {
  return static_cast<double>(static_cast<long long>(value));
}

inline double round_up(double value) {
  const double whole = round_down(value);
  return whole < value ? whole + 1 : whole;
}

/// The largest coordinate or matrix entry.
inline constexpr double max_extent = 1e12;

/// What is wrong with a location, or null. File readers ask, so that they can name the line.
inline const char* location_fault(location place, metric rule) {
  if (!(std::abs(place.x) <= max_extent && std::abs(place.y) <= max_extent)) {
    return "a coordinate must be between -1e12 and 1e12";
  }
  if (rule == metric::great_circle && (std::abs(place.x) > 90 || std::abs(place.y) > 360)) {
    return "a latitude must be between -90 and 90, and a longitude between -360 and 360";
  }
  return nullptr;
}

inline const char* distance_fault(double distance) {
  return distance >= 0 && distance <= max_extent ? nullptr
                                                 : "a distance must be between 0 and 1e12";
}

}  // namespace detail

/// The distance from `a` to `b` under `rule`, whether or not the processor fuses operations.
inline double distance_between(location a, location b, metric rule) {
  const double dx = std::abs(a.x - b.x);
  const double dy = std::abs(a.y - b.y);
  const double squared = detail::unfused(dx * dx) + detail::unfused(dy * dy);
  switch (rule) {
    case metric::euclidean:
      return std::sqrt(squared);
    case metric::euc_2d:
      return detail::round_down(std::sqrt(squared) + 0.5);
    case metric::ceil_2d:
      return detail::round_up(std::sqrt(squared));
    case metric::man_2d:
      return detail::round_down(dx + dy + 0.5);
    case metric::max_2d:
      return detail::round_down((std::max)(dx, dy) + 0.5);
    case metric::att:
      return detail::round_up(std::sqrt(squared / 10));
    case metric::geo:
    case metric::geom:
      return detail::round_down(detail::globe_distance(a, b, rule) + 1);
    case metric::great_circle:
      break;
  }
  return detail::globe_distance(a, b, rule);
}

}  // namespace lodestar
