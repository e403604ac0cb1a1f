#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/sort_stably.hpp>
#include <lodestar/engine/depth_first/bounds.hpp>
#include <lodestar/engine/shared/expansion_watch.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar {

/// Why a depth-first walk has stopped.
enum class walk_stop : std::uint8_t {
  goal,       ///< the path ends in a goal; walking on expands it
  finished,   ///< nothing within the bound is left, or a cost was invalid
  impatient,  ///< the expansions allowed for this pass are used up
  limit,      ///< the budget says why
};

/// The loop of every algorithm that stores only its path: one depth-first pass within a bound.
/// Successors wait on a stack, so the last one given is taken first and nothing recurses.
template <problem P, walk_bound<P> Bound>
class depth_first_walk {
 public:
  using state = state_t<P>;
  using cost = cost_t<P>;
  using heuristic = heuristic_t<P>;

  /// Begins a search.
  void clear() {
    path_.clear();
    met_ = {};
    checked_depth_ = 0;
    watch_ = {};
    begin_pass(Bound{}, true);
  }

  /// Begins a pass, with no roots yet. Without `check_cycles` it avoids only the step back and
  /// cycles that cost nothing, which is enough when a goal is known to exist and the bound is
  /// tight.
  void begin_pass(const Bound& bound, bool check_cycles) {
    waiting_.clear();
    path_.truncate(0);
    bound_ = bound;
    checks_cycles_ = check_cycles;
    watch_.abandon();
    is_paused_ = false;
  }

  void add_root(const P& p, const state& s, cost g) {
    const heuristic h = heuristic_of(p, s);
    if (Bound::informed && !met_.leads_on(h)) return;
    if (!bound_.admits(g, h)) return;
    std::uint32_t row = 0;
    if constexpr (filters_moves) {
      row = bound_.moves.first_row(static_cast<std::size_t>(p.move_pattern(s)));
    }
    waiting_.push_back(s, place{g, h, 0, row});
  }

  /// Adds each start, the first on top.
  void add_starts(const P& p) {
    for_each_start(p, [&](const state& s) { add_root(p, s, cost{}); });
    std::reverse(waiting_.begin(), waiting_.end());
  }

  /// Walks on, until the budget has counted `patience` expansions at most.
  template <observer_of<P> Observer>
  LODESTAR_SCALAR_LOOP walk_stop advance(const P& p, budget& effort, Observer& observer,
                                         std::uint64_t patience = unbounded<std::uint64_t>) {
    if (effort.caps_memory()) checked_depth_ = 0;
    for (bool resumes = std::exchange(is_paused_, false);; resumes = false) {
      if (met_.invalid || (!resumes && waiting_.empty())) return walk_stop::finished;
      const place here = resumes ? paused_at_ : waiting_.back().at;
      if (!resumes && !step_to_next(p, here)) continue;
      const detail::local<state> s = path_.back().state_at;
      if (!resumes && p.is_goal(s)) return pause(here, walk_stop::goal);
      if (!bound_.expands(p, path_)) continue;
      if (effort.stats().expanded >= patience) return pause(here, walk_stop::impatient);
      if (!make_room(effort, here.depth) || !effort.spend()) return pause(here, walk_stop::limit);
      if (!expand(p, s, here, effort, observer)) return pause(here, walk_stop::limit);
    }
  }

  /// After `walk_stop::goal`: walk on without expanding the goal, and within a tighter cost.
  void tighten(cost limit) {
    is_paused_ = false;
    watch_.abandon();
    bound_.limit = limit;
    const auto is_beyond = [&](const node& n) { return !bound_.admits(n.at.g, n.at.h); };
    const node* const end = std::remove_if(waiting_.begin(), waiting_.end(), is_beyond);
    waiting_.truncate(static_cast<std::size_t>(end - waiting_.begin()));
  }

