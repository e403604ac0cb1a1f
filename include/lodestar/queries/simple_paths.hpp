#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/status.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <span>

namespace lodestar::detail {

/// Walks back along noted steps, and stops at the end of each path that repeats no node.
///
/// Among cycles, most such paths lead nowhere. So a node that has led nowhere stays marked until
/// one that was before it on the path has led somewhere (Tarjan, 1973), and the work between two
/// paths is polynomial.
class simple_paths {
 public:
  struct stop {
    node_id node;
    std::size_t earlier_marks;
    std::size_t earlier_waiting;
  };

  void start(std::span<const node_id> ends, std::size_t id_bound) {
    for (const node_id node : marks_) is_marked_[node] = false;
    path_.clear();
    marks_.clear();
    waiting_.clear();
    is_marked_.extend(id_bound, false);
    for (const node_id end : ends) waiting_.push_back(end);
    std::reverse(waiting_.begin(), waiting_.end());
    fruitful_ = 0;
  }

  /// `solved` when `path()` ends at a node that `is_start`; otherwise `exhausted` or a limit. It
  /// keeps to the nodes that it `may_visit`.
  status next(const steps_into<int>& steps, std::predicate<node_id> auto may_visit,
              std::predicate<node_id> auto is_start, budget& effort) {
    while (!waiting_.empty()) {
      while (!path_.empty() && path_.back().earlier_waiting == waiting_.size()) step_back();
      const node_id node = waiting_.back();
      if (!is_marked_[node] && !effort.spend()) return effort.reason();
      waiting_.pop_back();
      if (is_marked_[node]) continue;

      path_.push_back(node, marks_.size(), waiting_.size());
      marks_.push_back(node);
      is_marked_[node] = true;
      steps.successors(node, [&](node_id before, int /*cost*/) {
        if (may_visit(before)) waiting_.push_back(before);
      });
      effort.stats().generated += waiting_.size() - path_.back().earlier_waiting;
      if (is_start(node)) {
        fruitful_ = path_.size();
        return status::solved;
      }
    }
    return status::exhausted;
  }

  const buffer<stop>& path() const { return path_; }

  /// With arguments: a bound for a walk among that many steps, between ids below `id_bound`.
  std::size_t bytes(std::size_t steps = 0, std::size_t id_bound = 0) const {
    return path_.bytes_at(steps) + marks_.bytes_at(steps) + waiting_.bytes_at(steps) +
           is_marked_.bytes_at(id_bound);
  }

 private:
  void step_back() {
    if (fruitful_ == path_.size()) {
      --fruitful_;
      for (; marks_.size() > path_.back().earlier_marks; marks_.pop_back()) {
        is_marked_[marks_.back()] = false;
      }
    }
    path_.pop_back();
  }

  buffer<stop> path_;
  buffer<node_id> marks_;  // in the order they were made
  buffer<node_id> waiting_;
  buffer<bool> is_marked_;
  std::size_t fruitful_ = 0;  // how much of the path has led to a start
};

}  // namespace lodestar::detail
