#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/move_problem.hpp>
#include <lodestar/core/random.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/in_place/level.hpp>
#include <lodestar/engine/in_place/tabu_list.hpp>
#include <lodestar/engine/shared/expansion_watch.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace lodestar::detail {

/// What a search in place keeps from step to step, besides where it stands.
template <move_problem P>
struct step_memory {
  budget* effort = nullptr;
  std::optional<state_t<P>> scratch;  // where a move is tried out
  buffer<move_t<P>> listed;           // the moves from here, if one is to be drawn from them
  tabu_list<P> tabu;
  expansion_watch<has_delta<P> ? 64 : 8> watch;  // a whole objective may be slow
};

/// What a rule sees under `optimize`. It is `neighbourhood` again, with moves for successors and
/// the objective for h. With `Tabu`, the search remembers its last steps. Each loop has its own
/// `Copy` of the class, since compilers inline a problem's `moves` only into a sole caller.
template <move_problem P, bool Tabu, bool Copy>
class move_neighbourhood {
  using state = state_t<P>;
  using move = move_t<P>;
  using level = level_t<P>;
  /// Then a rule's h counts from where it stands, which spares a sum for each move.
  static constexpr bool is_relative = has_delta<P> && std::integral<level>;

 public:
  /// If a problem cannot list its moves, this many random ones stand for them.
  static constexpr std::uint64_t sample = 100;

  struct candidate {
    local<move_t<P>> move;  // NOLINT(*-ref-data-members)
    level h;
  };

  /// While nothing is chosen, a sample goes on to `patience` moves. No state has been below
  /// `lowest`.
  LODESTAR_HOT move_neighbourhood(const P& p, step_memory<P>& kept, const state& here, level h,
                                  level lowest, random_bits& random, std::uint64_t patience)
      : problem_(&p),
        kept_(&kept),
        here_(&here),
        random_(&random),
        h_(h),
        lowest_(lowest),
        patience_(patience) {}

  LODESTAR_HOT level h() const { return is_relative ? 0 : h_; }
  level objective() const { return h_; }
  LODESTAR_HOT level objective(const candidate& next) const {
    if constexpr (is_relative) {
      constexpr bool may_overflow = sizeof(objective_t<P>) + sizeof(delta_t<P>) > sizeof h_;
      return may_overflow ? least_loss(h_, next.h) : h_ + next.h;
    }
    return next.h;
  }
  bool is_new_low(const candidate& next) const { return cheaper(objective(next), lowest_); }
  LODESTAR_HOT random_bits& random() const { return *random_; }
  /// In seconds, as last read.
  double time() const { return kept_->effort->stats().elapsed.count(); }
  LODESTAR_HOT std::uint64_t generated() const { return generated_; }
  LODESTAR_HOT bool has_met_nan() const { return has_met_nan_; }

  /// Calls `visit(candidate)` for each move, or until it returns false.
  LODESTAR_HOT void weigh_each(std::predicate<const candidate&> auto visit) {
    for_each([this, visit](const move& next) LODESTAR_HOT_LAMBDA { return visit(weigh(next)); });
  }

  /// A goal is known only once the move has been made.
  static bool reaches_goal(const auto& /*next*/) { return false; }

  LODESTAR_HOT bool goes_back([[maybe_unused]] const candidate& next) const {
    if constexpr (Tabu) {
      return kept_->tabu.forbids(
          *problem_, *here_, h_, next.move, objective(next),
          [&]() LODESTAR_HOT_LAMBDA -> decltype(auto) { return after(next.move); });
    }
    return false;
  }

  /// For when every move goes back: forgets the oldest step. False if there is none.
  bool free_a_move() const { return kept_->watch.has_refused() || kept_->tabu.forget_oldest(); }

  LODESTAR_HOT void choose(const candidate& next) {
    if (has_choice_) stay_a_branch();
    chosen_ = next.move;
    chosen_h_ = next.h;
    has_choice_ = true;
  }

  LODESTAR_HOT bool has_choice() const { return has_choice_; }
  LODESTAR_HOT candidate choice() const { return {chosen(), chosen_h_}; }
  LODESTAR_HOT void drop_choice() { has_choice_ = false; }

  /// Makes this step, whatever is chosen, go back to the best state. The rule `may_worsen`.
  void return_to_best() { is_returning_ = true; }
  LODESTAR_HOT bool is_returning() const { return is_returning_; }

  /// Chooses any move. Returns false if there is none.
  LODESTAR_HOT bool choose_at_random() {
    if constexpr (draws_moves<P>) {
      ++generated_;
      choose(weigh(problem_->random_move(*here_, *random_)));
    } else {
      // Most draws are turned down, so the list serves until a move is made.
      buffer<move>& listed = kept_->listed;
      if (listed.empty()) {
        for_each([&](const move& next) LODESTAR_HOT_LAMBDA {
          listed.push_back(next);
          return true;
        });
      }
      if (kept_->watch.has_refused()) listed.clear();
      if (!listed.empty()) choose(weigh(listed[random_->below(listed.size())]));
    }
    return has_choice();
  }

 private:
  LODESTAR_HOT void for_each(std::predicate<const move&> auto visit) {
    bool wants_more = true;
    const auto yield = [this, visit, &wants_more](const move& next) LODESTAR_HOT_LAMBDA {
      const auto held = [kept = kept_](std::size_t more) {
        return kept->listed.bytes(kept->listed.empty() ? 0 : more);
      };
      if (!wants_more || !kept_->watch.allows(generated_, *kept_->effort, held))
        return wants_more = false;
      ++generated_;
      return wants_more = visit(next);
    };
    if constexpr (lists_moves<P>) {
      problem_->moves(*here_, yield);
    } else {
      while (wants_more && generated_ < (has_choice() ? sample : patience_)) {
        yield(problem_->random_move(*here_, *random_));
      }
    }
  }

  LODESTAR_HOT const move& chosen() const {
    if constexpr (std::default_initializable<move>) {
      return chosen_;
    } else {
      return *chosen_;
    }
  }

  LODESTAR_HOT candidate weigh(const move& next) {
    const level next_h = h_of(next);
    has_met_nan_ = has_met_nan_ || is_nan(next_h);
    return {next, next_h};  // NOLINT(*-ref-from-parameter)
  }

  LODESTAR_HOT level h_of(const move& next) const {
    if constexpr (is_relative) {
      return problem_->delta(*here_, next);
    } else if constexpr (has_delta<P>) {
      if (!is_infinite(std::abs(h_))) return add_delta(h_, problem_->delta(*here_, next));
    }
    return level_of(*problem_, after(next));
  }

  LODESTAR_HOT decltype(auto) after(const move& next) const {
    if constexpr (small_plain_data<state>) {
      state changed = *here_;
      problem_->apply(changed, next);
      return changed;
    } else {
      kept_->scratch = *here_;  // assigning reuses whatever memory the state owns
      problem_->apply(*kept_->scratch, next);
      return std::as_const(*kept_->scratch);
    }
  }

  const P* problem_;
  step_memory<P>* kept_;
  const state* here_;
  random_bits* random_;
  level h_;
  level lowest_;
  std::uint64_t patience_;
  std::uint64_t generated_ = 0;
  // Compilers keep an `optional` in memory, which slows a climb by half.
  std::conditional_t<std::default_initializable<move>, move, std::optional<move>> chosen_{};
  level chosen_h_{};
  bool has_choice_ = false;
  bool has_met_nan_ = false;
  bool is_returning_ = false;
};

}  // namespace lodestar::detail