  /// Makes the node at which the walk has stopped wait again, to be tested and expanded later.
  void put_back() {
    if (!std::exchange(is_paused_, false)) return;
    waiting_.push_back(path_.back().state_at, paused_at_);
  }

  /// Lets `helper` walk the next `count` waiting nodes and all below them, in this walk's stead.
  void hand_over(const P& p, std::size_t count, depth_first_walk& helper) {
    helper.begin_pass(bound_, checks_cycles_);
    for (std::size_t at = 0; at < path_.size(); ++at) {
      const auto& on = path_[at];
      if (checks_cycles()) {
        helper.path_.push_new(p, on.state_at, on.g, on.h);
      } else {
        helper.path_.push(on.state_at, on.g, on.h);
      }
    }
    helper.paused_at_ = paused_at_;
    helper.watch_ = watch_;
    watch_.abandon();
    helper.is_paused_ = std::exchange(is_paused_, false);
    const std::size_t kept = waiting_.size() - count;
    for (std::size_t at = kept; at < waiting_.size(); ++at) {
      helper.waiting_.push_back(std::move(waiting_[at]));
    }
    waiting_.truncate(kept);
  }

  std::size_t waiting() const { return waiting_.size(); }

  /// The least g + h of the nodes that this pass has yet to expand.
  cost least_waiting() const {
    cost least = is_paused_ ? Bound::f(path_.back().g, path_.back().h) : unbounded<cost>;
    for (const node& n : waiting_) least = (std::min)(least, Bound::f(n.at.g, n.at.h));
    return least;
  }

  const trail<P>& path() const { return path_; }
  const Bound& bound() const { return bound_; }
  findings& met() { return met_; }
  std::size_t bytes() const { return path_.bytes(0) + waiting_.bytes(); }

 private:
  struct place {
    cost g;
    heuristic h;
    std::uint32_t depth;
    std::uint32_t row;  // in the move filter
  };

  struct node {
    state state_of;
    place at;

    std::size_t heap_bytes() const
      requires detail::owns_memory<state>
    {
      return state_of.heap_bytes();
    }
  };

  static constexpr bool filters_moves = has_move_patterns<P> && Bound::informed;

  /// Known when compiling, for most problems.
  bool checks_cycles() const { return !has_solvable<P> || checks_cycles_; }

  LODESTAR_HOT walk_stop pause(const place& here, walk_stop why) {
    paused_at_ = here;
    is_paused_ = true;
    return why;
  }

  /// Makes the top waiting node the end of the path, unless it closes a cycle.
  LODESTAR_HOT bool step_to_next(const P& p, const place& next) {
    state s = std::move(waiting_.back().state_of);
    waiting_.pop_back();
    path_.truncate(next.depth);
    if (checks_cycles()) {
      if (path_.push_new(p, std::move(s), next.g, next.h) != trail<P>::absent) return false;
    } else {
      if (has_costs<P> && closes_free_cycle(s, next.g)) return false;
      path_.push(std::move(s), next.g, next.h);
    }
    if (path_.is_new_low(next.h)) [[unlikely]] {
      path_.mark_lowest();
    }
    return true;
  }

  bool closes_free_cycle(const state& s, cost g) const {
    for (std::size_t end = path_.size(); end != 0 && path_[end - 1].g == g; --end) {
      if (path_[end - 1].state_at == s) return true;
    }
    return false;
  }

