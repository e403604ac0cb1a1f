#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <optional>

namespace lodestar {

/// A search may meet a goal many times. This keeps it from returning the same one twice.
template <problem P>
class returned_goals {
 public:
  void clear() { goals_.clear(); }
  bool empty() const { return goals_.empty(); }
  bool contains(const P& p, const state_t<P>& goal) const { return goals_.contains(p, goal); }

  /// Returns false if the goal was already there.
  bool add(const P& p, const state_t<P>& goal, cost_t<P> paid = {}) {
    return goals_.push_new(p, goal, paid, {}) == trail<P>::absent;
  }

  /// What the first goal cost. In an optimal search that is the lower bound from then on.
  std::optional<cost_t<P>> first_cost() const {
    return empty() ? std::nullopt : std::optional(goals_[0].g);
  }

 private:
  trail<P> goals_;
};

}  // namespace lodestar
