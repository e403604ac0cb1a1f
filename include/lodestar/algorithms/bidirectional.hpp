#pragma once

#include <lodestar/algorithms/bidirectional/side.hpp>
#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/graph_search.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// Two graph searches, one from the starts and one from the goals, that take turns. Before a node
/// is expanded, it is looked up on the other side. They stop when their priorities prove that no
/// path is cheaper than the best meeting.
///
/// Why that is enough: until a cheapest path has been met, it has an open node on each side, the
/// forward one first, and both with their least g.
template <problem P, open_list Open, closed_list Closed>
class bidirectional_search {
  static_assert(has_predecessors<P>,
                "lodestar: bidirectional search goes backward too. Add `void predecessors(const "
                "state_type&, auto yield) const` and `goals() const`, a range of states. Inherited "
                "ones do not count once the moves or the goals have changed.");

  using cost = cost_t<P>;
  using graph = graph_search<side_view<P>, side_order, Open, Closed>;
  using key = typename graph::key;

 public:
  explicit bidirectional_search(const auto& algorithm) : is_promised_(algorithm.consistent) {}

  void start(search_context<P>& context) {
    is_refuted_ = false;
    begin(context);
  }

  LODESTAR_SCALAR_LOOP status run(search_context<P>& context) {
    if (is_spent_) restart(context);
    resume(context);
    while (const auto node = here().search->take()) {
      // A turn lasts while the priority does. So it never ends with successors still waiting.
      if (node->f != here().f) {
        end_turn(context, node->f);
        continue;
      }
      look_across(context, *node);
      if (best_ && !cheaper(least_unmet_, best_->total)) return join_halves(context);
      here().search->expand(*node);
    }
    const status why = here().search->why();
    context.prove(best_ ? (std::min)(least_unmet_, best_->total) : least_unmet_);
    if (is_halt(why)) return why;
    if (best_) return join_halves(context);
    return has_overflowed_ ? status::cost_overflow : why;
  }

  std::vector<state_t<P>> partial(search_context<P>& context) {
    const graph& search = *sides_[forward].search;
    return search.partial_to(lowest_.find(context.problem(), search.nodes(), context.effort()));
  }

  std::size_t bytes() const {
    return sides_[forward].search->bytes() + sides_[backward].search->bytes();
  }

 private:
  static constexpr std::size_t forward = 0;
  static constexpr std::size_t backward = 1;

  struct side {
    side_view<P> view;
    std::optional<graph> search;
    std::optional<key> f;  // of the node that it has last taken
  };

  struct meeting {
    cost total;
    std::array<node_id, 2> ids;
  };

  side& here() { return sides_[turn_]; }
  side& there() { return sides_[1 - turn_]; }

  void look_across(const search_context<P>& context, const typename graph::taken_node& node) {
    graph& other = *there().search;
    if (const auto taken = here().search->last_taken(); node.id == taken.front()) {
      for (const node_id id : taken.subspan(1)) {  // asking for a key prefetches
        other.lookup_key(kept_by(here().search->nodes(), id));
      }
    }
    const node_id twin = other.find(there().view, node.state);
    if (twin == no_node) {
      // The goals are nodes there, once that side has begun.
      if (graph::guesses_equality && turn_ == forward && there().f &&
          context.is_new_goal(node.state)) {
        for (const auto& goal : context.problem().goals()) {
          if (same_state<state_t<P>>(goal, node.state)) reject_equality();
        }
      }
      return;
    }
    cost total{};
    if (!add_step(node.g, other.nodes().g(twin), total)) {
      has_overflowed_ = true;
    } else if (!best_ || cheaper(total, best_->total)) {
      best_ = {total, turn_ == forward ? std::array{node.id, twin} : std::array{twin, node.id}};
    }
  }

