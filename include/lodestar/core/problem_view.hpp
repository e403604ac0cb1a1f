#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>

#include <type_traits>
#include <vector>

namespace lodestar::detail {

/// Borrows a problem, for a search from other starts, to other goals or along other steps. So it
/// passes on what the problem says about states, and nothing that it promises about whole paths:
/// `solvable`, pruned successors, move patterns.
///
/// Derive from it to replace a member. As for any derived problem, `promises.hpp` then drops what
/// no longer holds.
template <problem P>
struct problem_view {
  static_assert(!has_rewards<P>, "lodestar: this counts costs, and cannot maximise a reward.");

  using viewed_type = P;
  using state_type = state_t<P>;
  using cost_type = cost_t<P>;
  using action_type = action_t<P>;

  const P* whole = nullptr;

  std::vector<state_type> starts() const {
    std::vector<state_type> all;
    for_each_start(*whole, [&](const state_type& s) { all.push_back(s); });
    return all;
  }

  bool is_goal(const state_type& s) const { return whole->is_goal(s); }

  LODESTAR_HOT void successors(const state_type& s, successor_sink auto yield) const {
    for_each_successor(*whole, s, yield);
  }

  LODESTAR_HOT heuristic_t<P> heuristic(const state_type& s) const
    requires has_heuristic<P>
  {
    return heuristic_of(*whole, s);
  }

  LODESTAR_HOT heuristic_t<P> heuristic(const state_type& child, const state_type& parent,
                                        heuristic_t<P> parent_h) const
    requires has_incremental_heuristic<P>
  {
    return heuristic_of(*whole, child, parent, parent_h);
  }

  LODESTAR_HOT auto hash(const state_type& s) const
    requires has_hash<P>
  {
    return whole->hash(s);
  }

  LODESTAR_HOT auto rank(const state_type& s) const
    requires has_rank<P>
  {
    return whole->rank(s);
  }

  auto rank_count() const
    requires has_rank<P>
  {
    return whole->rank_count();
  }
};

/// A view that follows the steps either way. Going backward needs `predecessors`.
template <problem P>
struct directed_view : problem_view<P> {
  bool is_backward = false;

  LODESTAR_HOT void successors(const state_t<P>& s, successor_sink auto yield) const {
    if constexpr (has_predecessors<P>) {
      if (is_backward) return for_each_predecessor(*this->whole, s, yield);
    }
    for_each_successor(*this->whole, s, yield);
  }
};

template <problem P>
struct viewed : std::type_identity<P> {};
template <problem P>
  requires requires { typename P::viewed_type; }
struct viewed<P> : std::type_identity<typename P::viewed_type> {};

/// The user's problem: `P`, or the one that it is a view of.
template <problem P>
using viewed_t = typename viewed<P>::type;

}  // namespace lodestar::detail
