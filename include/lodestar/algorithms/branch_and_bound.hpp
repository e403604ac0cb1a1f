#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/bound_schedule.hpp>
#include <lodestar/engine/drivers/cost_bounded_search.hpp>

#include <optional>

namespace lodestar {

/// Depth-first branch and bound: tries successors lowest g + h first, and after each solution
/// skips whatever cannot beat it.
///
/// It ends with a cheapest path if h never overestimates; stopped by a limit, it gives its best so
/// far. It stores only its path, and suits spaces of bounded depth.
struct branch_and_bound {
  /// The cost of a solution already known. Only cheaper ones are sought; `cutoff` means none is.
  cost_limit upper_bound{};

  template <arithmetic Cost>
  std::optional<Cost> ceiling() const {
    return upper_bound.below<Cost>();
  }

  template <problem P>
  using engine = cost_bounded_search<P, single_pass<cost_t<P>>>;
};

}  // namespace lodestar
