#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/depth_first/cost_bound.hpp>
#include <lodestar/engine/depth_first/move_automaton.hpp>
#include <lodestar/engine/depth_first/threshold_schedule.hpp>
#include <lodestar/engine/depth_first_walk.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// One pass of IDA*: depth-first, through the nodes whose g + h is within a threshold.
template <problem P>
struct threshold_pass {
  depth_first_walk<P, moves_for<P>> walk;
  cost_bound<P> bound;

  /// `solved` if the path ends in a goal; `cutoff` if the pass is over.
  LODESTAR_SCALAR_LOOP status find_goal(const search_context<P>& context) {
    cost_bound<P> threshold = bound;         // a copy stays in registers
    while (const auto node = walk.take()) {  // the newest open node
      if (context.is_new_goal(walk.state())) break;
      walk.expand(*node, threshold);  // opens those within it, and notes the least g + h beyond
    }
    bound = threshold;
    return walk.is_halted() ? walk.why() : walk.has_current() ? status::solved : status::cutoff;
  }

  void resume(search_context<P>& context) { walk.resume(context); }

  /// Begins a search, and gives a lower bound on its cost.
  cost_t<P> start(search_context<P>& context) {
    walk.clear();
    return least_at_start(context.problem());
  }

  void begin(cost_t<P> threshold, moves_for<P> moves, bool checks_cycles) {
    bound = {threshold};
    walk.begin_pass(moves, checks_cycles);
    walk.add_starts(bound);
  }

  void tighten(cost_t<P> threshold) {
    bound.limit = threshold;
    walk.tighten(bound);
  }

  std::optional<cost_t<P>> next_threshold() const { return bound.next_limit(); }
  cost_t<P> least_open() const { return walk.least_open(); }
  status why() const { return walk.why(); }
  std::vector<state_t<P>> path(const P& /*p*/) const { return walk.path().states(); }
  std::size_t bytes() const { return walk.bytes(); }
  std::vector<state_t<P>> partial(search_context<P>& context) { return walk.partial(context); }
};

/// A `threshold_pass`, or one that begins elsewhere or runs on threads.
template <class Pass, class P>
concept deepening_pass = requires(Pass& pass, search_context<P>& context, cost_t<P> threshold) {
  pass.begin(threshold, moves_for<P>{}, true);
  { pass.find_goal(context) } -> std::same_as<status>;
  { pass.next_threshold() } -> std::same_as<std::optional<cost_t<P>>>;
  pass.tighten(threshold);
};

/// Passes with a rising threshold, until the best solution costs no more than they have ruled out.
/// In the textbook that is the first solution. Here a pass may reach further, and so meet dearer
/// ones first.
template <problem P, deepening_pass<P> Pass = threshold_pass<P>>
class idastar_search {
  using cost = cost_t<P>;

 public:
  explicit idastar_search(const auto& algorithm, Pass pass = {})
      : pass_(std::move(pass)), max_cost_(algorithm.max_cost.template at_most<cost>()) {}

  void start(search_context<P>& context) {
    pass_.resume(context);
    ruled_out_ = pass_.start(context);
    schedule_ = {};
    automaton_.clear();
    ending_ = max_cost_ ? std::nullopt : std::optional(status::cutoff);
    is_in_pass_ = has_passed_ = false;
  }

  status run(search_context<P>& context) {
    pass_.resume(context);
    const status why = ending_ ? *ending_ : deepen(context);
    context.prove(lower_bound());
    if (why == status::solved) {
      context.prove(ruled_out_ = context.best().cost);
      is_in_pass_ = is_in_pass_ && !is_tightened_;  // what a solution pruned may hold other goals
    }
    return why;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) { return pass_.partial(context); }
  std::size_t bytes() const { return pass_.bytes() + automaton_.bytes(); }
  Pass& pass() { return pass_; }

