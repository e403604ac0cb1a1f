#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/bound_schedule.hpp>
#include <lodestar/engine/drivers/cost_bounded_search.hpp>

#include <optional>

namespace lodestar {

/// IDA*: depth-first passes within a rising limit on g + h.
///
/// It finds a cheapest path if h never overestimates, and stores only its path, so it visits a
/// state once for each way to it. The limit rises fast enough to double the work of each pass,
/// even with real-valued costs. It ends when a pass hides nothing.
struct idastar {
  /// Dearer paths are not followed.
  cost_limit max_cost{};

  template <arithmetic Cost>
  std::optional<Cost> ceiling() const {
    return max_cost.at_most<Cost>();
  }

  template <problem P>
  using engine = cost_bounded_search<P, doubling_passes<cost_t<P>>>;
};

}  // namespace lodestar
