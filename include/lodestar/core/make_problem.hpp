#pragma once

#include <lodestar/core/problem_check.hpp>
#include <lodestar/core/yield.hpp>
#include <lodestar/detail/member_names.hpp>

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

namespace lodestar {
namespace detail {

template <class Cost>
concept cost_or_void = std::is_void_v<Cost> || arithmetic<Cost>;

template <cost_or_void Cost>
struct declares_cost {
  using cost_type = Cost;
};
template <>
struct declares_cost<void> {};

/// A string literal as a start means a string, not a pointer.
template <std::copy_constructible Start>
using state_from = std::conditional_t<std::same_as<Start, const char*>, std::string, Start>;

template <cost_or_void Cost, std::copy_constructible State, std::move_constructible IsGoal,
          std::move_constructible Successors>
class lambda_problem : public declares_cost<Cost> {
  static_assert(std::predicate<const IsGoal&, const State&>,
                "lodestar: make_problem's second argument must take a state and return whether it "
                "is a goal. It may not be a mutable lambda.");

 public:
  using state_type = State;

  lambda_problem(State start, IsGoal is_goal, Successors successors)
      : start_(std::move(start)),
        is_goal_(std::move(is_goal)),
        successors_(std::move(successors)) {}

  const State& start() const { return start_; }
  bool is_goal(const State& s) const { return is_goal_(s); }
  void successors(const State& s, successor_sink auto yield) const {
    static_assert(std::invocable<const Successors&, const State&, decltype(yield)&>,
                  "lodestar: make_problem's third argument must take (const auto& state, auto "
                  "yield). It may not be a mutable lambda.");
    successors_(s, yield);
  }

 private:
  State start_;
  IsGoal is_goal_;
  Successors successors_;
};

}  // namespace detail

/// A problem with another heuristic. Deriving keeps every other member, and hides both forms of
/// the old heuristic.
template <problem P, std::move_constructible Heuristic>
class problem_with_heuristic : public P {
  using state = state_t<P>;
  static_assert(std::invocable<const Heuristic&, const state&>,
                "lodestar: the heuristic must take a state and return a number. It may not be a "
                "mutable lambda.");
  using value = decltype(+std::declval<const Heuristic&>()(std::declval<const state&>()));

 public:
  problem_with_heuristic(P p, Heuristic h) : P(std::move(p)), heuristic_(std::move(h)) {
    if constexpr (requires { heuristic_.require_fit(*this); }) heuristic_.require_fit(*this);
  }

  value heuristic(const state& s) const { return heuristic_(s); }

  value heuristic(const state& child, const state& parent, value parent_h) const
    requires std::invocable<const Heuristic&, const state&, const state&, value>
  {
    return static_cast<value>(heuristic_(child, parent, parent_h));
  }

  void prefetch_heuristic([[maybe_unused]] const state& s) const {
    if constexpr (requires { heuristic_.prefetch(s); }) heuristic_.prefetch(s);
  }

 private:
  Heuristic heuristic_;
};

/// `p` with `h(state)` as its heuristic. If `h(child, parent, parent_h)` can be called too, that is
/// the new incremental form. If there is an `h.require_fit(p)`, it may refuse the problem.
template <checked_problem P, std::move_constructible Heuristic>
auto with_heuristic(P p, Heuristic h) {
  static_assert(detail::derivable<P>,
                "lodestar: with_heuristic derives from the problem. Remove `final` from it.");
  return problem_with_heuristic<P, Heuristic>(std::move(p), std::move(h));
}

/// A problem from lambdas. With a `Cost`, `successors` calls `yield(next, cost)`.
template <detail::cost_or_void Cost = void, std::copy_constructible Start,
          std::move_constructible IsGoal, std::move_constructible Successors>
auto make_problem(Start start, IsGoal is_goal, Successors successors) {
  return detail::lambda_problem<Cost, detail::state_from<Start>, IsGoal, Successors>(
      std::move(start), std::move(is_goal), std::move(successors));
}

template <detail::cost_or_void Cost = void, std::copy_constructible Start,
          std::move_constructible IsGoal, std::move_constructible Successors,
          std::move_constructible Heuristic>
auto make_problem(Start start, IsGoal is_goal, Successors successors, Heuristic heuristic) {
  return with_heuristic(
      make_problem<Cost>(std::move(start), std::move(is_goal), std::move(successors)),
      std::move(heuristic));
}

}  // namespace lodestar
