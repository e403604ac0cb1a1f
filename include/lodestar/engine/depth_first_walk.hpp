#pragma once

#include <lodestar/core/search_context.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/depth_first/move_filter.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/state/state_buffer.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {

/// Where a depth-first pass turns back. `admits(g, h)` says whether a successor is within the
/// bound, and may note it if not. `is_leaf(depth)` is true where nodes are sure not to be expanded.
template <class Bound, class P>
concept walk_bound = std::copyable<Bound> && requires(Bound& bound) {
  { Bound::informed } -> std::convertible_to<bool>;
  { bound.admits(cost_t<P>{}, heuristic_t<P>{}) } -> std::same_as<bool>;
  { bound.is_leaf(std::size_t{}) } -> std::same_as<bool>;
};

/// The engine of every algorithm that stores only its path, one depth-first pass at a time. Open
/// nodes wait on a stack, so the last successor given is taken first and nothing recurses.
template <problem P, detail::move_pruning Moves = detail::every_move>
class depth_first_walk {
  using state_type = state_t<P>;
  using cost = cost_t<P>;

 public:
  /// Where a node is in the tree. The state of the one just taken is `path().back().state`.
  struct node {
    cost g;
    heuristic_t<P> h;
    std::uint32_t depth;
    std::uint32_t row;  ///< in the move filter
  };

  struct open_node {
    state_type state;
    node at;
  };

  /// The newest open node that closes no cycle, now the end of the path. It is given again until it
  /// has been expanded or skipped. If there is none, or a limit has been reached, see `why()`.
  LODESTAR_HOT std::optional<node> take() {
    if (has_current_ | expander_.is_halted()) [[unlikely]] {
      return expander_.is_halted() ? std::nullopt : std::optional(current());
    }
    while (!open_.empty()) {
      const node next = open_.back().at;
      if (!step_to(next)) continue;
      has_current_ = true;
      row_ = next.row;
      return next;
    }
    return {};
  }

  /// Opens the successors of the node just taken that are within `bound`, and returns them.
  template <walk_bound<P> Bound>
  LODESTAR_HOT std::span<open_node> expand(const node& taken, Bound& bound) {
    if (!make_room(taken.depth)) [[unlikely]] {
      return {};
    }
    const std::size_t older = open_.size();
    const std::uint32_t depth = taken.depth + 1;
    const Moves moves = moves_;  // a copy stays in registers
    const auto add = [&](detail::reference_to<state_type> auto&& next,
                         const successor<P>& how) LODESTAR_HOT_LAMBDA {
      const std::uint32_t row = moves.after(taken.row, how.position);
      if (moves.skips(row)) return;
      const heuristic_t<P> h = how.h(next);
      const bool is_within = (!Bound::informed || expander_.leads_on(h)) && bound.admits(how.g, h);
      // A leaf matters only as a goal, or as the lowest so far.
      if (bound.is_leaf(depth) && !how.problem->is_goal(next) && !path_.is_new_low(h)) return;
      open_.push_back_if(is_within, std::forward<decltype(next)>(next), node{how.g, h, depth, row});
    };
    const detail::local<state_type> from = path_.back().state;
    const detail::local<state_type> parent = path_[taken.depth - (taken.depth != 0)].state;
    const auto held = [this](std::size_t more) { return path_.bytes() + open_.bytes(more); };
    if (!expander_.expand({from, taken.g, taken.h, &parent, prunes<Bound>(taken)}, held, add)) {
      open_.truncate(older);
      return {};
    }
    has_current_ = false;
    if (expander_.tells_outcomes()) [[unlikely]] {
      tell_outcomes(bound);
    }
    return {open_.begin() + older, open_.end()};
  }

  /// Leaves the node just taken unexpanded.
  void skip() {
    has_current_ = false;
    expander_.abandon();
  }

  /// Why `take` gave nothing: a limit or `invalid_cost`; or, with no open node left, `no_solution`
  /// or `cost_overflow`.
  status why() const { return expander_.why(); }
  bool has_current() const { return has_current_; }
  bool is_halted() const { return expander_.is_halted(); }

  /// Begins a run.
  void resume(search_context<P>& context) { expander_.resume(context); }
  void resume(const P& p, budget& effort, const any_observer<P>& observer) {
    expander_.resume(p, effort, observer);
  }

  /// Begins a search.
  void clear() {
    path_.clear();
    expander_.clear();
    begin_pass();
  }

  /// Begins a pass, with no open node yet. Only where moves follow patterns may it do without
  /// the check on cycles, which takes a quarter of the time there.
  void begin_pass(Moves moves = {}, bool checks_cycles = true) {
    open_.clear();
    path_.truncate(0);
    moves_ = moves;
    checks_cycles_ = checks_cycles;
    skip();
  }

  template <walk_bound<P> Bound>
  void add_root(const state_type& s, cost g, Bound& bound) {
    const P& p = expander_.problem();
    const heuristic_t<P> h = heuristic_of(p, s);
    if ((Bound::informed && !expander_.leads_on(h)) || !bound.admits(g, h)) return;
    open_.push_back(s, node{g, h, 0, moves_.first_row(p, s)});
  }

