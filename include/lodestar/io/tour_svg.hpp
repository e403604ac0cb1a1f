#pragma once

#include <lodestar/io/draw/svg.hpp>
#include <lodestar/io/tsp_instance.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

/// Where to draw each city, with y upwards: north on the globe, and a ring for a bare matrix.
inline std::vector<location> drawing_places(const tsp_instance& instance) {
  const city_distances& distances = instance.problem.distances();
  if (instance.display.size() == distances.size()) return instance.display;
  std::vector<location> places(distances.locations().begin(), distances.locations().end());
  if (places.empty()) {
    const double step = 2 * std::numbers::pi / static_cast<double>(distances.size());
    while (places.size() < distances.size()) {
      const double angle = step * static_cast<double>(places.size());
      places.push_back({std::sin(angle), std::cos(angle)});
    }
  } else if (const metric rule = distances.rule(); on_globe(rule)) {
    const auto [south, north] = std::ranges::minmax(places, {}, &location::x);
    const double narrowing = std::cos(radians((south.x + north.x) / 2, rule));
    for (location& at : places) at = {radians(at.y, rule) * narrowing, radians(at.x, rule)};
  }
  return places;
}

}  // namespace detail

/// A picture of the tour through `cities`. Its first city and first step are red.
inline std::string tour_svg(const tsp_instance& instance, std::span<const std::size_t> cities) {
  constexpr std::size_t max_labels = 120;
  constexpr std::size_t max_dots = 3000;
  constexpr double margin = 60;
  const double length = instance.problem.length(cities);
  const std::vector<location> places = detail::drawing_places(instance);

  const auto [left, right] = std::ranges::minmax(places, {}, &location::x);
  const auto [bottom, top] = std::ranges::minmax(places, {}, &location::y);
  const double extent = (std::max)({right.x - left.x, top.y - bottom.y, 1e-300});
  const double scale = (cities.size() > max_dots ? 1600 : 800) / extent;
  std::vector<svg_canvas::point> points;
  const std::size_t stops = cities.size() + (instance.problem.is_round_trip() ? 1 : 0);
  points.reserve(stops);
  for (std::size_t i = 0; i < stops; ++i) {
    const location at = places[cities[i % cities.size()]];
    points.push_back({margin + (at.x - left.x) * scale, margin + (top.y - at.y) * scale});
  }

  svg_canvas canvas((std::max)((right.x - left.x) * scale, 400.0) + 2 * margin,
                    (top.y - bottom.y) * scale + 2 * margin);
  canvas.text({margin, 26},
              (instance.title.empty() ? "" : instance.title + ": ") +
                  std::to_string(cities.size()) + " cities, length " +
                  detail::caption_number(length),
              R"(font-size="16")");
  canvas.polyline(points, cities.size() > max_dots ? R"(stroke="#2563a8" stroke-width="0.7")"
                                                   : R"(stroke="#2563a8" stroke-width="1.5")");
  if (stops > 1)
    canvas.polyline(std::span(points).first(2), R"(stroke="#d1342f" stroke-width="2")");
  for (std::size_t i = 0; i < cities.size() && cities.size() <= max_dots; ++i) {
    const bool labelled = cities.size() <= max_labels;
    canvas.circle(points[i], labelled ? 3 : 1.5, R"(fill="#222")");
    if (!labelled) continue;
    canvas.text({points[i].x, points[i].y - 7}, instance.label(cities[i]),
                R"(text-anchor="middle")");
  }
  canvas.circle(points[0], 5, R"(fill="#d1342f")");
  return std::move(canvas).finish();
}

}  // namespace lodestar