  /// The side whose turn it is has reached priority `f`. The smaller side goes next.
  void end_turn(search_context<P>& context, key f) {
    const std::optional<key> before = std::exchange(here().f, f);
    if (before && is_bae_ && has_fallen(*before, f)) {
      is_refuted_ = true;
      context.retract_proof();
      return restart(context);
    }
    if (there().f) {
      const auto [low, high] = std::minmax(f, *there().f);
      // BAE* takes the mean, which with whole numbers rounds up.
      const cost least = least_cost<cost>(is_bae_ ? high - (high - low) / 2 : high);
      least_unmet_ = (std::max)(least_unmet_, least);
    }
    const auto size = [this](std::size_t way) { return sides_[way].search->nodes().size(); };
    turn_ = !before ? 1 - turn_ : size(backward) < size(forward) ? backward : forward;
    context.effort().share_memory(there().search->bytes());
  }

  /// With consistent heuristics a side's priority only rises, rounding aside.
  static bool has_fallen(key from, key to) {
    return to <
           from - static_cast<key>(static_cast<double>(from) * (std::integral<key> ? 0 : 1e-5));
  }

  status join_halves(search_context<P>& context) {
    std::vector<state_t<P>> path = sides_[forward].search->path_to(best_->ids[forward]);
    const std::vector<state_t<P>> rest = sides_[backward].search->path_to(best_->ids[backward]);
    path.insert(path.end(), rest.rbegin() + 1, rest.rend());
    context.prove_optimal();
    context.offer(price_path(context.problem(), std::move(path),
                             "predecessors(s, yield) gave a step that successors does not"));
    is_spent_ = true;
    return status::solved;
  }

  bool is_consistent(const P& p) const {
    if (is_refuted_) return false;
    if constexpr (declares_consistency<P>) {
      if (p.consistent()) return true;
    }
    return is_promised_ || !(has_heuristic<P> || has_reverse_heuristic<P>);
  }

  void resume(search_context<P>& context) {
    for (const std::size_t way : {forward, backward}) {
      sides_[way].view = {{{&context.problem()}, way == backward}, is_bae_};
      sides_[way].search->resume(sides_[way].view, context);
    }
    context.effort().share_memory(there().search->bytes());
  }

  void restart(search_context<P>& context) {
    context.restart();
    begin(context);
  }

  /// Begins a search for the goals that have not been returned.
  void begin(search_context<P>& context) {
    const P& p = context.problem();
    const bool was_bae = std::exchange(is_bae_, is_consistent(p));
    for (side& each : sides_) {
      if (!each.search || was_bae != is_bae_) each.search.emplace(side_order{is_bae_});
      each.f.reset();
    }
    turn_ = forward;
    resume(context);
    for (side& each : sides_) each.search->clear();
    for_each_start(p, [&](const state_t<P>& s) { here().search->add_start(s); });
    for (const auto& goal : p.goals()) {
      require(p.is_goal(goal), "goals() lists a state that is_goal denies");
      if (!context.was_returned(goal)) there().search->add_start(goal);
    }
    best_.reset();
    lowest_ = {};
    least_unmet_ = {};
    is_spent_ = has_overflowed_ = false;
  }

  std::array<side, 2> sides_;
  std::optional<meeting> best_;
  lowest_scan<P> lowest_;
  cost least_unmet_{};  // no path that the sides have yet to meet on is cheaper
  std::size_t turn_ = forward;
  bool is_promised_;
  bool is_refuted_ = false;  // the promise has turned out false
  bool is_bae_ = false;
  bool is_spent_ = false;
  bool has_overflowed_ = false;
};

}  // namespace detail

/// Searches from both ends at once, for a problem with `predecessors` and `goals`. The backward
/// half is guided by `reverse_heuristic`, if there is one.
///
/// It finds a cheapest path if neither heuristic overestimates. With no heuristics it is
/// bidirectional uniform-cost search, and with consistent ones it is BAE*. BAE* would stop too soon
/// if h fell steeply in the gap between the halves, which no search can see; so unless consistency
/// is promised, each half is an A*. It stores every state it sees.
template <open_list Open = automatic, closed_list Closed = automatic>
struct bidirectional {
  /// Promises that both heuristics are consistent, for a problem with no `consistent()` of its own.
  bool consistent = false;

  template <problem P>
  using engine = detail::bidirectional_search<P, Open, Closed>;
};

}  // namespace lodestar
