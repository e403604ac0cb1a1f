#pragma once

#include <lodestar/core/limits.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem_check.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/core/search_context.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// What runs an algorithm on a problem. It keeps its memory from one search to the next.
template <class Engine, class P>
concept engine_for = requires(Engine& engine, search_context<P>& context) {
  engine.start(context);  // begins a search
  // Goes on until there is a solution or a reason to stop.
  { engine.run(context) } -> std::same_as<status>;
  // After a run that found no solution: the way to the lowest h, or nothing.
  { engine.partial(context) } -> std::same_as<std::vector<state_t<P>>>;
  { engine.bytes() } -> std::convertible_to<std::size_t>;
};

namespace detail {

template <class Algorithm, class P>
struct reward_check {
  static constexpr bool passed = !has_rewards<P> || requires { requires Algorithm::maximises; };
  static_assert(passed,
                "lodestar: this algorithm cannot maximise a reward. Use branch_and_bound, astar "
                "or beam; for a local search, see optimize.");
};

}  // namespace detail

/// An algorithm is a small value that names its `engine<P>`, which is built from that value. If it
/// has a `validate()`, that rejects bad settings. One that can do with negative costs says that it
/// `maximises`.
template <class Algorithm, class P>
concept algorithm_for =
    std::copy_constructible<Algorithm> && detail::reward_check<Algorithm, P>::passed &&
    engine_for<typename Algorithm::template engine<P>, P> &&
    std::constructible_from<typename Algorithm::template engine<P>, const Algorithm&>;

namespace detail {

/// The problem behind `P` or `std::cref(P)`.
template <class Held>
using held_problem_t = std::remove_cvref_t<std::unwrap_reference_t<Held>>;

template <class Held>
concept holds_problem = checked_problem<held_problem_t<Held>>;

/// Whether what the engine claims could be wrong if h overestimated. One may say that it cannot.
template <class Engine>
concept trusts_heuristic = !requires { requires !Engine::trusts_heuristic; };

/// Clang looks at a return type before a function's constraints, so this one checks the problem.
template <holds_problem Held>
using result_for = result<held_problem_t<Held>>;

/// For a query that asks more of its engine than solutions.
struct searcher_parts;

}  // namespace detail

/// A search that can be paused, continued and reused. It owns its problem; `std::cref(p)` borrows.
template <detail::holds_problem Held, algorithm_for<detail::held_problem_t<Held>> Algorithm>
class searcher {
 public:
  using problem_type = detail::held_problem_t<Held>;
  using result_type = result<problem_type>;

  explicit searcher(Held p, const Algorithm& algorithm = {})
      : problem_(std::in_place, std::move(p)), engine_(algorithm) {
    if constexpr (requires { algorithm.validate(); }) algorithm.validate();
  }

  searcher(const searcher&) = delete;
  searcher& operator=(const searcher&) = delete;
  searcher(searcher&&) = default;  // NOLINT(*-noexcept-move-*): as the problem's is
  ~searcher() = default;

  searcher& operator=(searcher&& other) {  // NOLINT(*-noexcept-move-*): likewise
    if (this == &other) return *this;
    reset(std::move(other.problem_.value()));
    engine_ = std::move(other.engine_);
    context_ = std::move(other.context_);
    fingerprint_ = other.fingerprint_;
    hopeless_ = other.hopeless_;
    resumable_ = other.resumable_;
    return *this;
  }

  /// Searches until there is something to report. After a limit, running again goes on where it
  /// stopped; after `solved`, it looks for the next goal. After an exception, or an edit
  /// that changes the problem's fingerprint, it starts over.
  template <observer_of<problem_type> Observer = no_observer>
  result_type run(const limits& run_limits = {}, Observer&& observer = {}) {
    static_assert(
        !detail::observes_generate<Observer, node_view<problem_type>> ||
            std::same_as<std::remove_cvref_t<Observer>, any_observer<problem_type>> ||
            !requires { engine_type::hides_outcomes; },
        "lodestar: here a child's outcome is decided by another worker than its "
        "parent's. Leave on_generate out of the observer, or use astar.");
    return search(run_limits, as_any_observer<problem_type>(observer));
  }