  /// Opens each start, the first on top.
  void add_starts(walk_bound<P> auto& bound) {
    for_each_start(expander_.problem(), [&](const state_type& s) { add_root(s, cost{}, bound); });
    std::reverse(open_.begin(), open_.end());
  }

  /// After a solution: drops the open nodes beyond a tighter bound. The goal is skipped too, unless
  /// steps from it may gain.
  void tighten(walk_bound<P> auto& bound) {
    if (!has_rewards<P>) skip();
    const auto is_beyond = [&](const open_node& n) { return !bound.admits(n.at.g, n.at.h); };
    const open_node* const end = std::remove_if(open_.begin(), open_.end(), is_beyond);
    open_.truncate(static_cast<std::size_t>(end - open_.begin()));
  }

  /// Makes the node just taken open again, to be tested and expanded later.
  void put_back() {
    if (std::exchange(has_current_, false)) open_.push_back(state(), current());
  }

  /// Lets `helper` walk the next `count` open nodes and all below them, in this walk's stead.
  void hand_over(const P& p, std::size_t count, depth_first_walk& helper) {
    helper.begin_pass(moves_, checks_cycles_);
    for (std::size_t at = 0; at < path_.size(); ++at) {
      helper.extend_path(p, state_type(path_[at].state), path_[at].g, path_[at].h);
    }
    helper.expander_ = expander_;
    helper.row_ = row_;
    helper.has_current_ = has_current_;
    skip();
    const std::size_t kept = open_.size() - count;
    for (std::size_t at = kept; at < open_.size(); ++at)
      helper.open_.push_back(std::move(open_[at]));
    open_.truncate(kept);
  }

  /// The least g + h of the nodes that this pass has yet to expand.
  cost least_open() const {
    cost least =
        has_current_ ? detail::least_through<P>(current().g, current().h) : unbounded<cost>;
    for (const open_node& n : open_)
      least = (std::min)(least, detail::least_through<P>(n.at.g, n.at.h));
    return least;
  }

  bool checks_cycles() const { return !has_move_patterns<P> || checks_cycles_; }
  std::size_t open_count() const { return open_.size(); }
  const trail<P>& path() const { return path_; }
  const state_type& state() const { return path_.back().state; }

  std::vector<state_type> partial(search_context<P>& context) const {
    return path_.way_to_lowest(context.effort());
  }

  std::size_t bytes() const { return path_.bytes() + open_.bytes(); }

 private:
  static constexpr bool filters_moves = !std::same_as<Moves, detail::every_move>;

  /// Each kind of pruning counts on the paths that the other may drop, so only one is used.
  template <walk_bound<P> Bound>
  static bool prunes(const node& taken) {
    return Bound::informed && !filters_moves && taken.depth != 0;
  }

  node current() const {
    return {path_.back().g, path_.back().h, static_cast<std::uint32_t>(path_.size() - 1), row_};
  }

  /// Moves the top open node to the path, unless it closes a cycle.
  LODESTAR_HOT bool step_to(const node& next) {
    state_type s = std::move(open_.back().state);
    open_.pop_back();
    path_.truncate(next.depth);
    if (!extend_path(expander_.problem(), std::move(s), next.g, next.h)) return false;
    if (path_.is_new_low(next.h)) [[unlikely]] {
      path_.mark_lowest();
    }
    return true;
  }

  LODESTAR_HOT bool extend_path(const P& p, state_type&& s, cost g, heuristic_t<P> h) {
    if (checks_cycles()) return path_.push_new(p, std::move(s), g, h) == trail<P>::absent;
    path_.push(std::move(s), g, h);
    return true;
  }

  /// Memory grows only with depth, each level adding about as many open nodes as those before.
  LODESTAR_HOT bool make_room(std::uint32_t depth) {
    const auto held = [this](std::size_t levels) {
      if (levels != 0) levels = std::max<std::size_t>(levels, 16);
      const std::size_t each = open_.size() / path_.size() + 4;
      return detail::saturating_add(path_.bytes(levels), open_.bytes(levels * each));
    };
    return expander_.make_room(depth, 1, held);
  }

  template <walk_bound<P> Bound>
  LODESTAR_COLD void tell_outcomes(Bound bound) {
    const auto outcome_of = [&](const state_type& next, const successor<P>& how) {
      if (moves_.skips(moves_.after(row_, how.position)) ||
          (checks_cycles() && path_.contains(*how.problem, next))) {
        return outcome::duplicate;
      }
      const heuristic_t<P> h = how.h(next);
      const bool is_within = (!Bound::informed || expander_.leads_on(h)) && bound.admits(how.g, h);
      return is_within ? outcome::added : outcome::pruned;
    };
    expander_.tell_outcomes(path_.end_node(prunes<Bound>(current())), outcome_of);
  }

  detail::state_buffer<open_node> open_;
  trail<P> path_;
  expander<P> expander_;
  LODESTAR_MAY_BE_EMPTY Moves moves_{};
  std::uint32_t row_ = 0;  // of the node just taken
  bool has_current_ = false;
  bool checks_cycles_ = true;
};

}  // namespace lodestar
