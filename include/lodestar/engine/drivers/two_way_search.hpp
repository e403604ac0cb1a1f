#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/drivers/graph_stepper.hpp>
#include <lodestar/engine/drivers/node_relay.hpp>
#include <lodestar/engine/drivers/search_side.hpp>
#include <lodestar/engine/graph/lowest_scan.hpp>
#include <lodestar/engine/shared/path.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace lodestar {

template <class Algorithm>
concept may_promise_consistency = requires(const Algorithm& algorithm) { algorithm.consistent; };

/// Two graph searches, one from the starts and one from the goals, that take turns. Before a node
/// is expanded, it is looked up on the other side. They stop when their priorities prove that no
/// path is cheaper than the best meeting.
///
/// Why that is enough: until a cheapest path has been met, it has an open node on each side, the
/// forward one first, and both with their least g.
template <problem P, open_list Open, closed_list Closed>
class two_way_search {
  static_assert(has_predecessors<P>,
                "lodestar: bidirectional search goes backward too. Add `void predecessors(const "
                "state_type&, auto yield) const` and `goals() const`, a range of states. Inherited "
                "ones do not count once the moves or the goals have changed.");

  using cost = cost_t<P>;
  using view = detail::side_view<P>;
  using stepper = detail::graph_stepper<view, detail::side_order, Open, Closed>;

 public:
  explicit two_way_search(const may_promise_consistency auto& algorithm)
      : is_promised_(algorithm.consistent) {}

  void start(const P& p) {
    returned_.clear();
    is_refuted_ = false;
    begin(p);
  }

  template <observer_of<P> Observer>
  result<P> run(const P& p, budget& effort, Observer& observer) {
    if (is_spent_) {
      notify::restart(observer, p);
      begin(p);
    }
    result<P> found;
    found.status = advance(p, effort, observer);
    effort.share_memory(0);
    effort.record_bytes(side(forward).bytes() + side(backward).bytes());
    if (found.status == status::solved) {
      hand_over(p, found);
      notify::solution(observer, p, found, effort);
    } else {
      const auto& nodes = side(forward).nodes();
      found.lower_bound = lower_bound();
      found.partial = detail::partial_to(nodes, lowest_.find(p, nodes, effort), effort);
    }
    return found;
  }

 private:
  static constexpr std::size_t forward = 0;
  static constexpr std::size_t backward = 1;

  struct meeting {
    cost total;
    std::array<node_id, 2> ids;
  };

  stepper& side(std::size_t way) { return *sides_[way]; }
  view view_of(const P& p, std::size_t way) const { return {{&p}, way == backward, is_bae_}; }

  bool is_consistent(const P& p) const {
    if (is_refuted_) return false;
    if constexpr (declares_consistency<P>) {
      if (p.consistent()) return true;
    }
    return is_promised_ || !(has_heuristic<P> || has_reverse_heuristic<P>);
  }

  /// Begins a search for the goals that have not been returned.
  void begin(const P& p) {
    if (!sides_[forward] || is_bae_ != is_consistent(p)) {
      is_bae_ = is_consistent(p);
      for (std::optional<stepper>& fresh : sides_) fresh.emplace(detail::side_order{is_bae_});
    }
    std::vector<state_t<P>> goals;
    for (const auto& goal : p.goals()) {
      detail::require(p.is_goal(goal), "goals() lists a state that is_goal denies");
      if (!returned_.contains(p, goal)) goals.push_back(goal);
    }
    side(forward).start(view_of(p, forward), detail::starts_of(p));
    side(backward).start(view_of(p, backward), goals);
    best_.reset();
    lowest_ = {};
    proved_ = {};
    turn_ = forward;
    is_spent_ = has_overflowed_ = false;
  }

