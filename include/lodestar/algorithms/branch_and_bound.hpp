#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/depth_first/cost_bound.hpp>
#include <lodestar/engine/depth_first_walk.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

template <problem P>
class branch_and_bound_search {
  using cost = cost_t<P>;
  using open_node = typename depth_first_walk<P>::open_node;

 public:
  explicit branch_and_bound_search(const auto& algorithm)
      : max_cost_(algorithm.upper_bound.template below<cost>()) {
    require(!has_rewards<P> || is_infinite(algorithm.upper_bound.value()),
            "the setting upper_bound is a cost, and this problem has rewards");
  }

  void start(search_context<P>& context) {
    walk_.resume(context);
    walk_.clear();
    floor_ = least_at_start(context.problem());
    begin_pass();
  }

  LODESTAR_SCALAR_LOOP status run(search_context<P>& context) {
    if (!max_cost_) return status::cutoff;
    walk_.resume(context);
    if (is_tightened_ && !context.best()) {  // what the last solution pruned may hold other goals
      context.restart();
      begin_pass();
    }
    while (const auto node = walk_.take()) {  // the newest open node
      if (!context.is_new_goal(walk_.state()) || node->g > bound_.limit) {
        std::ranges::sort(walk_.expand(*node, bound_), is_taken_later);  // branch
        continue;
      }
      context.prove(lower_bound());
      context.offer(walk_.path().states());
      if (!cheaper(floor_, context.best().cost)) return solved(context);
      bound_.limit = context.most_wanted(*max_cost_);  // and bound
      walk_.tighten(bound_);
      is_tightened_ = true;
    }
    context.prove(lower_bound());
    if (walk_.is_halted()) return walk_.why();
    if (context.best()) return solved(context);
    return bound_.next_limit() ? status::cutoff : walk_.why();
  }

  std::vector<state_t<P>> partial(search_context<P>& context) { return walk_.partial(context); }
  std::size_t bytes() const { return walk_.bytes(); }

 private:
  static auto f_of(const open_node& n) {
    if constexpr (has_rewards<P>) {
      return least_loss(n.at.g, n.at.h);
    } else {
      return estimate(n.at.g, n.at.h);
    }
  }

  /// Of siblings, the lowest g + h is taken first, then the highest g, then the last given.
  static constexpr auto is_taken_later = [](const open_node& a, const open_node& b) {
    return std::tuple(f_of(a), progress<P>(b.at.g), b.at.row) >
           std::tuple(f_of(b), progress<P>(a.at.g), a.at.row);
  };

  void begin_pass() {
    bound_ = {max_cost_.value_or(cost{})};
    walk_.begin_pass();
    walk_.add_starts(bound_);
    is_tightened_ = false;
  }

  status solved(search_context<P>& context) {
    context.prove(floor_ = context.best().cost);
    return status::solved;
  }

  cost lower_bound() const {
    const cost least =
        (std::min)(walk_.least_open(), bound_.next_limit().value_or(unbounded<cost>));
    return least == unbounded<cost> ? floor_ : (std::max)(floor_, least);
  }

  depth_first_walk<P> walk_;
  cost_bound<P> bound_;
  std::optional<cost> max_cost_;  // none if even 0 is too much
  cost floor_{};                  // no goal still to be returned is cheaper
  bool is_tightened_ = false;
};

}  // namespace detail

/// Depth-first branch and bound: tries successors lowest g + h first, and after each solution
/// skips whatever cannot beat it.
///
/// It ends with a cheapest path if h never overestimates; stopped by a limit, it gives its best so
/// far. It stores only its path, and suits spaces of bounded depth. With rewards, it finds the best
/// of the paths that repeat no state.
struct branch_and_bound {
  /// The cost of a solution already known. Only cheaper ones are sought; `cutoff` means none is.
  cost_limit upper_bound{};

  static constexpr bool maximises = true;

  template <problem P>
  using engine = detail::branch_and_bound_search<P>;
};

}  // namespace lodestar
