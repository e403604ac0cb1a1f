#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/limits.hpp>
#include <lodestar/core/move_problem.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/in_place_search.hpp>
#include <lodestar/engine/local/attempts.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

namespace lodestar {

/// An algorithm that can change one solution in place.
template <class Algorithm>
concept in_place_algorithm = std::copyable<Algorithm> && requires(const Algorithm& algorithm) {
  { algorithm.rule(time_slot{}) } -> detail::in_place_rule;
  { algorithm.plan() } -> std::same_as<restart_plan>;
};

namespace detail {

template <class Held>
concept holds_move_problem = checked_move_problem<held_problem_t<Held>>;

/// Some of a search's attempts, which are numbered from 0: `first`, and then every `stride`th.
struct attempt_share {
  std::size_t first = 0;
  std::size_t stride = 1;
};

}  // namespace detail

template <class O, class P>
concept move_observer_of =
    detail::observer_check<std::remove_reference_t<O>, any_move_observer<P>>::passed;

/// An optimisation that can be paused and continued. It owns its problem; `std::cref(p)` borrows.
template <detail::holds_move_problem Held, in_place_algorithm Algorithm>
class optimizer {
 public:
  using problem_type = detail::held_problem_t<Held>;
  using result_type = optimized<problem_type>;

  explicit optimizer(Held p, const Algorithm& algorithm = {}, detail::attempt_share share = {})
      : problem_(std::move(p)), algorithm_(algorithm), share_(share) {
    if constexpr (requires { algorithm.validate(); }) algorithm.validate();
  }

  /// Searches until a goal, the end of the last attempt, or a limit; after that, running again goes
  /// on where it stopped. After an exception it starts over.
  template <move_observer_of<problem_type> Observer = no_observer>
  result_type run(const limits& run_limits = {}, Observer&& observer = {}) {
    static_assert(std::same_as<std::remove_cvref_t<Observer>, any_observer> ||
                      !detail::names_on_generate<std::remove_cvref_t<Observer>>,
                  "lodestar: optimize makes no successors to show to on_generate. Use on_expand.");
    return search(run_limits, detail::as_any<any_observer>(observer));
  }

  /// The same again from the beginning, as after an edit of a borrowed problem.
  void reset() { resumable_ = false; }

  const problem_type& problem() const { return problem_; }

  /// The number of the attempt that found the best.
  std::size_t best_attempt() const { return best_attempt_; }

 private:
  using state = state_t<problem_type>;
  using level = detail::level_t<problem_type>;
  using any_observer = any_move_observer<problem_type>;
  using engine =
      detail::in_place_search<problem_type,
                              decltype(std::declval<const Algorithm&>().rule(time_slot{}))>;

  result_type search(const limits& run_limits, const any_observer& observer) {
    if (!std::exchange(resumable_, false)) {
      effort_ = {};
      attempt_ = share_.first;
      search_.reset();
      best_.reset();
      told_.reset();
    }
    effort_.begin_run(run_limits, &observer.on_progress);
    const double deadline = effort_.stats().elapsed.count() + run_limits.timeout.count();
    if (!search_) begin_attempt(deadline);
    result_type found = run_attempt(observer);
    while (found.status == status::local_optimum && attempts_left() != 0) {
      best_.emplace(std::move(found));
      attempt_ += share_.stride;
      if (observer.on_restart) observer.on_restart();
      begin_attempt(deadline);
      found = run_attempt(observer);
    }
    found.stats = effort_.snapshot();
    resumable_ = true;
    return found;
  }

  std::size_t attempts_left() const { return (algorithm_.plan().count - attempt_) / share_.stride; }

  void begin_attempt(double deadline) {
    const restart_plan plan = algorithm_.plan();
    const double now = effort_.stats().elapsed.count();
    // A very large count of restarts means "until time is up".
    const auto shares = static_cast<double>(std::min<std::size_t>(attempts_left(), 99) + 1);
    search_.emplace(problem(), algorithm_.rule({now, (deadline - now) / shares}),
                    detail::random_walk{attempt_ == 0 ? 0 : plan.walk_length},
                    random_bits(random_bits(plan.seed)() + attempt_));
  }

  /// Returns the best of all attempts so far, with the status of this one.
  result_type run_attempt(const any_observer& observer) {
    using objective = objective_t<problem_type>;
    const auto tell_if_better = [&](const state& s, level h) {
      if (!observer.on_solution || (told_ && !(h < *told_))) return;
      told_ = h;
      observer.on_solution({status::solved, s, static_cast<objective>(h), effort_.snapshot()});
    };
    const auto watch = [&](const state& s, std::uint64_t steps, level h) {
      tell_if_better(s, h);
      if (observer.on_expand) observer.on_expand({s, steps, static_cast<objective>(h)});
    };
    const status why =
        search_->run(problem(), effort_, observer.on_solution || observer.on_expand, watch);
    tell_if_better(search_->here(), search_->h());
    result_type found = search_->conclude(problem(), why);
    if (best_ && why != status::solved && !(found.objective < best_->objective)) {
      return {found.status, best_->best, best_->objective};
    }
    best_attempt_ = attempt_;
    return found;
  }

  Held problem_;
  Algorithm algorithm_;
  detail::attempt_share share_;
  budget effort_;
  std::optional<engine> search_;
  std::optional<result_type> best_;  // of the attempts that are over
  std::optional<level> told_;        // the lowest that the observer has heard of
  std::size_t attempt_ = 0;
  std::size_t best_attempt_ = 0;
  bool resumable_ = false;
};

/// Improves the start of `p` by its moves: one run of an optimizer that borrows the problem.
template <detail::holds_move_problem P, std::copyable Algorithm,
          move_observer_of<detail::held_problem_t<P>> Observer = no_observer>
auto optimize(const P& p, const Algorithm& algorithm, const limits& run_limits = {},
              Observer&& observer = {}) {
  static_assert(in_place_algorithm<Algorithm>,
                "lodestar: optimize takes hill_climbing, steepest_ascent, simulated_annealing or "
                "tabu_search. For a path, use solve.");
  return optimizer(std::cref(p), algorithm).run(run_limits, observer);
}

}  // namespace lodestar
