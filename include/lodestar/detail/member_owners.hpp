#pragma once

#include <concepts>
#include <type_traits>

// Which class declares a member: `&Derived::f` is a pointer to a member of the base that declares
// `f`. That tells a member that a problem has replaced from one that it inherits.
namespace lodestar {

class random_bits;

namespace detail::member {

/// Picks, from a set of overloads, the `const` member with this many parameters.
template <int Parameters>
struct taking;

template <>
struct taking<0> {
  template <class Owner, class Result>
  static Owner* owner(Result (Owner::*)() const);
};

template <>
struct taking<1> {
  template <class Owner, class Result, class A>
  static Owner* owner(Result (Owner::*)(A) const);
};

template <>
struct taking<2> {
  template <class Owner, class Result, class A, class B>
  static Owner* owner(Result (Owner::*)(A, B) const);
};

template <>
struct taking<3> {
  template <class Owner, class Result, class A, class B, class C>
  static Owner* owner(Result (Owner::*)(A, B, C) const);
};

template <auto Address>
  requires std::is_function_v<std::remove_pointer_t<decltype(Address)>>
struct static_function {};

// `find` gives a pointer to the owner, or to void. A member with `auto` parameters has an address
// only once they are named: the last is a `Last`, and any before it are states. A static member has
// no owner, but its address tells it from another.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define LODESTAR_TRY(...)                               \
  if constexpr (requires { form::owner(__VA_ARGS__); }) \
    return decltype(form::owner(__VA_ARGS__)){};        \
  else
#define LODESTAR_MEMBER(tag, name, parameters, Last)                                 \
  struct tag {                                                                       \
    using form = taking<parameters>;                                                 \
    template <class T, class State, class Yield>                                     \
    static auto find() {                                                             \
      constexpr bool is_generic =                                                    \
          requires(const T& t, const State& s) { t.template name<State>(s); };       \
      using AnyState [[maybe_unused]] = std::conditional_t<is_generic, State, void>; \
      LODESTAR_TRY(&T::name)                                                         \
      LODESTAR_TRY(&T::template name<Last>)                                          \
      LODESTAR_TRY(&T::template name<State, Last>)                                   \
      LODESTAR_TRY(&T::template name<State, State, Last>)                            \
      if constexpr (requires { typename static_function<&T::name>; })                \
        return static_cast<static_function<&T::name>*>(nullptr);                     \
      else                                                                           \
        return static_cast<void*>(nullptr);                                          \
    }                                                                                \
  }

// NOLINTEND(bugprone-macro-parentheses)

LODESTAR_MEMBER(start, start, 0, void);
LODESTAR_MEMBER(starts, starts, 0, void);
LODESTAR_MEMBER(is_goal, is_goal, 1, AnyState);
LODESTAR_MEMBER(goals, goals, 0, void);
LODESTAR_MEMBER(successors, successors, 2, Yield);
LODESTAR_MEMBER(pruned_successors, successors, 3, Yield);
LODESTAR_MEMBER(predecessors, predecessors, 2, Yield);
LODESTAR_MEMBER(random_successor, random_successor, 2, random_bits);
LODESTAR_MEMBER(heuristic, heuristic, 1, AnyState);
LODESTAR_MEMBER(bound, bound, 1, AnyState);
LODESTAR_MEMBER(incremental_heuristic, heuristic, 3, void);
LODESTAR_MEMBER(reverse_heuristic, reverse_heuristic, 1, AnyState);
LODESTAR_MEMBER(consistent, consistent, 0, void);
LODESTAR_MEMBER(symmetric, symmetric, 0, void);
LODESTAR_MEMBER(fingerprint, fingerprint, 0, void);
LODESTAR_MEMBER(solvable, solvable, 0, void);
LODESTAR_MEMBER(move_pattern, move_pattern, 1, AnyState);
LODESTAR_MEMBER(fill_path, fill_path, 1, void);

#undef LODESTAR_MEMBER
#undef LODESTAR_TRY

/// `start` or `starts`, whichever was declared last.
struct origin {
  template <class T, class State, class Yield>
  static auto find() {
    using one = decltype(start::find<T, State, Yield>());
    using many = decltype(starts::find<T, State, Yield>());
    using lister = std::remove_pointer_t<many>;
    if constexpr (std::is_base_of_v<lister, T>) {
      using earlier = decltype(start::find<lister, State, Yield>());
      return std::conditional_t<std::same_as<one, earlier>, many, one>{};
    } else {
      return std::conditional_t<std::is_void_v<lister>, one, many>{};
    }
  }
};

}  // namespace detail::member
}  // namespace lodestar
