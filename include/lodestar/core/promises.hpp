#pragma once

#include <lodestar/core/yield.hpp>
#include <lodestar/detail/member_owners.hpp>

#include <concepts>
#include <type_traits>

// An optional member is a promise about other members: `solvable` speaks of the starts, the moves
// and the goals. A derived problem that replaces one of those does not inherit the promise.
namespace lodestar::detail {

/// The class that declares `Member` for `T`, which is `P` or a base of it; void if none is known.
template <class Member, class T, has_state_type P = T>
using owner_t = std::remove_pointer_t<
    decltype(Member::template find<T, typename P::state_type, yield_to<P, any_visit>>())>;

/// `P` has the `Subject` that its base `Promiser` had. A base that had none, or is abstract, was
/// written to be completed, and speaks for whatever completes it.
template <class P, class Promiser, class Subject>
concept leaves_alone =
    std::is_void_v<Promiser> || std::same_as<Promiser, P> || std::is_abstract_v<Promiser> ||
    std::is_void_v<owner_t<Subject, Promiser, P>> ||
    std::same_as<owner_t<Subject, Promiser, P>, owner_t<Subject, P>>;

template <class P, class Promise, class... Subjects>
concept inherits_truly = (leaves_alone<P, owner_t<Promise, P>, Subjects> && ...);

namespace keeps {

using namespace member;

template <class P>
concept its_starts =
    std::is_void_v<owner_t<starts, P>> || std::same_as<owner_t<starts, P>, owner_t<origin, P>>;
template <class P>
concept its_goals = inherits_truly<P, goals, is_goal>;
template <class P>
concept its_solvable = inherits_truly<P, solvable, origin, successors, is_goal>;
template <class P>
concept its_heuristic = inherits_truly<P, std::conditional_t<has_reward_type<P>, bound, heuristic>,
                                       successors, is_goal>;
template <class P>
concept its_increments = inherits_truly<P, incremental_heuristic, heuristic, successors>;
template <class P>
concept its_reverse_heuristic = inherits_truly<P, reverse_heuristic, origin, successors>;
template <class P>
concept its_predecessors = inherits_truly<P, predecessors, successors>;
template <class P>
concept its_symmetry = inherits_truly<P, symmetric, successors>;
template <class P>
concept its_pruning = inherits_truly<P, pruned_successors, successors, is_goal>;
template <class P>
concept its_move_patterns = inherits_truly<P, move_pattern, successors>;
template <class P>
concept its_random_successor = inherits_truly<P, random_successor, successors>;
template <class P>
concept its_long_steps = inherits_truly<P, fill_path, successors, is_goal>;
/// An inherited fingerprint still shows edits, but does not tell one set of new moves from another.
template <class P>
concept its_identity = inherits_truly<P, fingerprint, successors>;
/// Any derived problem may have added a heuristic.
template <class P>
concept its_consistency = std::same_as<owner_t<consistent, P>, P>;

}  // namespace keeps
}  // namespace lodestar::detail
