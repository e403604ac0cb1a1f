#pragma once

#include <lodestar/algorithms/at.hpp>
#include <lodestar/core/problem_view.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/build_cancelled.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>

namespace lodestar::detail {

/// Dijkstra's algorithm with no goal, from one state after another, in the same memory.
template <has_rank P>
class distance_finder {
  using state = state_t<P>;
  using cost = cost_t<P>;

 public:
  distance_finder(const P& space, std::function<bool()> cancel)
      : view_{{{&space}}}, limits_{.cancel = std::move(cancel)} {}

  /// Calls `visit(s, distance)` for each state that `source` reaches, nearest first; or, going
  /// backward, that reaches it.
  LODESTAR_SCALAR_LOOP void visit_from(const state& source, bool is_backward,
                                       const std::function<void(const state&, cost)>& visit) {
    const any_observer<P> unobserved;
    budget effort;
    effort.begin_run(limits_);
    view_.is_backward = is_backward;
    search_.resume(view_, effort, unobserved);
    search_.clear();
    search_.add_start(source);
    while (const auto node = search_.take()) {
      visit(node->state, node->g);
      search_.expand(*node);
    }
    if (search_.why() == status::cancelled) fail(build_cancelled());
    require(search_.why() != status::invalid_cost, "a step's cost is negative or not a number");
    if (is_limit(search_.why())) {
      fail(std::runtime_error("there is too little memory to visit every state"));
    }
  }

  /// For floating costs, the least positive step met so far.
  cost smallest_step() const { return view_.smallest_step; }

 private:
  /// Only distances are wanted, so it keeps the problem's pruning.
  struct view : directed_view<P> {
    mutable cost smallest_step = (std::numeric_limits<cost>::max)();

    LODESTAR_HOT void successors(const state& s, successor_sink auto yield) const {
      directed_view<P>::successors(s, noting_steps(yield));
    }

    LODESTAR_HOT void successors(const state& s, const state& parent,
                                 successor_sink auto yield) const
      requires has_pruned_successors<P>
    {
      if (this->is_backward) return successors(s, yield);
      for_each_successor(*this->whole, s, &parent, noting_steps(yield));
    }

    auto noting_steps(successor_sink auto& yield) const {
      return [&](const state& next, arithmetic auto step, const action_t<P>& how)
                 LODESTAR_HOT_LAMBDA {
                   if (std::floating_point<cost> && step > 0) {
                     smallest_step = (std::min)(smallest_step, static_cast<cost>(step));
                   }
                   return yield(next, step, how);
                 };
    }
  };

  view view_;
  graph_search<view, at<>, automatic, dense_array> search_{at<>{}};
  limits limits_;
};

}  // namespace lodestar::detail
