#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/grid/cell.hpp>
#include <lodestar/problems/grid/movement.hpp>
#include <lodestar/problems/grid/regions.hpp>
#include <lodestar/problems/grid/terrain.hpp>
#include <lodestar/problems/grid/walls.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// Everything that is known about a map, shared by its views.
struct grid_layers {
  grid_layers(grid_shape shape, movement rule, std::vector<float> costs)
      : terrain(std::move(costs)),
        walls(shape, rule,
              [&](cell c) { return terrain.from_land(shape.rank(c)) != grid_terrain::wall; }),
        regions(walls) {}

  grid_terrain terrain;
  grid_walls walls;
  grid_regions regions;
};

}  // namespace detail

/// Read-only access to a `grid_map`, which converts to one. A view is cheap to copy, keeps the
/// map's data alive and sees its edits. Any number of threads may read at once.
class grid_view {
 public:
  int width() const { return shape_.width; }
  int height() const { return shape_.height; }
  movement rule() const { return layers_->walls.rule(); }

  bool contains(cell c) const { return shape_.contains(c); }
  /// Whether `c` is on the map, and neither a wall nor water.
  bool is_open(cell c) const { return cost(c) != wall_cost; }
  bool is_water(cell c) const { return contains(c) && layers_->terrain.is_water(shape_.rank(c)); }
  /// What a straight step from land into `c` costs: `wall_cost` for a wall, water or a place off
  /// the map.
  double cost(cell c) const {
    return contains(c) ? layers_->terrain.from_land(shape_.rank(c)) : wall_cost;
  }
  /// Whether all open cells cost the same.
  bool uniform() const { return layers_->terrain.uniform(); }

  /// A hash of the size, the rule and every cell. It takes constant time.
  std::uint64_t fingerprint() const {
    const auto kind = static_cast<std::uint64_t>(width()) << 2 | static_cast<unsigned>(rule());
    return detail::mix(kind) ^ layers_->terrain.fingerprint();
  }

  /// Whether a path over land joins `a` and `b`. It takes constant time.
  bool connected(cell a, cell b) const {
    return is_open(a) && is_open(b) && layers_->regions.of(a) == layers_->regions.of(b);
  }

  /// Of the cells that `start` can reach, the one closest to `target` in a straight line: `target`
  /// itself if it can be reached. `target` may be a wall. Ties go to the cell closest to `start`.
  /// It looks only at cells about as close to `target` as the answer.
  cell nearest_reachable(cell start, cell target) const {
    require_open(start, "start");
    require_inside(target, "goal");
    const auto squared = [](cell a, cell b) {
      return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    };
    const auto merit = [&](cell c) { return std::pair(squared(c, target), squared(c, start)); };
    const auto home = layers_->regions.of(start);
    cell best = start;
    const auto consider = [&](int x, int y) {
      if (x < 0 || y < 0 || x >= width() || y >= height()) return;
      const cell c(x, y);
      if (layers_->regions.of(c) == home && merit(c) < merit(best)) best = c;
    };
    for (int ring = 0; ring * ring <= squared(best, target); ++ring) {
      if (ring >= (std::max)(width(), height())) break;
      const int left = target.x - ring, right = target.x + ring;
      const int top = target.y - ring, bottom = target.y + ring;
      for (int x = (std::max)(left, 0); x <= (std::min)(right, width() - 1); ++x) {
        consider(x, top);
        consider(x, bottom);
      }
      for (int y = (std::max)(top, 0); y <= (std::min)(bottom, height() - 1); ++y) {
        consider(left, y);
        consider(right, y);
      }
    }
    return best;
  }

  /// Throws `std::invalid_argument`, calling the cell by its `role`, if it is off the map.
  void require_inside(cell c, const char* role) const {
    if (!contains(c)) refuse(c, role);
  }
  /// The same, and also if it is a wall or water.
  void require_open(cell c, const char* role) const {
    if (!is_open(c)) refuse(c, role);
  }

  /// The map's inner form, for the problems that search it.
  const detail::grid_layers& layers() const { return *layers_; }
  detail::grid_shape shape() const { return shape_; }

 protected:
  explicit grid_view(detail::grid_layers layers)
      : shape_(layers.walls.shape()),
        layers_(std::make_shared<detail::grid_layers>(std::move(layers))) {}

  detail::grid_layers& editable_layers() { return *layers_; }

 private:
  [[noreturn]] void refuse(cell c, const std::string& role) const {
    const std::string size = std::to_string(width()) + " by " + std::to_string(height());
    const std::string fault = is_water(c)   ? " is in water"
                              : contains(c) ? " is on a wall"
                                            : " is off the map, which is " + size;
    detail::fail(std::invalid_argument("the " + role + ' ' + to_string(c) + fault));
  }

  detail::grid_shape shape_;
  std::shared_ptr<detail::grid_layers> layers_;
};

}  // namespace lodestar
