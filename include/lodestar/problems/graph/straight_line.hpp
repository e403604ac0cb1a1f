#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/checked_steps.hpp>
#include <lodestar/heuristics/guided.hpp>
#include <lodestar/problems/graph/network.hpp>
#include <lodestar/problems/graph/route.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace lodestar {

struct node_position {
  double x = 0;
  double y = 0;
  bool operator==(const node_position&) const = default;
};

namespace detail {

/// What is wrong with a position, or null. File readers ask, so that they can name the line.
inline const char* position_fault(node_position position) {
  const bool in_range = std::abs(position.x) <= 1e100 && std::abs(position.y) <= 1e100;
  return in_range ? nullptr : "a coordinate must be a number between -1e100 and 1e100";
}

}  // namespace detail

/// The straight-line distance between two nodes, times the least cost per unit of length of any
/// edge. That makes it a lower bound whatever the costs measure and however they were rounded.
/// Use it through `guided`. Copies share the positions.
template <arithmetic Cost = double>
class straight_line {
 public:
  /// Floating bounds are consistent only up to rounding.
  static constexpr bool consistent = std::integral<Cost>;

  straight_line(const graph<Cost>& network, std::vector<node_position> positions)
      : positions_(
            std::make_shared<const std::vector<node_position>>(squarable(std::move(positions)))) {
    detail::require(rank_count() == network.node_count(), "each node needs one position");
    double least = std::numeric_limits<double>::infinity();
    for (graph_node node = 0; node < rank_count(); ++node) {
      for (const auto& arc : network.arcs_from(node)) {
        const double length = distance(node, arc.node);
        if (length > 0) least = (std::min)(least, static_cast<double>(arc.cost) / length);
      }
    }
    // The margin covers the rounding of the arithmetic here.
    scale_ = std::isfinite(least) ? least * (1 - 1e-12) : 0;
    if (rank_count() != 0)
      checked_ =
          std::make_shared<detail::checked_steps>(route(network, graph_node{0}, graph_node{0}));
  }

  /// Cost per unit of length. One cheap edge between distant nodes weakens the whole bound.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] const std::vector<node_position>& positions() const { return *positions_; }
  [[nodiscard]] std::size_t rank_count() const { return positions_->size(); }

  /// The scale is of one graph's edges, and another's may be cheaper.
  template <has_rank Problem>
  void require_fit(const Problem& query) const {
    const auto within_step = [this](std::size_t from, std::size_t to, arithmetic auto step) {
      return !(scale_ * distance(from, to) > static_cast<double>(step));
    };
    detail::require(checked_->all(query, within_step),
                    "the straight_line was made for another graph");
  }

  /// For whole costs it is rounded down, which keeps it consistent.
  [[nodiscard]] Cost between(std::size_t from, std::size_t to) const {
    constexpr double most = static_cast<double>((std::numeric_limits<Cost>::max)()) / 2;
    return static_cast<Cost>((std::min)(scale_ * distance(from, to), most));
  }

 private:
  /// A squared distance that overflowed, or underflowed to 0, would spoil the bound.
  static std::vector<node_position> squarable(std::vector<node_position> positions) {
    for (node_position& position : positions) {
      const char* const cause = detail::position_fault(position);
      detail::require(cause == nullptr, cause);
      if (std::abs(position.x) < 1e-100) position.x = 0;
      if (std::abs(position.y) < 1e-100) position.y = 0;
    }
    return positions;
  }

  [[nodiscard]] double distance(std::size_t from, std::size_t to) const {
    const double dx = (*positions_)[from].x - (*positions_)[to].x;
    const double dy = (*positions_)[from].y - (*positions_)[to].y;
    return std::sqrt(dx * dx + dy * dy);
  }

  std::shared_ptr<const std::vector<node_position>> positions_;
  std::shared_ptr<detail::checked_steps> checked_ = std::make_shared<detail::checked_steps>();
  double scale_ = 0;
};

}  // namespace lodestar
