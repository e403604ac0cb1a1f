#pragma once

#include <lodestar/algorithms/weighted_astar.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// A pass ends at a goal, which proves the best solution to be within its weight of the optimum; or
/// at the highest priority that a node on a cheaper path could have, which proves it optimal.
template <problem P, open_list Open, closed_list Closed>
class anytime_astar_search {
  using cost = cost_t<P>;

 public:
  explicit anytime_astar_search(const auto& algorithm)
      : first_weight_(has_heuristic<P> ? algorithm.weight : 1), decay_(algorithm.decay) {}

  void start(search_context<P>& /*context*/) {
    pass_.reset();
    unweighted_.reset();
    is_in_pass_ = false;
  }

  status run(search_context<P>& context) {
    const result<P>& best = context.best();
    while (!best || cheaper(context.proved(), best.cost)) {
      if (!is_in_pass_) begin_pass(context);
      const cost before = best ? best.cost : unbounded<cost>;
      const status why = best || weight_ == 1 ? pass_->run(context) : race(context);
      context.effort().record_bytes(pass_->bytes());
      if (why == status::solved) {
        if (weight_ == 1) context.prove_optimal();
        lower_weight(context, best.cost < before);
      } else if (best && !is_halt(why)) {
        context.prove_optimal();
      } else {
        return why;
      }
    }
    is_in_pass_ = false;
    return status::solved;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) {
    pass_->resume(context);
    return pass_->partial(context);
  }

  std::size_t bytes() const { return pass_->bytes() + (unweighted_ ? unweighted_->bytes() : 0); }

 private:
  struct bounded_pass : weighted_astar<Open, Closed> {
    cost_limit max_cost;
  };
  using search = astar_search<P, bounded_pass, Open, Closed>;

  void begin_pass(search_context<P>& context) {
    if (pass_) context.restart();
    if (!context.best()) weight_ = first_weight_;
    bounded_pass settings{{weight_}, {}};
    if (context.best()) {
      settings.max_cost = settings.priority_once_reopened(context.most_wanted({}), 0);
    }
    unweighted_.reset();
    context.effort().share_memory(0);
    pass_.emplace(settings).start(context);
    began_at_ = context.effort().stats().expanded;
    is_in_pass_ = true;
  }

  /// Skips weights far above what the best solution is already proved to be within. Those a little
  /// above stay, since a pass usually does much better than its guarantee. The weight falls faster
  /// while passes find nothing better.
  void lower_weight(const search_context<P>& context, bool has_improved) {
    constexpr double least_excess = 0.05;  // less saves too little to be worth a pass
    shrink_ = has_improved ? decay_ : shrink_ * decay_;
    const double ratio =
        static_cast<double>(context.best().cost) / static_cast<double>(context.proved());
    const double excess = (std::min)(weight_ - 1, 2 * (ratio - 1)) * shrink_;
    weight_ = excess >= least_excess ? 1 + excess : 1;
    is_in_pass_ = false;
  }

  /// A heavy weight can lure a search into a vast region that A* would never enter. So in the first
  /// pass, A* has every fifth turn. Whichever ends first is then `pass_`.
  status race(search_context<P>& context) {
    constexpr std::uint64_t turn_length = 256;
    budget& effort = context.effort();
    for (;;) {
      const std::uint64_t turn = (effort.stats().expanded - began_at_) / turn_length;
      const bool is_unweighted = turn % 5 == 4;
      if (is_unweighted && !unweighted_) unweighted_.emplace(bounded_pass{{1}, {}}).start(context);
      search& current = is_unweighted ? *unweighted_ : *pass_;
      effort.share_memory(bytes() - current.bytes());
      const status why =
          effort.until(began_at_ + (turn + 1) * turn_length, [&] { return current.run(context); });
      effort.record_bytes(current.bytes());
      effort.share_memory(0);
      if (why == status::expansion_limit && effort.stats().expanded < effort.last_expansion())
        continue;
      if (is_unweighted && !is_limit(why)) {
        pass_ = std::exchange(unweighted_, std::nullopt);
        weight_ = 1;
      }
      return why;
    }
  }

  std::optional<search> pass_;
  std::optional<search> unweighted_;
  std::uint64_t began_at_ = 0;  // in expansions
  double first_weight_;
  double decay_;
  double weight_ = 1;
  double shrink_ = 0;
  bool is_in_pass_ = false;
};

}  // namespace detail

/// Anytime A*: weighted A* again and again, with a falling weight, keeping the best path.
///
/// The first path comes quickly, and within about five times the expansions of A*. An observer's
/// `on_solution` hears of each better one, and a limit returns the best so far, with a proved
/// `lower_bound`. Left to finish, it ends with a cheapest path if h never overestimates. It stores
/// the states of one pass, and at first of two.
template <open_list Open = automatic, closed_list Closed = automatic>
struct anytime_astar {
  double weight = 50;  ///< of the first pass; at least 1
  double decay = 0.8;  ///< what is left of `weight - 1` after a better path; from 0 to below 1

  void validate() const {
    weighted_astar<>{weight}.validate();
    detail::require(decay >= 0 && decay < 1, "the decay must be at least 0 and below 1");
  }

  template <problem P>
  using engine = detail::anytime_astar_search<P, Open, Closed>;
};

}  // namespace lodestar
