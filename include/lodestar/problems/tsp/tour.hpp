#pragma once

#include <lodestar/core/result.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace lodestar {

/// The cities where an open tour must start and end. An end that is not given is free.
struct tour_ends {
  std::optional<std::size_t> from{};
  std::optional<std::size_t> to{};
};

/// A round trip or an open tour, and what is known about it.
struct tour {
  /// Every city once. A round trip begins with city 0.
  std::vector<std::size_t> cities = {};
  /// That of a round trip includes the way back.
  double length = 0;
  /// No tour is shorter. Only `exact` proves one above 0.
  double lower_bound = 0;
  /// `solved`, or the limit that stopped the method. There is a tour either way.
  lodestar::status status = lodestar::status::solved;
  statistics stats = {};

  /// Whether it is proved that no tour is shorter.
  bool optimal() const { return lower_bound >= length; }
};

}  // namespace lodestar
