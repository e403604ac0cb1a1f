#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/engine/graph_search.hpp>
#include <lodestar/engine/shared/returned_goals.hpp>
#include <lodestar/parallel/census.hpp>
#include <lodestar/parallel/owned_graph.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// An ordinary A* over the states that one worker owns, run a slice at a time, with other workers'
/// children let in between slices.
template <problem P, open_list Open, closed_list Closed>
class shard {
  using cost = cost_t<P>;
  using graph_type = owned_graph<P, Open, Closed>;

 public:
  using mail = typename graph_type::mail;

  /// Begins a search, with the counts going on from those given.
  void start(const P& p, unsigned me, unsigned workers, const statistics& so_far) {
    me_ = me;
    graph().assign(me, workers);
    search_.start(p);
    goals_.clear();
    unread_.clear();
    met_ = {};
    effort_ = {};
    effort_.stats() = so_far;
    is_mid_batch_ = true;
  }

  /// Begins a run, with this `share` of the process's `max_memory`.
  void resume(const P& p, std::size_t max_memory, std::size_t share,
              const returned_goals<P>& returned) {
    returned_ = &returned;
    std::erase_if(goals_, [&](node_id id) { return returned.contains(p, nodes()[id].state); });
    is_full_ = false;
    allowed_bytes_ = 0;
    share_ = share;
    slice_ = {.max_memory = max_memory, .timeout = heartbeat};
    begin_slice(0);
  }

  /// Expands up to `count` nodes whose g + h is at most `limit`, and stops at a goal.
  template <observer_of<P> Observer>
  void expand(const P& p, std::uint64_t count, cost limit, Observer& observer) {
    graph().limit(limit);
    begin_slice(count);
    const status why = search_.advance(p, effort_, observer);
    effort_.end_run();
    effort_.record_bytes(search_.bytes(0));
    is_mid_batch_ = why == status::solved || is_limit(why);
    is_full_ = is_full_ || why == status::memory_limit;
    met_.invalid = met_.invalid || why == status::invalid_cost;
    met_.overflowed = met_.overflowed || why == status::cost_overflow;
    if (why == status::solved && !returned_->contains(p, nodes()[search_.goal()].state)) {
      goals_.push_back(search_.goal());
    }
  }

  void accept(mail arrived) { unread_.push_back(std::move(arrived)); }

  /// Admits the accepted mail. What does not fit in memory waits for the next run.
  void read_mail(const P& p) {
    for (; !unread_.empty() && !is_full_; unread_.pop_back()) {
      const std::size_t more = 2 * unread_.back().size();  // each with a copy of its parent
      constexpr std::size_t ids_promised = 1 << 16;        // the loop reserves some ahead
      is_full_ = !graph().has_ids_for(more + ids_promised) || !may_hold(search_.bytes(more));
      if (is_full_) return;
      effort_.stats().reopened += graph().admit_mail(p, unread_.back(), met_);
    }
  }

  /// No solution through a node that is still to be expanded here costs less.
  least_of<cost> floor(const P& p) {
    least_of<cost> least;
    if (const std::optional<cost> open = graph().floor()) least.add({*open, me_});
    if (is_mid_batch_) least.add({graph().last_taken(), me_});
    for (const mail& waiting : unread_) {
      for (const auto& sent : waiting) {
        least.add({least_cost<cost>(estimate(sent.g, heuristic_of(p, sent.child))), me_});
      }
    }
    return least;
  }

  least_of<cost> goal() const {
    return goals_.empty() ? least_of<cost>{} : least_of<cost>{nodes()[goal_node()].g, me_};
  }

  node_id goal_node() const {
    return (std::ranges::min)(goals_, {}, [&](node_id id) { return nodes()[id].g; });
  }

  /// `invalid_cost` or `memory_limit` if it cannot go on, and otherwise `solved`.
  status trouble() const {
    if (met_.invalid) return status::invalid_cost;
    return is_full_ ? status::memory_limit : status::solved;
  }

  bool overflowed() const { return met_.overflowed; }
  const statistics& stats() { return effort_.stats(); }
  graph_type& graph() { return search_.graph(); }
  const node_store<P>& nodes() const { return search_.nodes(); }

 private:
  /// Asks the budget only for more than it has already allowed: that can take a system call.
  bool may_hold(std::size_t bytes) {
    if (bytes > allowed_bytes_ && !effort_.allows(search_.bytes(0), bytes)) return false;
    allowed_bytes_ = (std::max)(allowed_bytes_, bytes);
    return true;
  }

  void begin_slice(std::uint64_t count) {
    slice_.max_expansions = count;
    no_observer silent;
    effort_.begin_run(slice_, silent);
    effort_.share_memory(0, share_);
  }

  graph_search<P, astar_order, Open, Closed, graph_type> search_{astar_order{}};
  std::vector<node_id> goals_;
  std::vector<mail> unread_;
  const returned_goals<P>* returned_ = nullptr;
  limits slice_;
  budget effort_;
  findings met_;
  std::size_t share_ = 0;
  std::size_t allowed_bytes_ = 0;
  unsigned me_ = 0;
  bool is_mid_batch_ = false;  // the loop holds nodes or children that are in no list
  bool is_full_ = false;
};

}  // namespace lodestar::detail
