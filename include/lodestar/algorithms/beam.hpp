#pragma once

#include <lodestar/algorithms/best_goal.hpp>
#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/reward.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/open/frontiers.hpp>

#include <cstddef>
#include <type_traits>

namespace lodestar {

/// Beam search: breadth-first, keeping only the `width` states of lowest g + h at each depth.
///
/// It returns the best goal that it meets. Time and memory grow with width times depth. It may miss
/// every goal, and then says `cutoff`.
template <closed_list Closed = automatic>
struct beam {
  std::size_t width = 100;

  static constexpr bool maximises = true;
  static constexpr graph_rules rules{.heuristic = heuristic_use::optional,
                                     .duplicates = duplicates::keep_cheapest,
                                     .batches_after = graph_rules::never,
                                     .may_prune = false};

  /// Here h only ranks states, so a negative one counts in full.
  static auto priority(arithmetic auto g, arithmetic auto h) {
    using sum = detail::loss_t<std::common_type_t<decltype(g), decltype(h)>>;
    return detail::least_loss(detail::clamp_signed<sum>(g), h);
  }

  template <problem P>
  using engine = detail::best_goal_search<P, beam, beam_frontier, Closed, false>;
};

}  // namespace lodestar
