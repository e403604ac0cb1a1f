#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/limits.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem_check.hpp>
#include <lodestar/core/result.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

namespace lodestar {

/// An algorithm is a small value that names its `engine<P>`. The engine is built from that value.
/// Its `start(p)` begins a search in whatever memory it has, and its `run(p, budget, observer)`
/// goes on until there is a result. It keeps no reference to the problem. If the algorithm has a
/// `validate()`, that rejects bad settings.
template <class Algorithm, class P>
concept algorithm_for =
    std::copy_constructible<Algorithm> &&
    std::constructible_from<typename Algorithm::template engine<P>, const Algorithm&>;

namespace detail {

/// The problem behind `P` or `std::cref(P)`.
template <std::destructible Held>
using held_problem_t = std::remove_cvref_t<std::unwrap_reference_t<Held>>;

template <class Held>
concept holds_problem = checked_problem<held_problem_t<Held>>;

/// Whether what the engine claims could be wrong if h overestimated. One may say that it cannot.
template <class Engine>
concept trusts_heuristic = !requires { requires !Engine::trusts_heuristic; };

/// Clang looks at a return type before a function's constraints, so this one checks the problem.
template <holds_problem Held>
using result_for = result<held_problem_t<Held>>;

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
    budget_ = std::move(other.budget_);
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
    const std::uint64_t before = std::exchange(fingerprint_, fingerprint_of(problem()));
    const bool resumes = std::exchange(resumable_, false) && before == fingerprint_;
    if (!resumes) budget_ = {};
    budget_.begin_run(run_limits, observer);
    if (!resumes) start();
    result_type found = hopeless_ ? result_type{} : engine_.run(problem(), budget_, observer);
    detail::require_unedited(problem(), fingerprint_);
    if (!found && found.partial.empty()) stay_at_start(found);
    if (found && refutes_heuristic(found)) found.lower_bound = {};
    if constexpr (has_long_steps<problem_type>) {
      problem().fill_path(found.path);
      problem().fill_path(found.partial);
    }
    budget_.end_run();
    found.stats = budget_.stats();
    resumable_ = true;
    return found;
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
  using engine_type = typename Algorithm::template engine<problem_type>;
  static_assert(!detail::trusts_heuristic<engine_type> ||
                    detail::keeps::its_heuristic<problem_type>,
                "lodestar: the heuristic is inherited from a problem with other moves or goals, "
                "so it may overestimate. Declare heuristic again in the derived problem; if the "
                "old one still holds, return that.");

  void start() {
    if constexpr (has_solvable<problem_type>) hopeless_ = !problem().solvable();
    if (!hopeless_) engine_.start(problem());
  }

  /// A path that costs less than its start's estimate shows that h overestimates, and so proves
  /// nothing.
  bool refutes_heuristic([[maybe_unused]] const result_type& found) const {
    if constexpr (has_heuristic<problem_type> && detail::trusts_heuristic<engine_type>) {
      const auto h = heuristic_of(problem(), found.path.front());
      constexpr double slack = std::integral<decltype(h + found.cost)> ? 0 : path_tolerance<float>;
      return static_cast<double>(h) > static_cast<double>(found.cost) * (1 + slack);
    } else {
      return false;
    }
  }

  void stay_at_start(result_type& found) const {
    for_each_start(problem(), [&](const state_t<problem_type>& s) {
      if (found.partial.empty()) found.partial.push_back(s);
    });
  }

  std::optional<Held> problem_;
  engine_type engine_;
  budget budget_;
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