  /// A new query in the same memory.
  void reset(Held p) {
    reset();
    problem_.emplace(std::move(p));  // a problem made of lambdas cannot be assigned
  }

  /// The same query from the beginning.
  void reset() { resumable_ = false; }

  const problem_type& problem() const { return problem_.value(); }

 private:
  friend detail::searcher_parts;
  using priced = detail::cost_result<problem_type>;
  using engine_type = typename Algorithm::template engine<problem_type>;
  static_assert(
      !detail::trusts_heuristic<engine_type> || detail::keeps::its_heuristic<problem_type>,
      "lodestar: the heuristic is inherited from a problem with other moves or goals, "
      "so it may overestimate. Declare heuristic again (or bound) in the derived problem; if the "
      "old one still holds, return that.");

  result_type search(const limits& run_limits, const any_observer<problem_type>& observer) {
    const std::uint64_t before = std::exchange(fingerprint_, fingerprint_of(problem()));
    const bool resumes = std::exchange(resumable_, false) && before == fingerprint_;
    if (!resumes) context_.clear();
    context_.begin_run(problem(), run_limits, observer);
    if (!resumes) {
      if constexpr (has_solvable<problem_type>) hopeless_ = !problem().solvable();
      if (!hopeless_) engine_.start(context_);
    }
    const status why = hopeless_ ? status::no_solution : engine_.run(context_);
    detail::require_unedited(problem(), fingerprint_);
    result_type found = detail::in_users_terms<problem_type>(assemble(why));
    resumable_ = true;
    return found;
  }

  /// The one place where a run becomes a result.
  priced assemble(status why) {
    budget& effort = context_.effort();
    effort.share_memory(0);
    if (!hopeless_) effort.record_bytes(engine_.bytes());
    priced found = context_.conclude(why);
    if (!found && !hopeless_) found.partial = engine_.partial(context_);
    if (!found && found.partial.empty()) stay_at_start(found);
    if (found && refutes_heuristic(found)) found.lower_bound = detail::lowest_cost<problem_type>;
    detail::fill_paths(problem(), found);
    if constexpr (has_actions<problem_type>) detail::add_partial_actions(problem(), found, effort);
    found.stats = effort.snapshot();
    return found;
  }

  /// A path that costs less than its start's estimate shows that h overestimates, and so proves
  /// nothing.
  bool refutes_heuristic([[maybe_unused]] const priced& found) const {
    if constexpr (has_heuristic<problem_type> && detail::trusts_heuristic<engine_type>) {
      const auto h = heuristic_of(problem(), found.path.front());
      constexpr double slack = std::integral<decltype(h + found.cost)> ? 0 : path_tolerance<float>;
      const auto cost = static_cast<double>(found.cost);
      // Rewards may cancel, and leave nothing but rounding.
      return static_cast<double>(h) >
             cost + slack * (has_rewards<problem_type> ? 1 + (std::max)(cost, -cost) : cost);
    } else {
      return false;
    }
  }

  void stay_at_start(priced& found) const {
    for_each_start(problem(), [&](const state_t<problem_type>& s) {
      if (found.partial.empty()) found.partial.push_back(s);
    });
  }

  std::optional<Held> problem_;
  engine_type engine_;
  search_context<problem_type> context_;
  std::uint64_t fingerprint_ = 0;
  bool resumable_ = false;
  bool hopeless_ = false;
};

/// Searches `p` with `algorithm`: one run of a searcher that borrows the problem.
template <detail::holds_problem P, algorithm_for<detail::held_problem_t<P>> Algorithm,
          observer_of<detail::held_problem_t<P>> Observer = no_observer>
detail::result_for<P> solve(const P& p, const Algorithm& algorithm, const limits& run_limits = {},
                            Observer&& observer = {}) {
  return searcher(std::cref(p), algorithm).run(run_limits, observer);
}

}  // namespace lodestar
