#pragma once

#include <lodestar/problems/tsp/metric.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

namespace lodestar::detail {

/// Groups the cities that share a location, such as parcels for one address. Treated one by one,
/// a crowd would slow every search for near cities, and fill its results.
class spots {
 public:
  static constexpr std::size_t none = (std::numeric_limits<std::size_t>::max)();

  explicit spots(std::span<const location> locations)
      : next_(locations.size(), none), is_first_(locations.size(), true) {
    std::vector<std::tuple<double, double, std::size_t>> sorted;
    sorted.reserve(locations.size());
    for (const auto [x, y] : locations) sorted.emplace_back(x, y, sorted.size());
    std::ranges::sort(sorted);
    for (std::size_t i = 1; i < sorted.size(); ++i) {
      const auto [x, y, city] = sorted[i];
      const auto [earlier_x, earlier_y, earlier] = sorted[i - 1];
      if (x != earlier_x || y != earlier_y) continue;
      next_[earlier] = city;
      is_first_[city] = false;
    }
  }

  /// Whether `city` is the lowest at its location.
  bool is_first(std::size_t city) const { return is_first_[city]; }
  /// The next higher city there, or `none`.
  std::size_t next(std::size_t city) const { return next_[city]; }

 private:
  std::vector<std::size_t> next_;
  std::vector<bool> is_first_;
};

}  // namespace lodestar::detail
