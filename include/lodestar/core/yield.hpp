#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/reward.hpp>
#include <lodestar/detail/compiler.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lodestar {

/// What `successors` is given to call. Its arguments depend on the problem: the next state, then
/// the cost or reward if it has a type for one, then the action if there is an `action_type`.
template <class Yield>
concept successor_sink = std::copy_constructible<std::decay_t<Yield>>;

/// The action of a problem that has no `action_type`.
struct no_action {
  friend bool operator==(no_action, no_action) = default;
};

namespace detail {

template <class P>
concept has_state_type = requires { typename P::state_type; };

template <class P>
concept has_cost_type = requires { typename P::cost_type; };

template <class P>
concept has_reward_type = requires { typename P::reward_type; };

template <class P>
concept has_action_type = requires { typename P::action_type; };

template <has_state_type P>
struct cost_of : std::type_identity<int> {};
template <has_state_type P>
  requires has_cost_type<P>
struct cost_of<P> : std::type_identity<typename P::cost_type> {};
template <has_state_type P>
  requires(has_reward_type<P> && !has_cost_type<P>)
struct cost_of<P> : std::type_identity<loss_t<typename P::reward_type>> {};

template <has_state_type P>
struct action_of : std::type_identity<no_action> {};
template <has_state_type P>
  requires has_action_type<P>
struct action_of<P> : std::type_identity<typename P::action_type> {};

template <class T, class State>
concept reference_to = std::same_as<std::remove_cvref_t<T>, State>;

/// Turns every form of `yield(...)` into `visit(next, step, action)`. The state parameter is no
/// template, so that `yield({x, y})` compiles. The step keeps the type it was given in, so that a
/// value which `cost_type` cannot hold is noticed rather than converted.
template <has_state_type P, class Visit>
class yield_to {
  using state = typename P::state_type;
  using cost = typename cost_of<P>::type;
  using action = typename action_of<P>::type;
  static constexpr bool costs = has_cost_type<P> || has_reward_type<P>;
  static constexpr bool actions = has_action_type<P>;

 public:
  explicit yield_to(Visit& visit) : visit_(&visit) {}

  LODESTAR_HOT bool operator()(const state& next) const { return pass(next); }
  LODESTAR_HOT bool operator()(state&& next) const { return pass(std::move(next)); }

  // The defaults let an action be written in braces, from which no type is deduced.
  template <class Last = action>
  LODESTAR_HOT bool operator()(const state& next, const Last& last) const {
    return pass(next, last);
  }
  template <class Last = action>
  LODESTAR_HOT bool operator()(state&& next, const Last& last) const {
    return pass(std::move(next), last);
  }
  template <class Step, class Last = action>
  LODESTAR_HOT bool operator()(const state& next, const Step& step, const Last& last) const {
    return pass(next, step, last);
  }
  template <class Step, class Last = action>
  LODESTAR_HOT bool operator()(state&& next, const Step& step, const Last& last) const {
    return pass(std::move(next), step, last);
  }

 private:
  template <reference_to<state> Next, class... Rest>
  LODESTAR_HOT bool pass(Next&& next, const Rest&... rest) const {
    constexpr std::size_t wanted = std::size_t{costs} + std::size_t{actions};
    static_assert(sizeof...(Rest) <= wanted,
                  "lodestar: yield was given too much. To pass a cost, declare `using cost_type = "
                  "...;` in the problem (or call make_problem<Cost>); to pass an action, declare "
                  "`using action_type = ...;`.");
    static_assert(sizeof...(Rest) >= wanted,
                  "lodestar: yield was given too little. With a cost_type call yield(next, cost); "
                  "with an action_type, add the action as the last argument.");
    if constexpr (sizeof...(Rest) != wanted) {
      return false;
    } else if constexpr (costs && actions) {
      return call(std::forward<Next>(next), rest...);
    } else if constexpr (costs) {
      return call(std::forward<Next>(next), rest..., no_action{});
    } else if constexpr (actions) {
      return call(std::forward<Next>(next), 1, rest...);
    } else {
      return call(std::forward<Next>(next), 1, no_action{});
    }
  }

  LODESTAR_HOT bool call(reference_to<state> auto&& /*next*/, const auto&... rest) const {
    static_assert(sizeof...(rest) == 0,
                  "lodestar: yield takes the state, then a cost that converts to cost_type, then "
                  "an action that converts to action_type.");
    return false;
  }

  template <reference_to<state> Next, std::convertible_to<cost> Step,
            std::convertible_to<action> Action>
  LODESTAR_HOT bool call(Next&& next, const Step& step, const Action& taken) const {
    static_assert(
        !(std::floating_point<Step> && std::integral<cost>),
        "lodestar: a floating cost would be cut to the integer cost_type. Declare `using "
        "cost_type = double;`, or round the cost before you yield it. So too for a reward_type.");
    const auto number =
        as_cost(static_cast<std::conditional_t<arithmetic<Step>, Step, cost>>(step));
    if constexpr (std::is_void_v<decltype((*visit_)(std::forward<Next>(next), number, taken))>) {
      (*visit_)(std::forward<Next>(next), number, taken);
      return true;
    } else {
      return (*visit_)(std::forward<Next>(next), number, taken);
    }
  }

  LODESTAR_HOT static auto as_cost(arithmetic auto step) {
    if constexpr (has_reward_type<P>) {
      return loss_of(step);
    } else {
      return step;
    }
  }

  Visit* visit_;
};

/// Stands for any visitor where a concept asks whether `successors` can be called.
struct any_visit {
  void operator()(const auto&... /*step*/) const {}
};

}  // namespace detail
}  // namespace lodestar
