#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/member_names.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string_view>
#include <type_traits>

// An observer has any of these members. With none, a search pays one test an expansion.
//
//   on_expand(node)                      before a node's successors are generated
//   on_generate(parent, child, outcome)  for each of them
//   on_solution(result)                  for each solution, and each better one
//   on_progress(stats)                   every 65,536 expansions or 5 ms
//   on_restart()                         when a search begins again from a start
namespace lodestar {

/// What became of a successor.
enum class outcome : std::uint8_t {
  added,      ///< new, and now open
  improved,   ///< already open, and now has this cheaper path
  reopened,   ///< already closed, and now open again with this cheaper path
  duplicate,  ///< already known, by a path that stays
  pruned,     ///< a dead end, beyond a bound, or a move that a local search passed over
};

constexpr std::string_view to_string(outcome o) {
  switch (o) {
    case outcome::added:
      return "added";
    case outcome::improved:
      return "improved";
    case outcome::reopened:
      return "reopened";
    case outcome::duplicate:
      return "duplicate";
    case outcome::pruned:
      return "pruned";
  }
  return "unknown";
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome o) {
  return out << to_string(o).data();  // NOLINT(*-stringview-data-usage): the names are literals
}

template <std::copyable State, arithmetic Cost, arithmetic Heuristic>
struct basic_node_view {
  const State& state;  // NOLINT(*-ref-data-members): a view, valid during the call
  Cost g;
  Heuristic h;
};

/// A node as an observer sees it. With rewards, g is what has been gained, and h the bound.
template <problem P>
using node_view = basic_node_view<state_t<P>, cost_t<P>, heuristic_t<P>>;

struct no_observer {};

/// An observer whose members are chosen at run time, and may be left empty.
template <class Node, class Result>
struct basic_any_observer {
  using node = Node;
  using solution = Result;

  std::function<void(const node&)> on_expand{};
  std::function<void(const node&, const node&, outcome)> on_generate{};
  std::function<void(const solution&)> on_solution{};
  std::function<void(const statistics&)> on_progress{};
  std::function<void()> on_restart{};
};

/// Engines know no other kind of observer, so each is compiled once however it is watched.
template <problem P>
using any_observer = basic_any_observer<node_view<P>, result<P>>;

namespace detail {

template <class O, class Node>
concept observes_expand = requires(O& o, const Node& node) { o.on_expand(node); };

template <class O, class Node>
concept observes_generate =
    requires(O& o, const Node& node) { o.on_generate(node, node, outcome::added); };

template <class O, class Result>
concept observes_solution = requires(O& o, const Result& found) { o.on_solution(found); };

template <class O>
concept observes_progress = requires(O& o, const statistics& stats) { o.on_progress(stats); };

template <class O>
concept observes_restart = requires(O& o) { o.on_restart(); };

/// Whether `O` can stand for this `basic_any_observer`.
template <class O, class Any>
struct observer_check {
  using plain = std::remove_cv_t<O>;
  static constexpr bool expand = observes_expand<O, typename Any::node>;
  static constexpr bool generate = observes_generate<O, typename Any::node>;
  static constexpr bool solution = observes_solution<O, typename Any::solution>;
  static_assert(expand || !names_on_expand<plain>,
                "lodestar: declare the observer's member as `void on_expand(const auto& node)`.");
  static_assert(generate || !names_on_generate<plain>,
                "lodestar: declare the observer's member as `void on_generate(const auto& parent, "
                "const auto& child, lodestar::outcome)`.");
  static_assert(
      solution || !names_on_solution<plain>,
      "lodestar: declare the observer's member as `void on_solution(const auto& found)`.");
  static_assert(
      observes_progress<O> || !names_on_progress<plain>,
      "lodestar: declare the observer's member as `void on_progress(const auto& stats)`.");
  static_assert(observes_restart<O> || !names_on_restart<plain>,
                "lodestar: declare the observer's member as `void on_restart()`.");
  static_assert(expand || generate || solution || observes_progress<O> || observes_restart<O> ||
                    std::derived_from<plain, no_observer>,
                "lodestar: this observer would see nothing. Pass an object (not a lambda, pointer "
                "or std::ref) with on_expand, on_generate, on_solution or on_progress.");
  static constexpr bool passed = true;
};

/// An `Any` that borrows `observer`.
template <class Any, class Observer>
decltype(auto) as_any(Observer& observer) {
  using node = typename Any::node;
  using solution = typename Any::solution;
  if constexpr (std::same_as<const Observer, const Any>) {
    return static_cast<const Any&>(observer);
  } else if constexpr (std::same_as<const Observer, const no_observer>) {
    static const Any none;
    return (none);
  } else {
    Any any;
    if constexpr (observes_expand<Observer, node>) {
      any.on_expand = [&](const node& taken) { observer.on_expand(taken); };
    }
    if constexpr (observes_generate<Observer, node>) {
      any.on_generate = [&](const node& parent, const node& child, outcome what) {
        observer.on_generate(parent, child, what);
      };
    }
    if constexpr (observes_solution<Observer, solution>) {
      any.on_solution = [&](const solution& found) { observer.on_solution(found); };
    }
    if constexpr (observes_progress<Observer>) {
      any.on_progress = [&](const statistics& stats) { observer.on_progress(stats); };
    }
    if constexpr (observes_restart<Observer>) any.on_restart = [&] { observer.on_restart(); };
    return any;
  }
}

}  // namespace detail

template <class O, class P>
concept observer_of = detail::observer_check<std::remove_reference_t<O>, any_observer<P>>::passed;

/// An `any_observer` that borrows `observer`.
template <problem P, observer_of<P> Observer>
decltype(auto) as_any_observer(Observer& observer) {
  return detail::as_any<any_observer<P>>(observer);
}

}  // namespace lodestar
