#pragma once

#include <lodestar/algorithms/depth_limited.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

/// Iterative deepening: depth-limited search to depth 0, then 1, then 2.
///
/// It finds a path of the fewest steps, as breadth-first search does, but stores only its path. It
/// ends when a pass hides nothing.
struct iddfs {
  std::size_t max_depth = unbounded<std::size_t>;

  template <problem P>
  class engine : public detail::depth_limited_search<P> {
    using pass = detail::depth_limited_search<P>;

   public:
    explicit engine(const iddfs& settings) : pass(settings), max_depth_(settings.max_depth) {}

    void start(search_context<P>& context) {
      pass::start(context);
      pass::begin_pass(0, checks_cycles(context));
    }

    status run(search_context<P>& context) {
      for (;;) {
        const status why = pass::run(context);
        if (why != status::cutoff || pass::limit() == max_depth_) return why;
        context.restart();
        pass::begin_pass(pass::limit() + 1, checks_cycles(context));
      }
    }

   private:
    /// A path of the fewest steps has no cycle. So where the walk lets it, the check waits until it
    /// is needed to tell that no goal is left.
    bool checks_cycles(search_context<P>& context) const {
      constexpr std::uint64_t long_search = 1 << 22;
      return max_depth_ != unbounded<std::size_t> || context.has_returned_goal() ||
             context.effort().stats().expanded > long_search;
    }

    std::size_t max_depth_;
  };
};

}  // namespace lodestar
