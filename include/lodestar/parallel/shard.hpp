#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/parallel/mail.hpp>
#include <lodestar/parallel/snapshot.hpp>
#include <lodestar/parallel/team.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {

/// Which of `workers` holds `s`.
template <problem P>
LODESTAR_HOT unsigned owner_of(const P& p, const state_t<P>& s, unsigned workers) {
  std::uint64_t word = 0;
  if constexpr (has_owner_hash<P>) {
    word = detail::mix(static_cast<std::uint64_t>(p.owner_hash(s)));
  } else if constexpr (has_rank<P> && !detail::knows_hash<P>) {
    word = static_cast<std::uint64_t>(p.rank(s));
  } else {
    static_assert(detail::can_hash<P>());
    word = hash_of(p, s);
  }
  // Mixed again, or a worker's states would crowd into one stretch of its hash table.
  return static_cast<unsigned>((detail::mix(word) >> 32) * workers >> 32);
}

namespace detail {

/// An ordinary A* over the states that one worker owns, run a slice at a time, with other workers'
/// successors let in between slices.
///
/// A successor travels with its parent's state, and keeps a copy if it is opened. So the search can
/// skip the step back as usual, and a path can be followed to the worker that has the rest of it.
template <problem P, open_list Open, closed_list Closed>
class shard {
  using state = state_t<P>;
  using cost = cost_t<P>;
  using graph_type = graph_search<P, astar<>, Open, Closed>;
  using kept = typename graph_type::kept;
  using early_h = typename graph_type::early_h;

 public:
  using mail = detail::mail<kept, cost, early_h>;

  /// Begins a run, with this `share` of the process's `max_memory`.
  void resume(const search_context<P>& context, const any_observer<P>& observer,
              std::size_t max_memory, std::size_t share) {
    context_ = &context;
    observer_ = &observer;
    is_full_ = false;
    allowed_bytes_ = 0;
    share_ = share;
    slice_ = {.max_memory = max_memory, .timeout = heartbeat};
    begin_slice(0);
    std::erase_if(goals_, [&](node_id id) { return context.was_returned(nodes().state(id)); });
  }

  /// Readies a search, with the counts going on from those given.
  void reset(const statistics& so_far) {
    goals_.clear();
    unread_.clear();
    has_overflowed_ = false;
    effort_ = {};
    effort_.stats() = so_far;
  }

  /// In its first run: opens the starts that it owns.
  void start(unsigned me, unsigned workers) {
    me_ = me;
    outboxes_ = std::vector<mail>(workers);
    graph_.clear();
    for_each_start(context_->problem(), [&](const state& s) {
      if (owner_of(context_->problem(), s, workers) == me) graph_.add_start(s);
    });
    graph_.take_if([] { return false; });
  }

  /// Expands up to `count` nodes whose g + h is at most `limit`, and stops at a goal.
  LODESTAR_SCALAR_LOOP void expand(std::uint64_t count, cost limit) {
    begin_slice(count);
    const auto is_within_limit = [&] {
      const auto f = graph_.least_open();
      return f && least_cost<cost>(*f) <= limit;
    };
    while (const auto node = graph_.take_if(is_within_limit)) {
      if (context_->is_new_goal(node->state) && (goals_.empty() || goals_.back() != node->id)) {
        goals_.push_back(node->id);
        break;
      }
      graph_.expand_if(*node, [&](const state& next, const kept& as_kept, cost g,
                                  early_h h) LODESTAR_HOT_LAMBDA {
        const unsigned owner =
            owner_of(context_->problem(), next, static_cast<unsigned>(outboxes_.size()));
        if (owner == me_) return true;
        outboxes_[owner].add(as_kept, kept_by(nodes(), node->id), g, h,
                             earlier_g(nodes(), node->id, cost{}));
        return false;
      });
    }
    effort_.record_bytes(graph_.bytes());
    effort_.snapshot();  // the time so far
    is_full_ = is_full_ || graph_.why() == status::memory_limit;
    has_overflowed_ = has_overflowed_ || graph_.why() == status::cost_overflow;
  }

  mail& outbox(unsigned owner) { return outboxes_[owner]; }
  void record_mail(std::size_t bytes) { effort_.record_bytes(graph_.bytes() + bytes); }
  void accept(mail arrived) { unread_.push_back(std::move(arrived)); }

