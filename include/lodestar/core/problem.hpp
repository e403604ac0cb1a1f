#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/promises.hpp>
#include <lodestar/core/reward.hpp>
#include <lodestar/core/yield.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/state/compare.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

// What a problem is, and each thing it may add to go faster.
namespace lodestar {

template <detail::has_state_type P>
using state_t = typename P::state_type;

/// The problem's `cost_type`; `int` where each step costs 1. With rewards, the type of a loss.
template <detail::has_state_type P>
using cost_t = typename detail::cost_of<P>::type;

/// The problem's `action_type`, or `no_action`.
template <detail::has_state_type P>
using action_t = typename detail::action_of<P>::type;

template <class State>
concept search_state = std::copyable<State> && comparable_state<State>;

template <class State>
concept ordered_state = detail::facts_of<State>.has_order;

namespace detail {

template <class Range, class P>
concept range_of_states = requires(Range& states) {
  { *std::begin(states) } -> std::convertible_to<state_t<P>>;
};

template <class P>
concept has_start = requires(const P& p) {
  { p.start() } -> std::convertible_to<state_t<P>>;
};

template <class P>
concept has_starts = requires(const P& p) {
  { p.starts() } -> range_of_states<P>;
} && keeps::its_starts<P>;

template <class P>
concept has_goal_test = requires(const P& p, const state_t<P>& s) {
  { p.is_goal(s) } -> std::convertible_to<bool>;
};

template <class P>
concept has_successors =
    requires(const P& p, const state_t<P>& s, yield_to<P, any_visit> y) { p.successors(s, y); };

template <class T>
concept number = arithmetic<std::remove_cvref_t<T>>;

}  // namespace detail

/// A state, where to start, where to stop, and what follows what. All members are `const`.
template <class P>
concept problem = detail::has_state_type<P> && search_state<state_t<P>> && arithmetic<cost_t<P>> &&
                  (detail::has_start<P> || detail::has_starts<P>) && detail::has_goal_test<P> &&
                  detail::has_successors<P>;

/// `yield` takes a reward, and the best path is the one that gains most. To an engine each reward
/// is a cost of the opposite sign, and the `bound` a heuristic.
template <class P>
concept has_rewards = problem<P> && detail::has_reward_type<P>;

/// `bound(s)` is at least what any path from `s` to a goal gains.
template <class P>
concept has_bound = has_rewards<P> && requires(const P& p, const state_t<P>& s) {
  { p.bound(s) } -> detail::number;
};

/// `yield` takes a cost, or a reward.
template <class P>
concept has_costs = problem<P> && (detail::has_cost_type<P> || has_rewards<P>);

/// `yield` takes an action, and results list them.
template <class P>
concept has_actions = problem<P> && detail::has_action_type<P>;

/// `heuristic(s)` estimates the cost to the nearest goal. Infinity marks a dead end.
template <class P>
concept has_heuristic = problem<P> && (has_bound<P> || requires(const P& p, const state_t<P>& s) {
                          { p.heuristic(s) } -> detail::number;
                        });

/// The problem's heuristic, or 0.
template <problem P>
LODESTAR_HOT auto heuristic_of(const P& p, const state_t<P>& s) {
  if constexpr (has_bound<P>) {
    return detail::loss_of(p.bound(s));
  } else if constexpr (has_heuristic<P>) {
    return +p.heuristic(s);  // promotes `bool` and `char`
  } else {
    return 0;
  }
}

template <problem P>
using heuristic_t = decltype(heuristic_of(std::declval<const P&>(), std::declval<state_t<P>>()));

namespace detail {

/// No path costs less.
template <problem P>
inline constexpr cost_t<P> lowest_cost{};
template <has_rewards P>
inline constexpr cost_t<P> lowest_cost<P> = -unbounded<cost_t<P>>;

/// The least that a solution through a node with this g and h can cost.
template <problem P>
LODESTAR_HOT cost_t<P> least_through(cost_t<P> g, arithmetic auto h) {
  if constexpr (has_rewards<P>) {
    return has_bound<P> ? least_loss(g, h) : lowest_cost<P>;
  } else {
    return least_total(g, h);
  }
}

/// How far a path has come. Of nodes that tie on g + h, the furthest is taken first.
template <problem P>
LODESTAR_HOT cost_t<P> progress(cost_t<P> g) {
  if constexpr (has_rewards<P>) return (std::max)(g, -g);
  return g;
}

/// Sets `sum` to `g + step`, if the step is a proper one and the sum fits.
template <problem P>
LODESTAR_HOT bool take_step(cost_t<P> g, arithmetic auto step, cost_t<P>& sum) {
  if constexpr (has_rewards<P>) {
    return add_loss(g, step, sum);
  } else {
    return add_step(g, step, sum);
  }
}

}  // namespace detail

/// `heuristic(child, parent, parent_h)` equals `heuristic(child)`, and is quicker.
template <class P>
concept has_incremental_heuristic =
    has_heuristic<P> && requires(const P& p, const state_t<P>& s, heuristic_t<P> h) {
      { p.heuristic(s, s, h) } -> detail::number;
    } && detail::keeps::its_increments<P>;

/// The heuristic of a successor, by the quickest way the problem has.
template <problem P>
LODESTAR_HOT heuristic_t<P> heuristic_of(const P& p, const state_t<P>& child,
                                         const state_t<P>& parent, heuristic_t<P> parent_h) {
  if constexpr (has_incremental_heuristic<P>) {
    return static_cast<heuristic_t<P>>(p.heuristic(child, parent, parent_h));
  } else {
    return heuristic_of(p, child);
  }
}

/// `prefetch_heuristic(s)` starts loading what `heuristic(s)` will read from a large table.
template <class P>
concept has_heuristic_prefetch =
    has_heuristic<P> && requires(const P& p, const state_t<P>& s) { p.prefetch_heuristic(s); };

/// `hash(s)` is equal for equal states. It need not be well mixed.
template <class P>
concept has_hash = problem<P> && requires(const P& p, const state_t<P>& s) {
  { +p.hash(s) } -> std::integral;
};

/// `rank(s)` numbers the states, each differently, from 0 to below `rank_count()`.
template <class P>
concept has_rank = problem<P> && requires(const P& p, const state_t<P>& s) {
  { +p.rank(s) } -> std::integral;
  { +p.rank_count() } -> std::integral;
};

/// `solvable()` says, exactly and without searching, whether a goal can be reached.
template <class P>
concept has_solvable = problem<P> && requires(const P& p) {
  { p.solvable() } -> std::convertible_to<bool>;
} && detail::keeps::its_solvable<P>;

/// `fingerprint()` differs when the steps do: it is a hash of them, say. Whatever
/// was worked out from the steps, as a paused search was, can then tell that it is out of date.
template <class P>
concept has_fingerprint = problem<P> && requires(const P& p) {
  { +p.fingerprint() } -> std::integral;
};

/// The problem's fingerprint, or 0.
template <problem P>
std::uint64_t fingerprint_of([[maybe_unused]] const P& p) {
  if constexpr (has_fingerprint<P>) {
    return static_cast<std::uint64_t>(p.fingerprint());
  } else {
    return 0;
  }
}

namespace detail {

template <problem P>
void require_unedited(const P& p, std::uint64_t fingerprint) {
  if (fingerprint_of(p) == fingerprint) return;
  fail(std::logic_error("the problem was edited while it was being searched"));
}

}  // namespace detail

/// `successors(s, parent, yield)` may leave out what need not be reached through `s`, given that
/// `s` was reached from `parent`. Searches that keep the cheapest path to each state use it.
template <class P>
concept has_pruned_successors =
    problem<P> &&
    requires(const P& p, const state_t<P>& s, detail::yield_to<P, detail::any_visit> y) {
      p.successors(s, s, y);
    } && detail::keeps::its_pruning<P>;

/// `prefetch(s)` starts loading what `successors(s, yield)` will read. It is called as `s` is
/// opened.
template <class P>
concept has_prefetch = problem<P> && requires(const P& p, const state_t<P>& s) { p.prefetch(s); };

/// `move_pattern(s)`, below `move_pattern_count()`, is equal for states on which moves act alike,
/// as in permutation puzzles. They have as many successors, of the same patterns in the same order,
/// and two sequences of moves that lead from one of them to the same state do so from all. IDA*
/// then learns which sequences to skip. Each step must cost 1.
template <class P>
concept has_move_patterns =
    problem<P> && !has_costs<P> && requires(const P& p, const state_t<P>& s) {
      { +p.move_pattern(s) } -> std::integral;
      { +p.move_pattern_count() } -> std::integral;
    } && detail::keeps::its_move_patterns<P>;

/// One step passes over several states, and `fill_path(path)` puts those into a path, which may be
/// empty, before the user gets it. Such a problem has no actions.
template <class P>
concept has_long_steps = problem<P> && !has_actions<P> &&
                         requires(const P& p, std::vector<state_t<P>>& path) { p.fill_path(path); };

/// `goals()` lists every goal.
template <class P>
concept has_goals = problem<P> && requires(const P& p) {
  { p.goals() } -> detail::range_of_states<P>;
} && detail::keeps::its_goals<P>;

/// `predecessors(s, yield)` yields each step that leads to `s`.
template <class P>
concept has_predecessors =
    has_goals<P> &&
    requires(const P& p, const state_t<P>& s, detail::yield_to<P, detail::any_visit> y) {
      p.predecessors(s, y);
    } && detail::keeps::its_predecessors<P>;

/// `symmetric()` says whether every step can be taken back at the same cost.
template <class P>
concept has_symmetry = problem<P> && requires(const P& p) {
  { p.symmetric() } -> std::convertible_to<bool>;
} && detail::keeps::its_symmetry<P>;

/// `reverse_heuristic(s)` estimates the cost from the nearest start to `s`.
template <class P>
concept has_reverse_heuristic = problem<P> && requires(const P& p, const state_t<P>& s) {
  { p.reverse_heuristic(s) } -> detail::number;
} && detail::keeps::its_reverse_heuristic<P>;

/// `consistent()` says whether `heuristic` and `reverse_heuristic` both change by at most a step's
/// cost along any step.
template <class P>
concept declares_consistency = problem<P> && detail::keeps::its_consistency<P>;

/// `owner_hash(s)` decides which worker of a parallel search holds `s`. It is equal for equal
/// states, and the more often a successor has its parent's value, the fewer must be sent.
template <class P>
concept has_owner_hash = problem<P> && requires(const P& p, const state_t<P>& s) {
  { +p.owner_hash(s) } -> std::integral;
};

/// Calls `visit(state)` for each start.
template <problem P, std::invocable<const state_t<P>&> Visit>
void for_each_start(const P& p, Visit visit) {
  if constexpr (detail::has_starts<P>) {
    for (const auto& start : p.starts()) visit(static_cast<const state_t<P>&>(start));
  } else {
    visit(static_cast<const state_t<P>&>(p.start()));
  }
}

/// Takes `(next, step, action)`, and returns nothing or whether it wants more.
template <class Visit, class P>
concept step_visitor = std::invocable<Visit&, const state_t<P>&, cost_t<P>, const action_t<P>&>;

/// Calls `visit(next, step, action)` for each successor, whichever form of `yield` the problem
/// uses.
template <problem P, step_visitor<P> Visit>
LODESTAR_HOT void for_each_successor(const P& p, const state_t<P>& s, Visit visit) {
  detail::yield_to<P, Visit> yield(visit);
  p.successors(s, yield);
}

/// The same, less what the problem says need not follow `s` after `parent`, if that is not null.
template <problem P, step_visitor<P> Visit>
LODESTAR_HOT void for_each_successor(const P& p, const state_t<P>& s,
                                     [[maybe_unused]] const state_t<P>* parent, Visit visit) {
  if constexpr (has_pruned_successors<P>) {
    if (parent != nullptr) {
      detail::yield_to<P, Visit> yield(visit);
      return static_cast<void>(p.successors(s, *parent, yield));
    }
  }
  for_each_successor(p, s, visit);
}

/// Calls `visit(previous, step, action)` for each step that leads to `s`.
template <has_predecessors P, step_visitor<P> Visit>
LODESTAR_HOT void for_each_predecessor(const P& p, const state_t<P>& s, Visit visit) {
  detail::yield_to<P, Visit> yield(visit);
  p.predecessors(s, yield);
}

}  // namespace lodestar
