#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/problems/grid/jump_table.hpp>
#include <lodestar/problems/grid/steps.hpp>
#include <lodestar/problems/grid/view.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>

namespace lodestar {

/// Tables that make many `jump_grid` queries on one map faster: every jump, and distances from
/// landmarks in the largest region. It is cheap to copy, and threads may share it.
/// An edit of the map puts it out of date, and queries that use it then throw.
class prepared_grid {
 public:
  /// A cell takes 16 bytes for its jumps and 8 a landmark; with terrain costs, 16 a landmark alone.
  /// If `cancel` returns true, it throws `build_cancelled`.
  explicit prepared_grid(const grid_view& map, std::size_t landmark_count = 8,
                         const std::function<bool()>& cancel = nullptr)
      : tables_(std::make_shared<const tables>(
            map, landmark_settings{.count = landmark_count, .cancel = cancel})) {}

 private:
  friend class jump_grid;

  struct tables {
    tables(const grid_view& of, const landmark_settings& settings)
        : fingerprint(of.fingerprint()),
          distances(query_in_largest_region(of), settings),
          jumps(of.uniform() ? detail::jump_table(of.layers().walls) : detail::jump_table()) {}

    std::uint64_t fingerprint;
    landmarks<double> distances;
    detail::jump_table jumps;
  };

  static grid query_in_largest_region(const grid_view& map) {
    std::unordered_map<detail::grid_regions::label, std::size_t> sizes;
    std::size_t largest = 0;
    cell member;
    map.shape().for_each([&](cell c) {
      if (!map.is_open(c) || ++sizes[map.layers().regions.of(c)] <= largest) return;
      ++largest;
      member = c;
    });
    detail::require(largest > 0, "the map has no open cell");
    return {map, member, member};
  }

  void require_current(const grid_view& map) const {
    detail::require(map.fingerprint() == tables_->fingerprint,
                    "the prepared_grid is of another map, or the map was edited after it was "
                    "prepared; make a new one");
  }

  detail::grid_run run(cell from, detail::heading way) const {
    return tables_->jumps.run(from, way);
  }
  double estimate(std::size_t from, std::size_t to) const {
    return tables_->distances.between(from, to);
  }

  std::shared_ptr<const tables> tables_;
};

}  // namespace lodestar
