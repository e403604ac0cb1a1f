#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/grid/cell.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace lodestar {

/// The cost that makes a cell a wall.
inline constexpr double wall_cost = std::numeric_limits<double>::infinity();
/// Makes a cell water when a map is built. Water costs 1, but can be entered only from water.
inline constexpr double water_cost = -wall_cost;

namespace detail {

/// A cell's cost as it is stored, if it is one that a map can hold.
inline float checked_terrain(cell c, double cost) {
  using limits = std::numeric_limits<float>;
  if (cost != wall_cost && !(cost >= (limits::min)() && cost <= (limits::max)())) {
    fail(std::invalid_argument("the cost of cell " + to_string(c) +
                               " must be positive and fit a float, or be infinite for a wall"));
  }
  return static_cast<float>(cost);
}

/// The same for a new map, which may have water.
inline float initial_terrain(cell c, double cost) {
  return cost == water_cost ? static_cast<float>(cost) : checked_terrain(c, cost);
}

/// What each cell costs to enter, and the lowest such cost, which scales the heuristic.
class grid_terrain {
 public:
  static constexpr float wall = std::numeric_limits<float>::infinity();

  explicit grid_terrain(std::vector<float> costs) : costs_(std::move(costs)) {
    for (std::size_t rank = 0; rank < costs_.size(); ++rank) {
      if (costs_[rank] != -wall) continue;
      water_.resize(costs_.size());
      water_[rank] = true;
      costs_[rank] = 1;
    }
    recount();
    for (std::size_t rank = 0; rank < costs_.size(); ++rank) fingerprint_ += hash(rank);
  }

  float operator[](std::size_t rank) const { return costs_[rank]; }
  bool is_water(std::size_t rank) const { return !water_.empty() && water_[rank]; }
  float from_land(std::size_t rank) const { return is_water(rank) ? wall : costs_[rank]; }
  double cheapest() const { return cheapest_; }
  bool uniform() const { return at_cheapest_ == open_; }

  /// A sum over the cells, so an edit that is undone leaves it as it was.
  std::uint64_t fingerprint() const { return fingerprint_; }

  /// What the cell cost when it was last open; 1 if it never was.
  float cost_when_open(std::size_t rank) const {
    if (costs_[rank] != wall) return costs_[rank];
    const auto covered = under_walls_.find(rank);
    return covered == under_walls_.end() ? 1 : covered->second;
  }

  void set(std::size_t rank, float cost) {
    const float old = costs_[rank];
    if (cost != wall) {
      under_walls_.erase(rank);
    } else if (old != 1 && old != wall) {
      under_walls_[rank] = old;
    }
    fingerprint_ -= hash(rank);
    costs_[rank] = cost;
    if (is_water(rank)) water_[rank] = false;
    fingerprint_ += hash(rank);
    count(cost);
    if (old == wall) return;
    --open_;
    if (old == cheapest_ && --at_cheapest_ == 0) recount();
  }

 private:
  std::uint64_t hash(std::size_t rank) const {
    const float cost = is_water(rank) ? -wall : costs_[rank];
    return mix(mix(std::uint64_t{rank} << 32 | std::bit_cast<std::uint32_t>(cost)));
  }

  void count(float cost) {
    if (cost == wall) return;
    if (open_++ == 0 || cost < cheapest_) {
      cheapest_ = cost;
      at_cheapest_ = 0;
    }
    if (cost == cheapest_) ++at_cheapest_;
  }

  void recount() {
    open_ = at_cheapest_ = 0;
    for (const float cost : costs_) count(cost);
  }

  std::vector<float> costs_;
  std::vector<bool> water_;  // empty if there never was any
  std::unordered_map<std::size_t, float> under_walls_;
  std::uint64_t fingerprint_ = 0;
  double cheapest_ = 1;
  std::size_t open_ = 0, at_cheapest_ = 0;
};

}  // namespace detail
}  // namespace lodestar
