#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/queries/solutions.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// The paths that begin with the first `fixed` states of `base`, and go on to none of `banned`.
template <problem P>
struct detours : problem_view<P> {
  trail<P> base;
  std::vector<state_t<P>> banned;
  std::size_t fixed = 0;

  bool bans(const state_t<P>& s) const {
    return std::ranges::any_of(banned, [&](const state_t<P>& one) { return same_state(one, s); });
  }

  void successors(const state_t<P>& s, successor_sink auto yield) const {
    const bool is_fork = fixed != 0 && same_state(s, base[fixed - 1].state);
    for_each_successor(*this->whole, s,
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how) {
                         const bool loops = fixed != 0 && base.find(*this->whole, next) < fixed;
                         return loops || (is_fork && bans(next)) || yield(next, step, how);
                       });
  }

  /// Leaving steps out does not spoil the incremental heuristic.
  heuristic_t<P> heuristic(const state_t<P>& s) const { return heuristic_of(*this->whole, s); }
  heuristic_t<P> heuristic(const state_t<P>& child, const state_t<P>& parent,
                           heuristic_t<P> parent_h) const
    requires has_incremental_heuristic<P>
  {
    return heuristic_of(*this->whole, child, parent, parent_h);
  }
};

/// Splits the paths not yet returned into branches, by where they first leave a returned one, so
/// that no path is in two. Branches queue by a lower bound, and only the first is searched, by A*.
template <problem P, open_list Open, closed_list Closed>
class yen_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this problem's steps jump over states, so it hides some paths.");

  using state = state_t<P>;
  using cost = cost_t<P>;
  using graph = graph_search<detours<P>, astar<>, Open, Closed>;

 public:
  explicit yen_search(const auto& /*algorithm*/) {}

  void start(search_context<P>& /*context*/) {
    returned_.clear();
    queue_.assign(1, branch{});
    active_.reset();
    loaded_ = none;
    stored_bytes_ = 0;
    has_overflowed_ = false;
  }

  status run(search_context<P>& context) {
    view_.whole = &context.problem();
    search_.resume(view_, context);
    context.effort().share_memory(own_bytes());
    for (;;) {
      if (!active_) {
        if (queue_.empty()) return has_overflowed_ ? status::cost_overflow : status::no_solution;
        activate_first(context.problem());
        if (!active_->rest.empty()) return accept(context);
        begin_search(context);
      }
      if (const auto node = search_.take()) {
        const std::uint64_t expanded = context.effort().stats().expanded - began_at_;
        if (context.problem().is_goal(node->state)) {
          if (returned_.empty()) first_work_ = expanded;
          record_path(*node);
        } else if (!waits(least_cost<cost>(node->f), expanded)) {
          search_.expand(*node);
        }
      } else if (is_halt(search_.why())) {
        return search_.why();
      } else {
        has_overflowed_ = has_overflowed_ || search_.why() == status::cost_overflow;
        active_.reset();
      }
    }
  }

  std::vector<state> partial(search_context<P>& context) {
    return returned_.empty() ? search_.partial(context) : std::vector<state>{};
  }

  std::size_t bytes() const { return own_bytes() + search_.bytes(); }

 private:
  static constexpr std::size_t none = unbounded<std::size_t>;

  struct step {
    state at;
    cost g;
  };

  /// A returned path, and the branch in which it was the cheapest.
  struct returned_path {
    std::vector<step> steps;
    std::size_t fixed;
    std::vector<state> banned;
  };

  /// The paths that leave returned path `base` after `fixed` states.
  struct branch {
    cost bound{};
    std::size_t base = none;
    std::size_t fixed = 0;
    std::uint64_t wasted = 0;  // expansions in its last unfinished search
    std::vector<step> rest{};  // its cheapest path after those states, once found

    /// Later in the queue. Of equals, a solved branch goes first, then the one nearest its goal.
    bool operator<(const branch& other) const {
      return std::tuple(other.bound, other.rest.empty(), base, fixed) <
             std::tuple(bound, rest.empty(), other.base, other.fixed);
    }
  };

  void activate_first(const P& p) {
    std::pop_heap(queue_.begin(), queue_.end());
    active_ = std::move(queue_.back());
    queue_.pop_back();
    view_.fixed = active_->fixed;
    view_.banned.clear();
    if (active_->base == none) return;
    const returned_path& base = returned_[active_->base];
    if (active_->fixed == base.fixed) view_.banned = base.banned;
    view_.banned.push_back(base.steps[active_->fixed].at);
    if (std::exchange(loaded_, active_->base) == active_->base) return;
    view_.base.clear();
    for (const step& on : base.steps) view_.base.push_new(p, on.at, on.g, {});
  }

  void begin_search(search_context<P>& context) {
    if (!returned_.empty()) context.restart();
    search_.clear();
    if (view_.fixed != 0) {
      search_.add_start(view_.base[view_.fixed - 1].state, view_.base[view_.fixed - 1].g);
    } else {
      for_each_start(context.problem(), [&](const state& s) {
        if (!view_.bans(s)) search_.add_start(s);
      });
    }
    context.effort().share_memory(own_bytes());
    began_at_ = context.effort().stats().expanded;
  }

  /// A branch that is no longer first is put back if it has hardly begun, or has run very long: it
  /// may hold no path at all, and have a whole state space to find that out in.
  bool waits(cost least, std::uint64_t expanded) {
    active_->bound = (std::max)(active_->bound, least);
    const bool may_wait = (expanded == 1 && active_->wasted == 0) ||
                          expanded > 4 * (std::max)(active_->wasted, first_work_);
    if (!may_wait || queue_.empty() || !cheaper(queue_.front().bound, active_->bound)) return false;
    active_->wasted = expanded;
    requeue();
    return true;
  }

  void record_path(const typename graph::taken_node& goal) {
    active_->bound = goal.g;
    const auto& nodes = search_.nodes();
    for (node_id id = goal.id; id != no_node; id = nodes.parent(id)) {
      active_->rest.push_back({nodes.state(id), nodes.g(id)});
    }
    if (active_->fixed != 0) active_->rest.pop_back();  // the fork is one of the fixed states
    for (const step& on : active_->rest) count_stored(on.at);
    requeue();
  }

  void requeue() {
    enqueue(std::move(*active_));
    active_.reset();
  }

  void enqueue(branch waiting) {
    queue_.push_back(std::move(waiting));
    std::push_heap(queue_.begin(), queue_.end());
  }

  /// Takes the active branch's path, and splits what is left of that branch.
  status accept(search_context<P>& context) {
    returned_path path{{}, active_->fixed, view_.banned};
    for (std::size_t at = 0; at < path.fixed; ++at) {
      path.steps.push_back({view_.base[at].state, view_.base[at].g});
      count_stored(view_.base[at].state);
    }
    for (const state& s : path.banned) count_stored(s);
    path.steps.insert(path.steps.end(), active_->rest.rbegin(), active_->rest.rend());
    for (std::size_t fixed = path.fixed; fixed < path.steps.size(); ++fixed) {
      enqueue({active_->bound, returned_.size(), fixed});
    }
    std::vector<state> states;
    states.reserve(path.steps.size());
    for (const step& taken : path.steps) states.push_back(taken.at);
    returned_.push_back(std::move(path));
    context.prove(active_->bound);
    context.offer(std::move(states));
    active_.reset();
    return status::solved;
  }

  void count_stored(const state& s) { stored_bytes_ += sizeof(step) + heap_bytes_of(s); }

  /// Of all but the A* search.
  std::size_t own_bytes() const {
    return stored_bytes_ + queue_.capacity() * sizeof(branch) +
           returned_.capacity() * sizeof(returned_path) + view_.base.bytes();
  }

  detours<P> view_;  // its base is returned path number `loaded_`
  graph search_{astar<>{}};
  std::vector<returned_path> returned_;
  std::vector<branch> queue_;  // a heap
  std::optional<branch> active_;
  std::size_t loaded_ = none;
  std::size_t stored_bytes_ = 0;
  std::uint64_t began_at_ = 0;  // the expansions before the active branch
  std::uint64_t first_work_ = 0;
  bool has_overflowed_ = false;
};

}  // namespace detail

