#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/shared/expansion_watch.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/engine/shared/trail.hpp>

#include <concepts>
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

/// What a local search keeps from one step to the next.
template <problem P>
struct local_context {
  findings met{};
  random_bits random;
  detail::expansion_watch<P> watch{};
  budget* effort = nullptr;  ///< of the run under way
};

/// What a local search's rule sees from where it stands, and where it records its choice.
template <problem P>
class neighbourhood {
 public:
  using state = state_t<P>;
  using cost = cost_t<P>;
  using heuristic = heuristic_t<P>;

  neighbourhood(const P& p, const trail<P>& path, const state& here, cost g, heuristic h,
                local_context<P>& context)
      : problem_(&p), path_(&path), context_(&context), here_(here), g_(g), h_(h) {}

  const state& here() const { return here_; }
  cost g() const { return g_; }
  heuristic h() const { return h_; }
  bool is_goal(const state& s) const { return problem_->is_goal(s); }
  bool was_visited(const state& s) const { return path_->contains(*problem_, s); }
  random_bits& random() const { return context_->random; }
  std::uint64_t generated() const { return generated_; }

  /// Whether the problem drew one successor itself, so that the others were never listed.
  bool has_drawn() const { return has_drawn_; }

  LODESTAR_HOT heuristic h_of(const state& next) const {
    return heuristic_of(*problem_, next, here_, h_);
  }

  /// False for a dead end.
  LODESTAR_HOT bool leads_on(heuristic next_h) const { return context_->met.leads_on(next_h); }

  /// Calls `visit(next, g)` for each successor, until it returns false.
  template <std::predicate<const state&, cost> Visit>
  LODESTAR_HOT void for_each(Visit visit) {
    bool wants_more = true;
    for_each_successor(*problem_, here_,
                       [&](const state& next, arithmetic auto step, const action_t<P>&)
                           LODESTAR_HOT_LAMBDA {
                             cost next_g{};
                             wants_more = wants_more && is_within_limits();
                             if (wants_more && context_->met.take_step(g_, step, next_g)) {
                               ++generated_;
                               wants_more = visit(next, next_g);
                             }
                             return wants_more;
                           });
  }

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
        return true;
      });
    }
    if (!has_choice()) return false;
    choice_->h = h_of(choice_->state);
    if (!leads_on(choice_->h)) drop_choice();
    return true;
  }

 private:
  LODESTAR_HOT bool is_within_limits() const {
    const auto held = [path = path_](std::size_t /*more*/) { return path->bytes(0); };
    return context_->watch.allows(generated_, *context_->effort, held);
  }

  const P* problem_;
  const trail<P>* path_;
  local_context<P>* context_;
  detail::local<state> here_;
  cost g_;
  heuristic h_;
  std::optional<local_move<P>> choice_;
  std::uint64_t generated_ = 0;
  bool has_drawn_ = false;
};

}  // namespace lodestar
