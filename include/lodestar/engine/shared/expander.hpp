#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/problem_view.hpp>
#include <lodestar/core/search_context.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/shared/expansion_watch.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

namespace lodestar {

/// A node to expand.
template <problem P>
struct expansion {
  const state_t<P>& state;  // NOLINT(*-ref-data-members): a view, valid during the expansion
  cost_t<P> g;
  heuristic_t<P> h;
  /// A step back to it is skipped. For a start it is the state itself; a local search has none.
  const state_t<P>* parent;
  /// Whether to use the problem's pruned successors. Only a search for a cheapest path may, and
  /// not at a start.
  bool prunes = false;
  bool keeps_step_back = false;
};

/// How a successor is reached.
template <problem P>
struct successor {
  const P* problem;
  const expansion<P>* from;
  cost_t<P> g;
  std::uint32_t position;  ///< among those that the problem gave

  /// The successor's heuristic, by the quickest way the problem has.
  LODESTAR_HOT heuristic_t<P> h(const state_t<P>& next) const {
    return heuristic_of(*problem, next, from->state, from->h);
  }
};

/// Takes `(next, successor)`. It may return false, to have no more.
template <class Visit, class P>
concept successor_visitor = std::invocable<Visit&, const state_t<P>&, const successor<P>&>;

/// Takes a count, and bounds the memory that a search would hold with that many more states.
template <class Bytes>
concept byte_count = std::is_invocable_r_v<std::size_t, const Bytes&, std::size_t>;

/// How every engine expands a state. It counts the work, keeps to the limits, checks each step's
/// cost and tells the observer. When the search cannot go on it halts, and `why()` says why.
template <problem P>
class expander {
  using state = state_t<P>;
  using cost = cost_t<P>;

 public:
  using context_type = search_context<detail::viewed_t<P>>;
  using observer_type = any_observer<detail::viewed_t<P>>;

  /// An expansion asks for memory itself only after this many successors.
  static constexpr std::size_t unasked_successors = 64;

  /// Begins a search, which may grow to `unasked` states before it asks for memory.
  void clear(std::uint64_t unasked = 0) {
    room_ = unasked;
    watch_ = {};
    halt_ = running;
    has_overflowed_ = is_repeat_ = false;
  }

  /// Begins a run, and borrows the arguments for as long as it lasts.
  void resume(const P& p, budget& effort, const observer_type& observer) {
    problem_ = &p;
    effort_ = &effort;
    observer_ = &observer;
    tells_outcomes_ = observer.on_generate != nullptr;
    tells_expansions_ = observer.on_expand != nullptr;
    is_repeat_ = is_repeat_ && tells_expansions_;
    if (is_limit(halt_)) halt_ = running;
    if (effort.caps_memory()) room_ = 0;  // this run may allow less than the last
  }

  void resume(context_type& context) {
    resume(context.problem(), context.effort(), context.observer());
  }

  /// Whether a search of `size` states may take `more`; if not, it halts. The budget is asked well
  /// ahead, and so seldom.
  LODESTAR_HOT bool make_room(std::uint64_t size, std::size_t more, byte_count auto bytes) {
    return has_room(size + more) || ask_for_room(size, more, bytes);
  }

  bool has_room(std::uint64_t size) const { return size <= room_; }

  /// Calls `visit` for each successor. If a limit comes first it halts and returns false; the
  /// caller then undoes what `visit` did, and tries again in the next run.
  template <bool SkipsParent = true>
  LODESTAR_HOT bool expand(const expansion<P>& node, byte_count auto bytes,
                           successor_visitor<P> auto visit) {
    std::uint64_t generated = 0;
    if (!begin(node.state, node.g)) return false;
    generate<SkipsParent>(node, generated, bytes, visit);
    return finish(generated);
  }

  // The three parts of `expand`, for a local search, whose rule decides what to generate.

  LODESTAR_HOT bool begin(const state& s, cost g) {
    if (!effort_->spend()) return halt();
    if (tells_expansions_) [[unlikely]] {
      tell_expansion(s, g);
    }
    return true;
  }

  template <bool SkipsParent, successor_visitor<P> Visit>
  LODESTAR_HOT void generate(const expansion<P>& node, std::uint64_t& generated,
                             byte_count auto bytes, Visit visit) {
    constexpr bool may_stop = std::predicate<Visit&, const state&, const successor<P>&>;
    const P& p = *problem_;
    bool wants_more = true;
    const auto take = [&, visit, from_g = node.g](
                          detail::reference_to<state> auto&& next, arithmetic auto step,
                          const action_t<P>& /*action*/) LODESTAR_HOT_LAMBDA {
      if (may_stop && !wants_more) return false;
      if (!watch_.allows(generated, *effort_, bytes)) [[unlikely]] {
        return false;
      }
      cost g{};
      if (!detail::take_step<P>(from_g, step, g)) [[unlikely]] {
        return refuse_step(step);
      }
      const successor<P> how{&p, &node, g, static_cast<std::uint32_t>(generated++)};
      if (SkipsParent && same_state(next, *node.parent) && !node.keeps_step_back) return true;
      if constexpr (may_stop) {
        return wants_more = visit(std::forward<decltype(next)>(next), how);
      } else {
        visit(std::forward<decltype(next)>(next), how);
        return true;
      }
    };
    for_each_successor(p, node.state, node.prunes ? node.parent : nullptr, take);
  }