/// Yen's algorithm: each run of a searcher returns the cheapest path not yet returned.
///
/// A path repeats no state, and ends at the first goal it meets. Paths differ in their states, so
/// of parallel steps only the cheapest counts. The order is right if h never overestimates. Each
/// path costs at most one A* search for each of its states.
template <open_list Open = automatic, closed_list Closed = automatic>
struct loopless_paths {
  template <problem P>
  using engine = detail::yen_search<P, Open, Closed>;
};

/// Paths, cheapest first, and why there are no more.
template <problem P>
struct path_list {
  std::vector<result<P>> paths;
  /// `solved` with all that were asked for, `exhausted` or `no_solution` if there are no more, or
  /// else what cut the list short.
  lodestar::status status = lodestar::status::solved;
  statistics stats;

  auto begin() const { return paths.begin(); }
  auto end() const { return paths.end(); }
  bool empty() const { return paths.empty(); }
  std::size_t size() const { return paths.size(); }
  const result<P>& operator[](std::size_t at) const { return paths[at]; }
};

/// The `k` cheapest `loopless_paths`, within limits on the whole query.
template <checked_problem P>
path_list<P> k_shortest_paths(const P& p, std::size_t k, const limits& in_all = {}) {
  path_list<P> list;
  if (k == 0) return list;
  solutions every(std::cref(p), loopless_paths{}, in_all);
  for (const result<P>& found : every) {
    list.paths.push_back(found);
    if (list.size() == k) break;
  }
  list.status = every.status();
  list.stats = every.stats();
  return list;
}

}  // namespace lodestar
