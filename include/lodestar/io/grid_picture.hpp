#pragma once

#include <lodestar/io/draw/svg.hpp>
#include <lodestar/problems/grid/steps.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

/// What a search did, to draw over its map. An observer's `on_expand` can collect `explored`.
struct grid_overlay {
  std::span<const cell> path = {};
  std::span<const cell> explored = {};
  /// The cell that was wanted, if the query's goal is only the nearest that can be reached.
  std::optional<cell> missed = {};
};

/// The query as text, a character a cell: `S` start, `G` goal, `*` path, `+` explored, `#` wall,
/// `W` water, `.` cost 1, a digit for that cost and `~` for any other. If the goal was missed, `N`
/// is the nearest cell.
inline std::string draw_grid_text(const grid& query, const grid_overlay& overlay = {}) {
  const grid_view& map = query.map();
  const detail::grid_shape page{map.width() + 1, map.height()};  // a column for the line ends
  std::string text(page.size(), '\n');
  map.shape().for_each([&](cell c) {
    const double cost = map.cost(c);
    const bool digit = cost <= 9 && cost == std::floor(cost);
    char& symbol = text[page.rank(c)];
    symbol = digit ? "..23456789"[static_cast<int>(cost)] : '~';
    if (cost == wall_cost) symbol = map.is_water(c) ? 'W' : '#';
  });
  const auto mark = [&](std::span<const cell> cells, char symbol) {
    for (const cell c : cells) {
      map.require_inside(c, "cell");
      text[page.rank(c)] = symbol;
    }
  };
  mark(overlay.explored, '+');
  mark(overlay.path, '*');
  mark(query.goals(), overlay.missed ? 'N' : 'G');
  if (overlay.missed) mark({&*overlay.missed, 1}, 'G');
  text[page.rank(query.start())] = 'S';
  return text;
}

namespace detail {

/// Paints the cells that are `inside`, each `pixels` wide, as a rectangle for each run in a row.
void paint_cells(svg_canvas& canvas, grid_shape shape, int pixels, const std::string& style,
                 std::predicate<cell> auto inside) {
  std::string outline;
  const auto flush = [&] {
    canvas.path(std::exchange(outline, {}),
                style + R"( shape-rendering="crispEdges" transform="scale()" +
                    std::to_string(pixels) + ")\"");
  };
  int run = 0;
  shape.for_each([&](cell c) {
    if (!inside(c)) return;
    ++run;
    if (c.x + 1 < shape.width && inside(cell(c.x + 1, c.y))) return;
    outline += 'M' + std::to_string(c.x + 1) + ' ' + std::to_string(c.y) + "v1h-" +
               std::to_string(std::exchange(run, 0)) + "v-1z";
    if (outline.size() > svg_canvas::longest_attribute) flush();
  });
  if (!outline.empty()) flush();
}

/// Dearer terrain is darker, in a few shades on a logarithmic scale.
inline void paint_terrain(svg_canvas& canvas, const grid_view& map, int pixels) {
  if (map.uniform()) return;
  constexpr std::array colours{"#f0e6cf", "#e3d2ab", "#d3ba88", "#bfa068", "#a5834c"};
  const double cheapest = map.layers().terrain.cheapest();
  double dearest = cheapest;
  map.shape().for_each([&](cell c) {
    if (map.is_open(c)) dearest = (std::max)(dearest, map.cost(c));
  });
  double low = cheapest;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const double share = static_cast<double>(i + 1) / colours.size();
    const double high = share == 1 ? dearest : cheapest * std::pow(dearest / cheapest, share);
    paint_cells(canvas, map.shape(), pixels, std::string("fill=\"") + colours[i] + '"',
                [&](cell c) { return map.cost(c) > low && map.cost(c) <= high; });
    low = high;
  }
}

}  // namespace detail

/// The query as an SVG picture: terrain, walls, explored cells, the path, the start and the goals.
inline std::string draw_grid_svg(const grid& query, const grid_overlay& overlay = {}) {
  using point = svg_canvas::point;
  const grid_view& map = query.map();
  const detail::grid_shape shape = map.shape();
  const int longest = (std::max)(map.width(), map.height());
  const int pixels = std::clamp(1024 / longest, 1, 40);
  const int pen = (std::max)({3, pixels / 5, longest / 400});  // visible however large the map
  const auto centre = [&](cell c) { return point{(c.x + 0.5) * pixels, (c.y + 0.5) * pixels}; };

  std::vector<bool> explored(shape.size());
  for (const cell c : overlay.explored) {
    map.require_inside(c, "cell");
    explored[shape.rank(c)] = true;
  }
  std::vector<point> line(overlay.path.size());
  std::ranges::transform(overlay.path, line.begin(), centre);

  const int caption = overlay.missed ? 24 : 0;
  svg_canvas canvas((std::max)(map.width() * pixels, 10 * caption),
                    map.height() * pixels + caption);
  detail::paint_terrain(canvas, map, pixels);
  detail::paint_cells(canvas, shape, pixels, R"(fill="#39404d")",
                      [&](cell c) { return !map.is_open(c) && !map.is_water(c); });
  detail::paint_cells(canvas, shape, pixels, R"(fill="#b2e2dc")",
                      [&](cell c) { return map.is_water(c); });
  detail::paint_cells(canvas, shape, pixels, R"(fill="#2f8fe0" fill-opacity="0.45")",
                      [&](cell c) -> bool { return explored[shape.rank(c)]; });
  canvas.polyline(line, R"(stroke="#e8590c" stroke-width=")" + std::to_string(pen) + '"');
  if (overlay.missed) {
    const std::string red = R"(stroke="#c2255c" stroke-width=")" + std::to_string(pen / 2) + '"';
    canvas.polyline(std::array{centre(query.goals().front()), centre(*overlay.missed)},
                    red + R"( stroke-dasharray="4")");
    canvas.circle(centre(*overlay.missed), 2 * pen, red + R"( fill="white")");
    canvas.text({4, map.height() * pixels + 16.0},
                "stopped short of " + to_string(*overlay.missed));
  }
  for (const cell goal : query.goals()) {
    canvas.circle(centre(goal), 2 * pen,
                  overlay.missed ? R"(fill="#e8590c")" : R"(fill="#c2255c")");
  }
  canvas.circle(centre(query.start()), 2 * pen, R"(fill="#2b8a3e")");
  return std::move(canvas).finish();
}

}  // namespace lodestar