  LODESTAR_HOT bool finish(std::uint64_t generated) {
    if (!watch_.finish(generated, *effort_)) [[unlikely]] {
      is_repeat_ = tells_expansions_;
      return halt();
    }
    effort_->stats().generated += generated;
    return true;
  }

  /// The expansion that a limit cut short will not be tried again here.
  void abandon() { is_repeat_ = false; }

  /// Whether a state with this heuristic is worth visiting: it is neither a dead end nor NaN.
  template <arithmetic Heuristic>
  LODESTAR_HOT bool leads_on([[maybe_unused]] Heuristic h) {
    if constexpr (std::floating_point<Heuristic>) {
      if (!(h < unbounded<Heuristic>)) [[unlikely]] {
        if (detail::is_nan(h)) halt_ = status::invalid_cost;
        return false;
      }
    }
    return true;
  }

  /// Halts for the budget's reason, and returns false.
  bool halt() {
    halt_ = (std::max)(halt_, effort_->reason());
    return false;
  }

  bool is_halted() const { return halt_ != running; }

  /// Either of the two rare cases, in one test.
  bool is_halted_or_telling() const {
    return (static_cast<std::uint8_t>(halt_) | static_cast<std::uint8_t>(tells_outcomes_)) != 0;
  }

  /// Why it has halted; or else what it means that the search has nothing left.
  status why() const {
    if (is_halted()) return halt_;
    return has_overflowed_ ? status::cost_overflow : status::no_solution;
  }

  const P& problem() const { return *problem_; }
  budget& effort() const { return *effort_; }

  /// Whether the observer wants to hear what becomes of each successor.
  bool tells_outcomes() const { return tells_outcomes_; }

  LODESTAR_COLD void tell_outcome(const state& from, cost g, const state& next, cost next_g,
                                  outcome what) const {
    observer_->on_generate(view(from, g), view(next, next_g), what);
  }

  /// After an expansion: lists its first `count` successors again, and tells the observer the
  /// `outcome_of` each. So a search that nobody watches has nothing to ask as it generates.
  LODESTAR_COLD void tell_outcomes(
      const expansion<P>& node,
      const std::function<outcome(const state&, const successor<P>&)>& outcome_of,
      std::uint64_t count = unbounded<std::uint64_t>) const {
    std::uint64_t told = 0;
    const auto tell = [&](const state& next, arithmetic auto step, const action_t<P>&) {
      if (cost g{}; told < count && detail::take_step<P>(node.g, step, g)) {
        const successor<P> how{problem_, &node, g, static_cast<std::uint32_t>(told++)};
        const bool is_step_back = node.parent != nullptr && same_state(next, *node.parent);
        tell_outcome(node.state, node.g, next, g,
                     is_step_back ? outcome::duplicate : outcome_of(next, how));
      }
      return told < count;
    };
    for_each_successor(*problem_, node.state, node.prunes ? node.parent : nullptr, tell);
  }

 private:
  static constexpr status running{};
  /// Fixed moves on a word or two cannot be many, and there even counting them shows in the time.
  static constexpr bool is_narrow = has_move_patterns<P> && detail::small_plain_data<state>;

  LODESTAR_COLD bool ask_for_room(std::uint64_t size, std::size_t more, byte_count auto bytes) {
    const bool is_capped = effort_->caps_memory() || effort_->is_sharing_memory();
    auto ahead =
        static_cast<std::size_t>(std::clamp<std::uint64_t>(size, is_capped ? 0 : 16, 4096));
    // What states own is known only once they are there.
    if (is_capped && detail::owns_memory<state>) ahead = 0;
    for (const std::size_t held = bytes(0); !effort_->allows(held, bytes(more + ahead));
         ahead /= 8) {
      if (ahead == 0) return halt();
    }
    room_ = size + more + ahead;
    return true;
  }

  /// Returns whether the expansion may go on. An infinite step is no edge.
  bool refuse_step(arithmetic auto step) {
    if (detail::is_infinite(step)) return !is_halted();
    has_overflowed_ = true;
    if (has_rewards<P> ? detail::is_nan(step) : !(step >= 0)) {
      halt_ = status::invalid_cost;
    } else if (has_rewards<P>) {
      halt_ = status::cost_overflow;  // unlike a cost that does not fit, it may be the best
    }
    return !is_halted();
  }

  LODESTAR_COLD void tell_expansion(detail::local<state> s, cost g) {
    if (!std::exchange(is_repeat_, false)) observer_->on_expand(view(s, g));
  }

  /// A view of a problem may order its nodes by another h than the user's.
  typename observer_type::node view(const state& s, cost g) const {
    if constexpr (requires { problem_->observed_heuristic(s); }) {
      return {s, g, problem_->observed_heuristic(s)};
    } else if constexpr (has_rewards<P>) {
      return {s, 0 - g, 0 - heuristic_of(*problem_, s)};
    } else {
      return {s, g, heuristic_of(*problem_, s)};
    }
  }

  const P* problem_ = nullptr;
  budget* effort_ = nullptr;
  const observer_type* observer_ = nullptr;
  std::uint64_t room_ = 0;  // the states that the budget has allowed
  status halt_ = running;
  bool has_overflowed_ = false;
  bool tells_expansions_ = false;
  bool tells_outcomes_ = false;
  bool is_repeat_ = false;  // the observer has heard of the expansion that was cut short
  detail::expansion_watch<is_narrow ? 0 : unasked_successors> watch_;
};

}  // namespace lodestar
