#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/grid/cell.hpp>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// A query's goals. Most questions are settled by the box around them, and for one goal, which
/// needs no allocation, all are.
class grid_goals {
 public:
  /// More steps than any map has room for.
  static constexpr int never = (std::numeric_limits<int>::max)();

  explicit grid_goals(cell goal) : low_(goal), high_(goal) {}

  explicit grid_goals(std::vector<cell> goals) {
    require(!goals.empty(), "a grid problem needs at least one goal");
    std::ranges::sort(goals);
    goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
    std::vector<cell> mirrored(goals.size());
    std::ranges::transform(goals, mirrored.begin(), mirror);
    std::ranges::sort(mirrored);
    low_ = {goals.front().x, mirrored.front().x};
    high_ = {goals.back().x, mirrored.back().x};
    if (goals.size() == 1) return;
    several_ = std::make_shared<const sorted>(sorted{std::move(goals), std::move(mirrored)});
  }

  std::span<const cell> all() const {
    return several_ ? std::span(several_->by_column) : std::span(&low_, 1);
  }

  bool contains(cell c) const {
    return several_ ? std::ranges::binary_search(several_->by_column, c) : c == low_;
  }

  cell closest_in_box(cell c) const {
    return {std::clamp(c.x, low_.x, high_.x), std::clamp(c.y, low_.y, high_.y)};
  }

  /// The steps from `from` along a straight heading to the first goal, walls aside; or `never`.
  int steps_to_goal(cell from, heading way) const {
    if (way.dx() == 0 ? from.x < low_.x || from.x > high_.x : from.y < low_.y || from.y > high_.y) {
      return never;
    }
    if (!several_) return steps_to_line(from, way);
    return way.dx() == 0 ? steps_in_column(several_->by_column, from, way.dy())
                         : steps_in_column(several_->mirrored, mirror(from), way.dx());
  }

  /// The steps from `from` until it next enters a row or column that may hold a goal; or `never`.
  int steps_to_line(cell from, heading way) const {
    return (std::min)(steps_into(from.x, way.dx(), low_.x, high_.x),
                      steps_into(from.y, way.dy(), low_.y, high_.y));
  }

 private:
  struct sorted {
    std::vector<cell> by_column;
    std::vector<cell> mirrored;  // x and y swapped, so that rows are searched as columns are
  };

  static cell mirror(cell c) { return {c.y, c.x}; }

  static int steps_into(int at, int direction, int low, int high) {
    const int to_low = (low - at) * direction, to_high = (high - at) * direction;
    return (std::max)(to_low, to_high) > 0 ? (std::max)(1, (std::min)(to_low, to_high)) : never;
  }

  static int steps_in_column(const std::vector<cell>& goals, cell from, int direction) {
    const auto [before, after] = std::ranges::equal_range(goals, from);
    if (direction > 0 ? after == goals.end() : before == goals.begin()) return never;
    const cell next = direction > 0 ? *after : before[-1];
    return next.x == from.x ? std::abs(next.y - from.y) : never;
  }

  cell low_, high_;  // corners of the box
  std::shared_ptr<const sorted> several_;
};

}  // namespace lodestar::detail