  /// Returns false, with nothing added, if a limit ends the expansion.
  template <observer_of<P> Observer>
  LODESTAR_HOT bool expand(const P& p, const state& from, const place& here, budget& effort,
                           Observer& observer) {
    const detail::local<state> came_from = path_[here.depth - (here.depth != 0)].state_at;
    const cost g = here.g;
    const std::uint32_t depth = here.depth + 1;
    if (!watch_.is_repeat()) notify::expand(observer, p, from, g);

    const std::size_t siblings = waiting_.size();
    std::uint32_t generated = 0;
    Bound bound = bound_;  // a copy stays in registers
    const auto bear = [&](detail::reference_to<state> auto&& next, arithmetic auto step,
                          const action_t<P>& /*action*/) LODESTAR_HOT_LAMBDA {
      cost next_g{};
      const auto held = [this](std::size_t more) { return path_.bytes(0) + waiting_.bytes(more); };
      if (!watch_.allows(generated, effort, held)) [[unlikely]] {
        return false;
      }
      if (!met_.take_step(g, step, next_g)) return !met_.invalid;
      std::uint32_t next_row = 0;
      if constexpr (filters_moves) next_row = bound.moves.after(here.row, generated);
      const bool is_news = observes_generate<Observer, P> && !watch_.is_repeat(generated);
      ++generated;
      if (next_row == move_filter::redundant || next == came_from) {
        if (is_news) notify::generate(observer, p, from, g, next, next_g, outcome::duplicate);
        return true;
      }
      const heuristic next_h = heuristic_of(p, next, from, here.h);
      const bool within =
          (!Bound::informed || met_.leads_on(next_h)) && bound.admits(next_g, next_h);
      if (is_news) {
        const outcome fate = within ? outcome::added : outcome::pruned;
        notify::generate(observer, p, from, g, next, next_g,
                         is_ancestor(p, next) ? outcome::duplicate : fate);
      }
      // A node that will not be expanded matters only as a goal, or as the lowest so far.
      if (bound.is_settled_at(depth) && !p.is_goal(next) && !path_.is_new_low(next_h)) return true;
      waiting_.push_back_if(within, std::forward<decltype(next)>(next),
                            place{next_g, next_h, depth, next_row});
      return true;
    };
    // Each kind of pruning counts on the paths that the other may drop, so only one is used.
    if (has_pruned_successors<P> && Bound::informed && !filters_moves && here.depth != 0) {
      for_each_successor(p, from, came_from, bear);
    } else {
      for_each_successor(p, from, bear);
    }
    if (!watch_.finish(generated, effort)) [[unlikely]] {
      waiting_.truncate(siblings);
      return false;
    }
    bound_.remember(bound);
    effort.stats().generated += generated;
    if constexpr (Bound::best_first) {
      const auto taken_later = [](const node& a, const node& b) {
        return std::pair(estimate(a.at.g, a.at.h), b.at.g) >
               std::pair(estimate(b.at.g, b.at.h), a.at.g);
      };
      detail::sort_stably(waiting_.begin() + siblings, waiting_.end(), taken_later);
    }
    return true;
  }

  /// Whether `s` is an ancestor that this pass would notice.
  bool is_ancestor(const P& p, const state& s) const {
    return checks_cycles() && path_.contains(p, s);
  }

  /// Memory grows only with depth, so the budget is asked each time the path gets somewhat deeper.
  LODESTAR_HOT bool make_room(budget& effort, std::uint32_t depth) {
    return depth < checked_depth_ || ask_for_room(effort, depth);
  }

  LODESTAR_COLD bool ask_for_room(budget& effort, std::uint32_t depth) {
    constexpr std::uint32_t ahead = 16;
    const std::size_t successors = ahead * (waiting_.size() / (depth + 1) + 4);
    if (depth > trail<P>::absent / 2) return effort.refuse(status::memory_limit);
    if (!effort.allows(bytes(), path_.bytes(ahead) + waiting_.bytes(successors))) return false;
    checked_depth_ = depth + (depth < ahead && effort.caps_memory()
                                  ? 1
                                  : static_cast<std::uint32_t>(effort.stride_for<state>(ahead)));
    return true;
  }

  detail::buffer<node> waiting_;
  trail<P> path_;
  Bound bound_;
  findings met_;
  detail::expansion_watch<P> watch_;
  place paused_at_{};
  std::uint32_t checked_depth_ = 0;
  bool checks_cycles_ = true;
  bool is_paused_ = false;
};

}  // namespace lodestar
