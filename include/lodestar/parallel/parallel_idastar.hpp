#pragma once

#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/parallel/shared_pass.hpp>
#include <lodestar/parallel/team.hpp>

#include <cstdint>

namespace lodestar {

/// IDA* with the subtrees of each pass shared among threads.
///
/// It promises what `idastar` does, but which cheapest path it finds, and its counts, may vary from
/// run to run. The problem's members are called from several threads at once.
struct parallel_idastar {
  /// 0 means one a core.
  unsigned threads = 0;
  /// Dearer paths are not followed.
  cost_limit max_cost{};
  /// A thread shares out its subtree again after this many expansions, or a millisecond.
  std::uint64_t grain = 1 << 20;

  void validate() const { detail::require(grain != 0, "the grain must be at least 1"); }

  template <problem P>
  struct engine : detail::idastar_search<P, detail::shared_pass<P>> {
    explicit engine(const parallel_idastar& settings)
        : engine::idastar_search(settings, {detail::team_size(settings.threads), settings.grain}) {}
  };
};

}  // namespace lodestar