  /// Relaxes the accepted mail. What does not fit in memory waits for the next run.
  void read_mail() {
    constexpr std::size_t together = 64;  // lookups whose cache misses overlap
    for (; !unread_.empty() && !is_full_; unread_.pop_back()) {
      is_full_ = !may_hold(2 * unread_.back().size());  // each with a copy of its parent
      if (is_full_) return;
      for (std::span rest(unread_.back().messages); !rest.empty();) {
        const std::size_t count = (std::min)(together, rest.size());
        relax(rest.first(count));
        rest = rest.subspan(count);
      }
    }
  }

  /// No solution through a node that is still to be expanded here costs less.
  least_of<cost> floor() {
    least_of<cost> least;
    for (const auto f : {graph_.least_open(), graph_.least_unfinished()}) {
      if (f) least.add({least_cost<cost>(*f), me_});
    }
    for (const mail& waiting : unread_) {
      for (const auto& sent : waiting.messages) {
        const auto f =
            estimate(sent.g, heuristic_of(context_->problem(), reader_.read(sent.child)));
        least.add({least_cost<cost>(f), me_});
      }
    }
    return least;
  }

  least_of<cost> goal() const {
    return goals_.empty() ? least_of<cost>{} : least_of<cost>{nodes().g(goal_node()), me_};
  }

  node_id goal_node() const {
    return (std::ranges::min)(goals_, {}, [&](node_id id) { return nodes().g(id); });
  }

  /// `invalid_cost` or `memory_limit` if it cannot go on, and otherwise `solved`.
  status trouble() const {
    if (graph_.why() == status::invalid_cost) return status::invalid_cost;
    return is_full_ ? status::memory_limit : status::solved;
  }

  bool has_overflowed() const { return has_overflowed_; }
  const statistics& stats() { return effort_.stats(); }
  const graph_type& graph() const { return graph_; }
  const typename graph_type::store_type& nodes() const { return graph_.nodes(); }

 private:
  void relax(std::span<typename mail::message> group) {
    arrivals_.clear();
    for (auto& each : group) {
      const std::uint32_t key = graph_.lookup_key(each.child);
      arrivals_.push_back(std::move(each.child), each.g, no_node, key, each.h);
    }
    for (const auto& next : arrivals_) graph_.prepare(next);
    auto& stored = graph_.nodes();
    for (std::size_t at = 0; at < group.size(); ++at) {
      const auto [id, what] = graph_.relax(arrivals_[at], group[at].earlier_g);
      if (what == outcome::duplicate) continue;
      const auto copy = static_cast<node_id>(stored.size());  // of the parent, in neither list
      stored[id].parent_and_flag += copy - no_node;
      stored.add(copy, std::move(group[at].parent), no_node, group[at].earlier_g);
    }
  }

  /// Asks the budget only for more than it has already allowed: that can take a system call.
  bool may_hold(std::size_t more) {
    constexpr std::size_t ids_promised = 1 << 16;  // the graph reserves some ahead
    if (nodes().size() + more + ids_promised >= no_node) return false;
    const std::size_t bytes = graph_.bytes(more);
    if (bytes > allowed_bytes_ && !effort_.allows(graph_.bytes(), bytes)) return false;
    allowed_bytes_ = (std::max)(allowed_bytes_, bytes);
    return true;
  }

  void begin_slice(std::uint64_t count) {
    slice_.max_expansions = count;
    effort_.begin_run(slice_);
    effort_.share_memory(0, share_);
    graph_.resume(context_->problem(), effort_, *observer_);
  }

  graph_type graph_{astar<>{}};
  std::vector<node_id> goals_;
  std::vector<mail> outboxes_;
  std::vector<mail> unread_;
  buffer<typename graph_type::pending> arrivals_;
  LODESTAR_MAY_BE_EMPTY state_reader<state, kept> reader_;
  const search_context<P>* context_ = nullptr;
  const any_observer<P>* observer_ = nullptr;
  limits slice_;
  budget effort_;
  std::size_t share_ = 0;
  std::size_t allowed_bytes_ = 0;
  unsigned me_ = 0;
  bool is_full_ = false;
  bool has_overflowed_ = false;
};

}  // namespace detail
}  // namespace lodestar
