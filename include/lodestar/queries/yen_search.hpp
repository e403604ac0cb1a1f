#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/engine/drivers/graph_stepper.hpp>
#include <lodestar/engine/drivers/node_relay.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// The paths that begin with the first `fixed` states of `base`, and go on to none of `banned`.
template <problem P>
struct detour {
  const trail<P>* base;
  const std::vector<state_t<P>>* banned;
  std::size_t fixed;

  bool bans(const state_t<P>& s) const {
    return std::find(banned->begin(), banned->end(), s) != banned->end();
  }

  void operator()(const P& p, const state_t<P>& s, successor_sink auto yield) const {
    const bool is_fork = fixed != 0 && s == (*base)[fixed - 1].state_at;
    for_each_successor(p, s,
                       [&](const state_t<P>& next, arithmetic auto step, const action_t<P>& how) {
                         const bool loops = fixed != 0 && base->find(p, next) < fixed;
                         return loops || (is_fork && bans(next)) || yield(next, step, how);
                       });
  }
};

}  // namespace detail

/// Splits the paths not yet returned into branches, by where they first leave a returned one, so
/// that no path is in two. Branches queue by a lower bound, and only the first is searched, by A*.
template <problem P, open_list Open, closed_list Closed>
class yen_search {
  static_assert(!has_long_steps<P>,
                "lodestar: this problem's steps jump over states, so it hides some paths.");

  using state = state_t<P>;
  using cost = cost_t<P>;
  using view = detail::stepped<P, detail::detour<P>>;

 public:
  explicit yen_search(const detail::without_settings auto& /*algorithm*/) {}

  void start(const P& /*p*/) {
    returned_.clear();
    queue_.assign(1, branch{});
    active_.reset();
    loaded_ = none;
    stored_steps_ = 0;
    has_overflowed_ = false;
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    found.status = advance(p, effort, observer);
    effort.record_bytes(search_.bytes());
    if (!returned_.empty()) found.lower_bound = returned_.front().steps.back().g;
    if (found.status == status::solved) {
      for (const step& taken : returned_.back().steps) found.path.push_back(taken.state_at);
      price_path(p, found);
      notify::solution(observer, p, found, effort);
    } else if (returned_.empty()) {
      found.partial = search_.way_to_lowest(effort);
    }
    return found;
  }

 private:
  static constexpr std::size_t none = unbounded<std::size_t>;

  struct step {
    state state_at;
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

  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    const auto describe = [&](const state& s, cost g) {
      return notify::view(p, s, detail::saturating_add(paid(), g));
    };
    for (;;) {
      if (!active_) {
        if (queue_.empty()) return when_empty();
        activate_first(p);
        if (!active_->rest.empty()) return accept();
        if (!returned_.empty()) notify::restart(observer, p);
        begin_search(p);
      }
      effort.share_memory(bytes());
      if (search_.step(view_of(p), effort, detail::relay_to<P>(observer, describe))) {
        consider_current(p);
      } else if (is_limit(search_.why()) || search_.why() == status::invalid_cost) {
        return search_.why();
      } else {
        has_overflowed_ = has_overflowed_ || search_.overflowed();
        active_.reset();
      }
    }
  }

  status when_empty() const {
    if (!returned_.empty()) return status::exhausted;
    return has_overflowed_ ? status::cost_overflow : status::no_solution;
  }

  view view_of(const P& p) const { return {&p, {&base_, &banned_, active_->fixed}}; }
  cost paid() const { return active_->fixed == 0 ? cost{} : base_[active_->fixed - 1].g; }

  void activate_first(const P& p) {
    std::pop_heap(queue_.begin(), queue_.end());
    active_ = std::move(queue_.back());
    queue_.pop_back();
    banned_.clear();
    if (active_->base == none) return;
    const returned_path& base = returned_[active_->base];
    if (active_->fixed == base.fixed) banned_ = base.banned;
    banned_.push_back(base.steps[active_->fixed].state_at);
    if (std::exchange(loaded_, active_->base) == active_->base) return;
    base_.clear();
    for (const step& on : base.steps) base_.push_new(p, on.state_at, on.g, {});
  }

  void begin_search(const P& p) {
    sources_.clear();
    if (active_->fixed != 0) {
      sources_.push_back(base_[active_->fixed - 1].state_at);
    } else {
      for_each_start(p, [&](const state& s) {
        if (!view_of(p).steps.bans(s)) sources_.push_back(s);
      });
    }
    search_.start(view_of(p), sources_);
    expanded_ = 0;
  }

  void consider_current(const P& p) {
    if (p.is_goal(search_.current().state)) return record_path();
    const cost least = detail::saturating_add(paid(), detail::least_cost<cost>(search_.key()));
    active_->bound = (std::max)(active_->bound, least);
    // A branch that is no longer first is put back if it has hardly begun, or has run very long:
    // it may hold no path at all, and have a whole state space to find that out in.
    const bool may_wait = (expanded_ == 1 && active_->wasted == 0) ||
                          expanded_ > 4 * (std::max)(active_->wasted, first_work_);
    if (may_wait && !queue_.empty() && cheaper(queue_.front().bound, active_->bound)) {
      active_->wasted = expanded_;
      requeue();
    }
    ++expanded_;
  }

  void record_path() {
    if (returned_.empty()) first_work_ = expanded_;
    if (!detail::add_step(paid(), search_.current().g, active_->bound)) return active_.reset();
    const auto& nodes = search_.nodes();
    for (node_id id = search_.id(); id != no_node; id = nodes[id].parent()) {
      active_->rest.push_back({nodes[id].state, static_cast<cost>(paid() + nodes[id].g)});
    }
    if (active_->fixed != 0) active_->rest.pop_back();  // the fork is one of the fixed states
    stored_steps_ += active_->rest.size();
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
  status accept() {
    returned_path path{{}, active_->fixed, banned_};
    for (std::size_t at = 0; at < path.fixed; ++at) {
      path.steps.push_back({base_[at].state_at, base_[at].g});
    }
    path.steps.insert(path.steps.end(), active_->rest.rbegin(), active_->rest.rend());
    for (std::size_t fixed = path.fixed; fixed < path.steps.size(); ++fixed) {
      enqueue({active_->bound, returned_.size(), fixed});
    }
    stored_steps_ += path.fixed;
    returned_.push_back(std::move(path));
    active_.reset();
    return status::solved;
  }

  /// Of all but the A* search.
  std::size_t bytes() const {
    return stored_steps_ * sizeof(step) + queue_.capacity() * sizeof(branch) +
           returned_.capacity() * sizeof(returned_path) + base_.bytes(0);
  }

  detail::graph_stepper<view, astar<Open, Closed>, Open, Closed> search_;
  std::vector<returned_path> returned_;
  std::vector<branch> queue_;  // a heap
  std::optional<branch> active_;
  trail<P> base_;  // returned path number `loaded_`
  std::vector<state> banned_;
  std::vector<state> sources_;
  std::size_t loaded_ = none;
  std::size_t stored_steps_ = 0;
  std::uint64_t expanded_ = 0;  // in the active branch
  std::uint64_t first_work_ = 0;
  bool has_overflowed_ = false;
};

}  // namespace lodestar
