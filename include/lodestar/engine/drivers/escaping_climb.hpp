#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/engine/drivers/graph_stepper.hpp>
#include <lodestar/engine/drivers/node_relay.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/open/frontiers.hpp>

#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// Breadth-first, and within each depth the lowest h first: a beam that drops nothing.
struct depth_then_h {
  static constexpr std::size_t width = unbounded<std::size_t>;
  static constexpr graph_rules rules{.heuristic = heuristic_use::required,
                                     .batches_after = graph_rules::never};

  static auto priority(arithmetic auto /*g*/, arithmetic auto h) { return h; }
};

}  // namespace detail

/// A climb whose every move is an escape: a breadth-first search from the end of the trail to a
/// goal or a lower h. The first escape sets out from all the starts.
template <problem P, closed_list Closed>
class escaping_climb {
  using view = detail::stepped<P>;

 public:
  static constexpr bool trusts_heuristic = false;

  explicit escaping_climb(const detail::without_settings auto& /*algorithm*/) {}

  void start(const P& p) {
    path_.clear();
    returned_.clear();
    way_.clear();
    has_overflowed_ = false;
    sources_ = detail::starts_of(p);
    escape_.start({&p}, sources_);
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    result<P> found;
    found.status = advance(p, effort, observer);
    effort.share_memory(0);
    effort.record_bytes(path_.bytes(0) + escape_.bytes());
    if (found.status == status::solved) {
      found.path = path_.states();
      price_path(p, found);
      notify::solution(observer, p, found, effort);
    } else {
      found.partial = path_.empty() ? escape_.way_to_lowest(effort) : path_.partial(effort);
    }
    return found;
  }

 private:
  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    if (effort.caps_memory()) path_.forget_room();
    while (!has_overflowed_) {
      if (way_.empty() && !find_escape(p, effort, observer)) return when_stuck();
      effort.share_memory(escape_.bytes());
      if (!path_.make_room(effort, way_.size())) return effort.reason();
      has_overflowed_ = !follow_escape(p);
      if (has_overflowed_) break;

      const state_t<P>& here = path_.back().state_at;
      sources_.assign(1, here);
      escape_.start({&p}, sources_);
      if (p.is_goal(here) && returned_.add(p, here)) return status::solved;
      notify::restart(observer, p);
    }
    return status::cost_overflow;
  }

  /// Searches until it meets a new goal or a lower h, and notes the way there, backward.
  template <observer_of<P> Observer>
  bool find_escape(const P& p, budget& effort, Observer& observer) {
    const auto describe = [&](const state_t<P>& s, cost_t<P> g) {
      return notify::view(p, s, detail::saturating_add(paid(), g));
    };
    const auto is_new_goal = [&](const state_t<P>& s) {
      return p.is_goal(s) && !returned_.contains(p, s);
    };
    effort.share_memory(path_.bytes(0));
    do {
      const bool is_source = !escape_.has_begun();
      if (!escape_.step({&p}, effort, detail::relay_to<P>(observer, describe))) return false;
      if (is_source) level_ = escape_.key();
    } while (!is_new_goal(escape_.current().state) && !(escape_.key() < level_));
    const auto& nodes = escape_.nodes();
    for (node_id id = escape_.id(); id != no_node; id = nodes[id].parent()) way_.push_back(id);
    return true;
  }

  cost_t<P> paid() const { return path_.empty() ? cost_t<P>{} : path_.back().g; }

  /// Extends the trail along that way, cutting out any loop. False if its cost overflows.
  bool follow_escape(const P& p) {
    for (cost_t<P> before{}; !way_.empty(); way_.pop_back()) {
      const auto& next = escape_.nodes()[way_.back()];
      cost_t<P> g{};
      if (!detail::add_step(paid(), next.g - std::exchange(before, next.g), g)) return false;
      const auto depth = path_.push_new(p, next.state, g, {});
      if (depth != trail<P>::absent) path_.truncate(std::size_t{depth} + 1);
    }
    return true;
  }

  /// Only the first escape, which committed to nothing, can prove that there is no solution.
  status when_stuck() const {
    if (escape_.why() != status::no_solution || path_.empty()) return escape_.why();
    return returned_.empty() ? status::local_optimum : status::exhausted;
  }

  detail::graph_stepper<view, detail::depth_then_h, beam_frontier, Closed> escape_;
  trail<P> path_;
  returned_goals<P> returned_;
  std::vector<state_t<P>> sources_;
  std::vector<node_id> way_;
  heuristic_t<P> level_{};  // the h to get below
  bool has_overflowed_ = false;
};

}  // namespace lodestar
