#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/depth_first_walk.hpp>

#include <cstddef>
#include <vector>

namespace lodestar {
namespace detail {

/// One depth-first pass, to `limit` steps from a start.
template <problem P>
class depth_limited_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this algorithm counts steps, and this problem's jump over states. Use "
                "idastar, or a problem of single steps such as grid.");

 public:
  static constexpr bool trusts_heuristic = false;

  explicit depth_limited_search(const auto& algorithm) : bound_{algorithm.max_depth} {}

  void start(search_context<P>& context) {
    walk_.resume(context);
    walk_.clear();
    begin_pass(bound_.limit);
  }

  LODESTAR_SCALAR_LOOP status run(search_context<P>& context) {
    walk_.resume(context);
    while (const auto node = walk_.take()) {  // the newest open node
      if (context.is_new_goal(walk_.state())) {
        context.offer(walk_.path().states());
        return status::solved;
      }
      if (node->depth < bound_.limit) {
        walk_.expand(*node, bound_);
      } else {
        bound_.is_cut_off = bound_.is_cut_off || leads_further(context.problem());
        walk_.skip();
      }
    }
    if (walk_.is_halted() || !bound_.is_cut_off) return walk_.why();
    if constexpr (!has_costs<P>) context.prove(clamp_to<cost_t<P>>(bound_.limit + 1));
    return status::cutoff;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) { return walk_.partial(context); }
  std::size_t bytes() const { return walk_.bytes(); }

 protected:
  std::size_t limit() const { return bound_.limit; }

  void begin_pass(std::size_t limit, bool checks_cycles = true) {
    bound_ = {limit};
    walk_.begin_pass({}, checks_cycles);
    walk_.add_starts(bound_);
  }

 private:
  struct depth_bound {
    static constexpr bool informed = false;

    std::size_t limit;
    bool is_cut_off = false;  // the limit has hidden some state

    static bool admits(cost_t<P> /*g*/, heuristic_t<P> /*h*/) { return true; }
    bool is_leaf(std::size_t depth) const { return depth == limit && is_cut_off; }
  };

  /// Whether a step leads off the end of the path.
  LODESTAR_COLD bool leads_further(const P& p) const {
    bool does = false;
    for_each_successor(p, walk_.state(),
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>&) {
                         const bool loops = walk_.checks_cycles() && walk_.path().contains(p, next);
                         does = does || !(loops || is_infinite(step));
                         return !does;
                       });
    return does;
  }

  depth_first_walk<P> walk_;
  depth_bound bound_;
};

}  // namespace detail

/// Depth-first search down to `max_depth` steps, the last successor given first.
///
/// It finds a path if one that short exists, and otherwise says `cutoff` if the bound hid anything.
/// It stores only its path, so it visits a state once for each way to it.
struct depth_limited {
  std::size_t max_depth = unbounded<std::size_t>;

  template <problem P>
  using engine = detail::depth_limited_search<P>;
};

}  // namespace lodestar
