#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace lodestar::detail {

/// Steps between numbered states, noted as a search meets them. As a problem it goes along them
/// backward, from `ends`, and never arrives.
template <arithmetic Cost>
class steps_into {
 public:
  using state_type = node_id;
  using cost_type = Cost;

  static constexpr std::size_t none = unbounded<std::size_t>;

  struct step {
    std::size_t earlier;  // the one before it into the same state
    node_id from;
    Cost cost;
  };

  void clear() {
    ends_.clear();
    newest_.clear();
    steps_.clear();
  }

  void add_end(node_id end) {
    newest_.extend(std::size_t{end} + 1, none);
    ends_.push_back(end);
  }

  void add_step(node_id from, node_id to, Cost cost) {
    newest_.extend(std::size_t{(std::max)(from, to)} + 1, none);
    steps_.push_back(newest_[to], from, cost);
    newest_[to] = steps_.size() - 1;
  }

  /// Whether the last step noted into `to` is from `from`.
  bool has_just(node_id from, node_id to) const {
    return newest_into(to) != none && steps_[newest_[to]].from == from;
  }

  void forget_steps_into(node_id to) {
    if (to < newest_.size()) newest_[to] = none;
  }

  /// Above the id of every end, and of both states of every step.
  std::size_t id_bound() const { return newest_.size(); }

  std::size_t newest_into(node_id to) const { return to < newest_.size() ? newest_[to] : none; }
  const step& operator[](std::size_t at) const { return steps_[at]; }

  const std::vector<node_id>& starts() const { return ends_; }
  static bool is_goal(node_id /*id*/) { return false; }

  void successors(node_id to, successor_sink auto yield) const {
    for (std::size_t at = newest_into(to); at != none; at = steps_[at].earlier) {
      yield(steps_[at].from, steps_[at].cost);
    }
  }

  std::size_t bytes(std::size_t more) const {
    return ends_.capacity() * sizeof(node_id) + newest_.bytes(more) + steps_.bytes(more);
  }

 private:
  std::vector<node_id> ends_;
  buffer<std::size_t> newest_;
  buffer<step> steps_;
};

}  // namespace lodestar::detail
