#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace lodestar {

/// A successor that a local search may move to.
template <problem P>
struct local_move {
  state_t<P> state;
  cost_t<P> g;
  heuristic_t<P> h;
};

/// What a local search's rule sees from where it stands, and where it records its choice.
template <problem P>
class neighbourhood {
 public:
  using state = state_t<P>;
  using cost = cost_t<P>;
  using heuristic = heuristic_t<P>;

  neighbourhood(const P& p, const trail<P>& path, expander<P>& steps, random_bits& random)
      : problem_(&p),
        path_(&path),
        expander_(&steps),
        random_(&random),
        here_(path.back().state),
        g_(path.back().g),
        h_(path.back().h) {}

  const state& here() const { return here_; }
  cost g() const { return g_; }
  heuristic h() const { return h_; }
  bool is_goal(const state& s) const { return problem_->is_goal(s); }
  bool was_visited(const state& s) const { return path_->contains(*problem_, s); }
  random_bits& random() const { return *random_; }
  std::uint64_t generated() const { return generated_; }

  LODESTAR_HOT heuristic h_of(const state& next) const {
    return heuristic_of(*problem_, next, here_, h_);
  }

  /// False for a dead end.
  LODESTAR_HOT bool leads_on(heuristic next_h) const { return expander_->leads_on(next_h); }

  /// Calls `visit(next, g)` for each successor, or until it returns false.
  template <std::invocable<const state&, cost> Visit>
  LODESTAR_HOT void for_each(Visit visit) {
    const auto held = [path = path_](std::size_t /*more*/) { return path->bytes(); };
    expander_->template generate<false>({here_, g_, h_, nullptr}, generated_, held,
                                        [&visit](const state& next, const successor<P>& how)
                                            LODESTAR_HOT_LAMBDA { return visit(next, how.g); });
  }

  /// A successor, while it is being weighed.
  struct candidate {
    const state_t<P>& state;  // NOLINT(*-ref-data-members)
    cost g;
    heuristic h;
  };

  // A rule that keeps to the next four, and to `h`, `random` and the choice, serves `optimize` too.

  /// Calls `visit(candidate)` for each successor that is no dead end, or until it returns false.
  LODESTAR_HOT void weigh_each(std::predicate<const candidate&> auto visit) {
    for_each([&](const state& next, cost g) LODESTAR_HOT_LAMBDA {
      const heuristic next_h = h_of(next);
      return !leads_on(next_h) || visit(candidate{next, g, next_h});
    });
  }

  bool reaches_goal(const auto& next) const { return is_goal(next.state); }
  bool goes_back(const candidate& next) const { return was_visited(next.state); }
  LODESTAR_HOT void choose(const candidate& next) { choose(next.state, next.g, next.h); }

  LODESTAR_HOT void choose(const state& next, cost g, heuristic next_h) {
    if (has_choice()) {
      choice_->state = next;  // assigning reuses whatever memory the state owns
      choice_->g = g;
      choice_->h = next_h;
    } else {
      choice_.emplace(local_move<P>{next, g, next_h});
    }
  }

  bool has_choice() const { return choice_.has_value(); }
  const local_move<P>& choice() const { return *choice_; }
  local_move<P>&& take_choice() { return std::move(*choice_); }
  void drop_choice() { choice_.reset(); }

  /// Chooses any successor, each as likely. Returns false if there is none; if the one drawn is a
  /// dead end, nothing is chosen.
  LODESTAR_HOT bool choose_at_random() {
    if constexpr (has_random_successor<P>) {
      // Such a step's cost is not told, and counts as 1 until the final path is priced.
      ++generated_;
      has_drawn_ = true;
      choose(problem_->random_successor(here_, random()), detail::saturating_add(g_, cost{1}), {});
    } else {
      for_each([&](const state& next, cost g) LODESTAR_HOT_LAMBDA {
        if (random().below(generated_) == 0) choose(next, g, {});
      });
    }
    if (!has_choice()) return false;
    choice_->h = h_of(choice_->state);
    if (!leads_on(choice_->h)) drop_choice();
    return true;
  }

  /// A successor's outcome is known only once the choice is made. If the problem drew one itself,
  /// the others were never listed.
  LODESTAR_HOT void tell_outcomes() const {
    tell_outcomes(*expander_, path_->back(), choice_, has_drawn_ ? 0 : generated_);
  }

 private:
  // It takes copies, so that the originals can stay in registers.
  LODESTAR_COLD static void tell_outcomes(const expander<P>& steps,
                                          const typename trail<P>::step& at,
                                          std::optional<local_move<P>> choice,
                                          std::uint64_t listed) {
    if (listed == 0 && choice) {
      return steps.tell_outcome(at.state, at.g, choice->state, choice->g, outcome::added);
    }
    const auto outcome_of = [&](const state& next, const successor<P>& /*how*/) {
      if (!choice || !same_state(next, choice->state)) return outcome::pruned;
      choice.reset();
      return outcome::added;
    };
    if (listed != 0) steps.tell_outcomes({at.state, at.g, at.h, nullptr}, outcome_of, listed);
  }

  const P* problem_;
  const trail<P>* path_;
  expander<P>* expander_;
  random_bits* random_;
  detail::local<state> here_;
  cost g_;
  heuristic h_;
  std::optional<local_move<P>> choice_;
  std::uint64_t generated_ = 0;
  bool has_drawn_ = false;
};

}  // namespace lodestar