  template <observer_of<P> Observer>
  status advance(const P& p, budget& effort, Observer& observer) {
    for (const std::size_t way : {forward, backward}) {
      if (!side(way).has_begun() && !step(p, way, effort, observer)) return conclude(way);
    }
    for (;;) {
      // A turn lasts while the priority does. So it never ends with children still to be admitted.
      const auto key = side(turn_).key();
      proved_ = (std::max)(proved_, least_unmet());
      do {
        look_across(p);
        if (best_ && !cheaper(proved_, best_->total)) return status::solved;
        if (!step(p, turn_, effort, observer)) return conclude(turn_);
      } while (side(turn_).key() == key);
      if (is_bae_ && has_fallen(key, side(turn_).key())) {
        is_refuted_ = true;
        notify::restart(observer, p);
        begin(p);
        return advance(p, effort, observer);
      }
      turn_ = side(backward).nodes().size() < side(forward).nodes().size() ? backward : forward;
    }
  }

  template <observer_of<P> Observer>
  bool step(const P& p, std::size_t way, budget& effort, Observer& observer) {
    const view from = view_of(p, way);
    const auto describe = [&](const state_t<P>& s, cost g) {
      const auto h = from.estimate_toward(s, from.is_backward);
      return node_view<P>{s, g, detail::clamp_to<heuristic_t<P>>(h)};
    };
    effort.share_memory(side(1 - way).bytes());
    return side(way).step(from, effort, detail::relay_to<P>(observer, describe));
  }

  /// With consistent heuristics a side's priority only rises, rounding aside.
  template <arithmetic Key>
  static bool has_fallen(Key from, Key to) {
    return to <
           from - static_cast<Key>(static_cast<double>(from) * (std::integral<Key> ? 0 : 1e-5));
  }

  /// No path that the sides have yet to meet on is cheaper than this.
  cost least_unmet() {
    const auto low = (std::min)(side(forward).key(), side(backward).key());
    const auto high = (std::max)(side(forward).key(), side(backward).key());
    // BAE* takes the mean, which with whole numbers rounds up.
    return detail::least_cost<cost>(is_bae_ ? high - (high - low) / 2 : high);
  }

  void look_across(const P& p) {
    const stepper& here = side(turn_);
    const stepper& there = side(1 - turn_);
    const view across = view_of(p, 1 - turn_);
    if (here.taken().size > 1 && here.id() == here.taken().ids[0]) {
      for (std::size_t at = 1; at < here.taken().size; ++at) {  // asking for a key prefetches
        there.graph().lookup_key(across, here.nodes()[here.taken().ids[at]].state);
      }
    }
    const node_id twin = there.graph().find(across, here.current().state);
    if (twin == no_node) return;
    meeting met{};
    met.ids[turn_] = here.id();
    met.ids[1 - turn_] = twin;
    if (!detail::add_step(here.current().g, there.nodes()[twin].g, met.total)) {
      has_overflowed_ = true;
    } else if (!best_ || cheaper(met.total, best_->total)) {
      best_ = met;
    }
  }

  /// What it means that this side could not step.
  status conclude(std::size_t way) {
    const status why = side(way).why();
    if (is_limit(why) || why == status::invalid_cost) return why;
    if (best_) return status::solved;
    if (!returned_.empty()) return status::exhausted;
    return has_overflowed_ ? status::cost_overflow : why;
  }

  cost lower_bound() const {
    return returned_.first_cost().value_or(best_ ? (std::min)(proved_, best_->total) : proved_);
  }

  void hand_over(const P& p, result<P>& found) {
    found.path = path_to(side(forward).nodes(), best_->ids[forward]);
    const std::vector<state_t<P>> rest = path_to(side(backward).nodes(), best_->ids[backward]);
    found.path.insert(found.path.end(), rest.rbegin() + 1, rest.rend());
    detail::price_steps(p, found, "predecessors(s, yield) gave a step that successors does not");
    returned_.add(p, found.path.back(), found.cost);
    found.lower_bound = lower_bound();
    is_spent_ = true;
  }

  std::array<std::optional<stepper>, 2> sides_;
  std::optional<meeting> best_;
  returned_goals<P> returned_;
  lowest_scan<P> lowest_;
  cost proved_{};
  std::size_t turn_ = forward;
  bool is_promised_;
  bool is_refuted_ = false;  // the promise has turned out false
  bool is_bae_ = false;
  bool is_spent_ = false;
  bool has_overflowed_ = false;
};

}  // namespace lodestar
