#pragma once

#include <lodestar/algorithms/at.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// The states within some cost of a start, nearest first, each with its distance and a cheapest
/// path. Goals and heuristics play no part. It owns its problem; `std::cref(p)` borrows.
template <detail::holds_problem Held, closed_list Closed = automatic>
class reachable_states {
  using problem_type = detail::held_problem_t<Held>;
  using state_type = state_t<problem_type>;
  using cost = cost_t<problem_type>;
  using view = detail::problem_view<problem_type>;

  static_assert(!has_long_steps<problem_type>,
                "lodestar: this problem's steps jump over states, so it hides some of them.");

 public:
  struct value_type {
    /// A reference, valid until the next `explore`; or a copy, of a state that is stored packed.
    decltype(std::declval<const store_t<view, Closed>&>().state(0)) state;
    cost distance;
  };

  struct iterator {
    using value_type = reachable_states::value_type;
    using difference_type = std::ptrdiff_t;

    const reachable_states* states = nullptr;
    std::size_t at = 0;

    value_type operator*() const { return (*states)[at]; }
    iterator& operator++() { return *this = {states, at + 1}; }
    iterator operator++(int) { return {states, at++}; }
    bool operator==(const iterator&) const = default;
  };

  /// Holds no state until `explore` is called.
  explicit reachable_states(Held p, cost_limit max_cost = {})
      : problem_(std::move(p)), max_cost_(max_cost.at_most<cost>()) {
    detail::require(!detail::is_nan(max_cost.value()), "the greatest cost must be a number");
  }

  /// Adds states until all are there. After a limit, calling it again goes on.
  template <observer_of<problem_type> Observer = no_observer>
  lodestar::status explore(const limits& run_limits = {}, Observer&& observer = {}) {
    detail::require_unedited(problem(), fingerprint_);
    const view steps{&problem()};
    const any_observer<problem_type>& watcher = as_any_observer<problem_type>(observer);
    budget_.begin_run(run_limits, &watcher.on_progress);
    search_.resume(steps, budget_, watcher);
    if (!std::exchange(has_begun_, true)) search_.start();
    status_ = add_states();
    detail::require_unedited(problem(), fingerprint_);
    budget_.record_bytes(search_.bytes());
    stats_ = budget_.snapshot();
    return status_;
  }

  /// `exhausted` if no other state can be reached, `cutoff` if others cost too much, or else what
  /// cut the exploration short. The distances that are there are right in every case.
  lodestar::status status() const { return status_; }
  const statistics& stats() const { return stats_; }

  std::size_t size() const { return order_.size(); }
  iterator begin() const { return {this, 0}; }
  iterator end() const { return {this, size()}; }

  value_type operator[](std::size_t at) const {
    return {search_.nodes().state(order_[at]), search_.nodes().g(order_[at])};
  }

  /// Where `s` comes in the order, if it is there.
  std::optional<std::size_t> index_of(const state_type& s) const {
    const node_id id = has_begun_ ? search_.find({&problem()}, s) : no_node;
    if (id >= places_.size() || places_[id] == no_node) return std::nullopt;
    return places_[id];
  }

  bool contains(const state_type& s) const { return index_of(s).has_value(); }

  std::optional<cost> distance(const state_type& s) const {
    const std::optional<std::size_t> at = index_of(s);
    return at ? std::optional((*this)[*at].distance) : std::nullopt;
  }

  /// From a start to `s`; empty if `s` is not there.
  std::vector<state_type> path_to(const state_type& s) const {
    const std::optional<std::size_t> at = index_of(s);
    return at ? search_.path_to(order_[*at]) : std::vector<state_type>{};
  }

 private:
  const problem_type& problem() const { return problem_; }

  LODESTAR_SCALAR_LOOP lodestar::status add_states() {
    share_memory();
    while (const auto node = search_.take()) {  // the nearest open node
      if (node->g > max_cost_) return status::cutoff;
      if (order_.empty() || order_.back() != node->id) {  // after a limit it is taken again
        places_.extend(std::size_t{node->id} + 1, no_node);
        places_[node->id] = static_cast<node_id>(order_.size());
        order_.push_back(node->id);
      }
      share_memory();
      search_.expand(*node);
    }
    return search_.why() == status::no_solution ? status::exhausted : search_.why();
  }

  void share_memory() {
    budget_.share_memory(order_.bytes(1) + places_.bytes_at(search_.nodes().size()));
  }

  Held problem_;
  std::uint64_t fingerprint_ = fingerprint_of(problem());
  std::optional<cost> max_cost_;  // none if even 0 is too much
  graph_search<view, at<>, automatic, Closed> search_{at<>{}};
  detail::buffer<node_id> order_;
  detail::buffer<node_id> places_;  // of each node in `order_`
  budget budget_;
  statistics stats_;
  lodestar::status status_ = status::expansion_limit;
  bool has_begun_ = false;
};

/// Every state that costs at most `max_cost` to reach.
template <closed_list Closed = automatic, detail::holds_problem Held,
          observer_of<detail::held_problem_t<Held>> Observer = no_observer>
reachable_states<Held, Closed> reachable(Held p, cost_limit max_cost = {},
                                         const limits& run_limits = {}, Observer&& observer = {}) {
  reachable_states<Held, Closed> states(std::move(p), max_cost);
  states.explore(run_limits, observer);
  return states;
}

}  // namespace lodestar
