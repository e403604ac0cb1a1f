#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/member_names.hpp>

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>
#include <utility>

// An observer has any of these members. Absent ones cost nothing.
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

template <std::destructible Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome o) {
  return out << to_string(o).data();  // NOLINT(*-stringview-data-usage): the names are literals
}

template <search_state State, arithmetic Cost, arithmetic Heuristic>
struct basic_node_view {
  const State& state;  // NOLINT(*-ref-data-members): a view, valid during the call
  Cost g;
  Heuristic h;
};

/// A node as an observer sees it.
template <problem P>
using node_view = basic_node_view<state_t<P>, cost_t<P>, heuristic_t<P>>;

struct no_observer {};

template <class O, class P>
concept observes_expand = requires(O& o, const node_view<P>& node) { o.on_expand(node); };

template <class O, class P>
concept observes_generate =
    requires(O& o, const node_view<P>& node) { o.on_generate(node, node, outcome::added); };

template <class O, class P>
concept observes_solution = requires(O& o, const result<P>& found) { o.on_solution(found); };

template <class O>
concept observes_progress = requires(O& o, const statistics& stats) { o.on_progress(stats); };

template <class O>
concept observes_restart = requires(O& o) { o.on_restart(); };

namespace detail {

template <std::destructible O, problem P>
struct observer_check {
  using plain = std::remove_cv_t<O>;
  static constexpr bool expand = observes_expand<O, P>;
  static constexpr bool generate = observes_generate<O, P>;
  static constexpr bool solution = observes_solution<O, P>;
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

}  // namespace detail

template <class O, class P>
concept observer_of = detail::observer_check<std::remove_reference_t<O>, P>::passed;

/// How engines speak to an observer. Each call vanishes if the observer lacks the member.
namespace notify {

template <problem P>
node_view<P> view(const P& p, const state_t<P>& s, cost_t<P> g) {
  return {s, g, heuristic_of(p, s)};
}

template <problem P, observer_of<P> O>
void expand(O& observer, const P& p, const state_t<P>& s, cost_t<P> g) {
  if constexpr (observes_expand<O, P>) {
    const node_view<P> node = view(p, s, g);
    observer.on_expand(node);
  }
}

template <problem P, observer_of<P> O>
void generate(O& observer, const P& p, const state_t<P>& parent, cost_t<P> parent_g,
              const state_t<P>& child, cost_t<P> child_g, outcome what) {
  if constexpr (observes_generate<O, P>) {
    const node_view<P> from = view(p, parent, parent_g);
    const node_view<P> to = view(p, child, child_g);
    observer.on_generate(from, to, what);
  }
}

template <problem P, observer_of<P> O>
void solution(O& observer, [[maybe_unused]] const P& p, const result<P>& found) {
  if constexpr (observes_solution<O, P> && has_long_steps<P>) {
    result<P> filled = found;
    p.fill_path(filled.path);
    observer.on_solution(std::as_const(filled));
  } else if constexpr (observes_solution<O, P>) {
    observer.on_solution(found);
  }
}

template <problem P, observer_of<P> O>
void restart(O& observer, const P& /*p*/) {
  if constexpr (observes_restart<O>) observer.on_restart();
}

}  // namespace notify
}  // namespace lodestar