 private:
  status deepen(search_context<P>& context) {
    budget& effort = context.effort();
    while (!context.best() || cheaper(ruled_out_, context.best().cost)) {
      if (!is_in_pass_ && !begin_pass(context)) return effort.reason();
      const status why = effort.until(abandon_at_, [&] { return pass_.find_goal(context); });
      if (why == status::solved) {
        keep_solution(context);
      } else if (why == status::cutoff) {
        const std::optional<cost> next = pass_.next_threshold();
        end_pass(context, next);
        if (next && *next <= context.most_wanted(*max_cost_)) continue;
        if (context.best()) return status::solved;
        return ending_.emplace(next ? status::cutoff : pass_.why());
      } else if (why == status::expansion_limit && effort.stats().expanded >= abandon_at_) {
        schedule_.abandoned();
        pass_.resume(context);  // that limit was not the run's
        is_in_pass_ = false;
      } else {
        return why;
      }
    }
    return status::solved;
  }

  /// Returns false if a limit comes first.
  bool begin_pass(search_context<P>& context) {
    if constexpr (learns_moves<P>) {
      if (!automaton_.learn(context.problem(), context.effort(), bytes())) return false;
    }
    if (std::exchange(has_passed_, true)) context.restart();
    const cost reach = *cost_limit(schedule_.limit_for(ruled_out_)).template at_most<cost>();
    const cost threshold = (std::min)(reach, context.most_wanted(*max_cost_));
    began_at_ = context.effort().stats().expanded;
    // Only by looking for cycles can it tell that it has seen all of a small space.
    const bool may_see_all = *max_cost_ != unbounded<cost> && began_at_ < 10'000;
    pass_.begin(threshold, automaton_.filter(),
                context.has_returned_goal() || may_see_all || !automaton_.prunes_cycles(threshold));
    abandon_at_ = saturating_add(began_at_, schedule_.patience());
    is_in_pass_ = true;
    is_tightened_ = static_cast<bool>(context.best());
    return true;
  }

  void end_pass(search_context<P>& context, std::optional<cost> next) {
    is_in_pass_ = false;
    if (!next) return;
    const cost gain = *next > ruled_out_ ? static_cast<cost>(*next - ruled_out_) : cost{};
    schedule_.completed(context.effort().stats().expanded - began_at_, gain);
    ruled_out_ = (std::max)(ruled_out_, *next);
  }

  void keep_solution(search_context<P>& context) {
    context.prove(lower_bound());
    context.offer(pass_.path(context.problem()));
    if (!cheaper(ruled_out_, context.best().cost)) return;
    pass_.tighten(context.most_wanted(*max_cost_));
    is_tightened_ = true;
  }

  cost lower_bound() const {
    if (!is_in_pass_) return ruled_out_;
    const cost refused = pass_.next_threshold().value_or(unbounded<cost>);
    return (std::max)(ruled_out_, (std::min)(pass_.least_open(), refused));
  }

  Pass pass_;
  threshold_schedule<cost> schedule_;
  move_automaton<P> automaton_;
  std::optional<cost> max_cost_;  // none if even 0 is too much
  std::optional<status> ending_;  // once no goal is left within it
  cost ruled_out_{};              // no goal still to be returned is cheaper
  std::uint64_t began_at_ = 0;    // this and the next count expansions
  std::uint64_t abandon_at_ = 0;
  bool is_in_pass_ = false;
  bool is_tightened_ = false;
  bool has_passed_ = false;
};

}  // namespace detail

/// IDA*: depth-first passes within a rising threshold on g + h.
///
/// It finds a cheapest path if h never overestimates, and stores only its path, so it visits a
/// state once for each way to it. The threshold rises fast enough to double the work of each pass,
/// even with real-valued costs. It ends when a pass hides nothing.
struct idastar {
  /// Dearer paths are not followed.
  cost_limit max_cost{};

  template <problem P>
  using engine = detail::idastar_search<P>;
};

}  // namespace lodestar
