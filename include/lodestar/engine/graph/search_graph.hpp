#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/graph/rules.hpp>
#include <lodestar/engine/shared/findings.hpp>
#include <lodestar/open/open_list.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace lodestar {

/// The part of a state space seen so far: the nodes, the closed list that finds them by state, and
/// the open list that orders those still to be expanded. `admit` puts a state in, and `take` gives
/// the next ones out.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed>
class search_graph {
 public:
  using state = state_t<P>;
  using cost = cost_t<P>;

  static constexpr graph_rules rules = Algorithm::rules;
  static constexpr bool keeps_cheapest = rules.duplicates == duplicates::keep_cheapest;
  static constexpr bool informed = rules.heuristic != heuristic_use::ignored && has_heuristic<P>;
  /// An incremental h is worked out at birth, with the parent at hand. Any other waits until the
  /// child proves not to be a duplicate.
  static constexpr bool h_at_birth = informed && has_incremental_heuristic<P>;

  static_assert(rules.heuristic != heuristic_use::required || has_heuristic<P>,
                "lodestar: this algorithm is guided by a heuristic alone. Add `Number "
                "heuristic(const state_type&) const` to the problem, or use with_heuristic.");

  using heuristic = std::conditional_t<informed, heuristic_t<P>, int>;
  using key = decltype(std::declval<const Algorithm&>().priority(cost{}, heuristic{}));
  using entry = basic_open_entry<key, cost, !informed && rules.proves == proof::least_cost>;

  struct no_h {};
  using birth_h = std::conditional_t<h_at_birth, heuristic, no_h>;

  /// A successor that has yet to be looked up.
  struct child {
    state state_of;
    cost g;
    node_id parent;
    std::uint32_t lookup_key;
    LODESTAR_MAY_BE_EMPTY birth_h h;

    std::size_t heap_bytes() const
      requires detail::owns_memory<state>
    {
      return state_of.heap_bytes();
    }
  };

  struct admission {
    node_id id;
    outcome what;
  };

  /// Nodes taken together. They share the f and g of `lead`.
  struct batch {
    static constexpr std::size_t most = 32;
    entry lead{};
    std::size_t size = 0;
    std::array<node_id, most> ids{};
  };

  explicit search_graph(const Algorithm& algorithm)
      : algorithm_(algorithm), open_(make_open(algorithm)) {}

  /// Empties the graph, and keeps its memory.
  void clear(const P& p) {
    open_.clear();
    closed_.start(p);
    nodes_.clear();
    was_reopened_.clear();
    serial_ = lowest_ = 0;
    lowest_h_ = unbounded<heuristic>;
  }

  /// The key for a lookup of `s`. Asking early lets the closed list prefetch.
  LODESTAR_HOT std::uint32_t lookup_key(const P& p, const state& s) const {
    return key_of(closed_, p, s);
  }

  /// True only for a duplicate. While the graph fits in the cache, looking now costs less than
  /// copying a state that owns memory.
  LODESTAR_HOT bool knows_already([[maybe_unused]] const state& s,
                                  [[maybe_unused]] std::uint32_t lookup_key,
                                  [[maybe_unused]] cost g, [[maybe_unused]] node_id parent) const {
    if constexpr (!detail::plain_data<state> && requires { closed_.prepare(0U, nodes_); }) {
      if (nodes_.size() > 4096) return false;
      const node_id id = closed_.find(lookup<state>{s, lookup_key, no_node}, nodes_);
      return id != no_node && !is_better(g, parent, id);
    } else {
      return false;
    }
  }

  /// Tells the closed list that this child's lookup is a few away.
  LODESTAR_HOT void prepare([[maybe_unused]] const child& soon) const {
    if constexpr (requires { closed_.prepare(soon.lookup_key, nodes_); }) {
      closed_.prepare(soon.lookup_key, nodes_);
    }
  }

  child make_start(const P& p, const state& s) const {
    if constexpr (h_at_birth) {
      return {s, cost{}, no_node, lookup_key(p, s), heuristic_of(p, s)};
    } else {
      return {s, cost{}, no_node, lookup_key(p, s), {}};
    }
  }

  /// Opens the child if its state is new or this path to it is cheaper. It is moved from unless it
  /// is a duplicate. If its parent is in another graph, `earlier` is that graph's `earlier_g`.
  LODESTAR_HOT admission admit(const P& p, child& born, findings& met, cost earlier = {}) {
    const node_id id =
        closed_.find_or_add(lookup<state>{born.state_of, born.lookup_key, born.parent}, nodes_);
    outcome what = outcome::added;
    if (id == nodes_.size()) {
      nodes_.push_back(std::move(born.state_of), born.parent, born.g);
    } else if (has_rank<P> && id < compared_nodes && !(nodes_[id].state == born.state_of))
        [[unlikely]] {
      reject_rank();
    } else if (!is_better(born.g, born.parent, id, earlier)) {
      return {id, outcome::duplicate};
    } else {
      what = nodes_[id].is_closed() ? outcome::reopened : outcome::improved;
      nodes_[id] = {std::move(born.state_of), born.parent, born.g};
    }

    if constexpr (has_prefetch<P>) p.prefetch(nodes_[id].state);
    const heuristic h = heuristic_for(p, born, nodes_[id].state);
    if (!met.leads_on(h)) {
      nodes_[id].close();
      return {id, outcome::pruned};
    }
    if (informed && h < lowest_h_) [[unlikely]] {
      lowest_h_ = h;
      lowest_ = id;
    }
    open(entry{priority(id, born.g, h, what), born.g, serial_++, id}, what);
    return {id, what};
  }

  /// Closes the best open node and, if `with_ties`, up to a batch of those that tie with it.
  /// Returns false if no node is open.
  LODESTAR_HOT bool take(batch& taken, bool with_ties) {
    entry lead{};
    do {
      if (open_.empty()) return false;
      lead = open_.top();
      open_.pop();
    } while (is_stale(lead.id, lead.g));
    nodes_[lead.id].close();
    taken.lead = lead;
    taken.ids[0] = lead.id;
    taken.size = 1;
    if (with_ties && next_ties_with(lead)) take_ties(taken);
    return true;
  }

  /// The priority of the node that `take` would give, if any is open.
  LODESTAR_HOT std::optional<key> least_open() {
    for (; !open_.empty(); open_.pop()) {
      const entry next = open_.top();
      if (!is_stale(next.id, next.g)) return next.f;
    }
    return std::nullopt;
  }

  /// Gives the node just admitted a parent that belongs to another graph: a copy, in neither list.
  LODESTAR_HOT void adopt(node_id id, state&& parent, cost earlier) {
    const node_id flag = nodes_[id].parent_and_flag & stored_node<P>::closed_flag;
    nodes_[id].parent_and_flag = flag | static_cast<node_id>(nodes_.size());
    nodes_.push_back(std::move(parent), no_node, earlier);
  }

  /// The g a few steps before a child of `parent`; with no parent, `otherwise`.
  cost earlier_g(node_id parent, cost otherwise = {}) const {
    for (int step = 0; step < recent_steps && parent != no_node; ++step) {
      otherwise = nodes_[parent].g;
      parent = nodes_[parent].parent();
    }
    return otherwise;
  }

  /// The mean of those steps, for a child that costs `g`. The last alone may well be free.
  cost recent_step(cost g, node_id parent, cost earlier = {}) const {
    return static_cast<cost>((g - earlier_g(parent, earlier)) / recent_steps);
  }

  /// The node of `s`, or `no_node`.
  node_id find(const P& p, const state& s) const {
    return closed_.find(lookup<state>{s, lookup_key(p, s), no_node}, nodes_);
  }

  /// The first node with the lowest h, in a search that uses h; otherwise the first start.
  node_id lowest() const { return nodes_.empty() ? no_node : lowest_; }

  const node_store<P>& nodes() const { return nodes_; }
  const Algorithm& algorithm() const { return algorithm_; }

  /// Whether the open list has thrown nodes away, as a beam does.
  bool dropped_nodes() const {
    if constexpr (requires { open_.dropped_any(); }) {
      return open_.dropped_any();
    } else {
      return false;
    }
  }

  /// Whether `more` further nodes can be given ids.
  bool has_ids_for(std::size_t more) const { return nodes_.size() + more < no_node; }

  /// A bound on the memory held while admitting `more` children; with 0, what is held now.
  std::size_t bytes(std::size_t more) const {
    const std::size_t flags = was_reopened_.empty() ? 0 : nodes_.size() + more;
    return nodes_.bytes(more) + was_reopened_.bytes_at(flags) +
           bytes_of(open_, more, sizeof(entry)) + bytes_of(closed_, more, 2 * sizeof(void*));
  }

 private:
  using open_type = typename Open::template list<entry>;
  using closed_type = typename Closed::template set<P>;

  /// Finding by rank compares no states. The first few are compared all the same, which notices a
  /// `rank` that leaves something out.
  static constexpr node_id compared_nodes = 32;
  static constexpr int recent_steps = 4;
  [[noreturn]] LODESTAR_COLD static void reject_rank() {
    detail::fail(std::logic_error("the problem's rank(state) gives two states the same number"));
  }

  static open_type make_open(const Algorithm& algorithm) {
    if constexpr (requires { open_type::configured_by(algorithm); }) {
      return open_type::configured_by(algorithm);
    } else {
      return open_type();
    }
  }

  template <std::destructible List>
  std::size_t bytes_of(const List& list, std::size_t more, std::size_t each) const {
    if constexpr (counts_bytes<List>) {
      return list.bytes(more);
    } else {
      return 2 * (nodes_.size() + more) * each;
    }
  }

  LODESTAR_HOT static heuristic heuristic_for(const P& p, const child& born, const state& s) {
    if constexpr (h_at_birth) {
      return born.h;
    } else if constexpr (informed) {
      return heuristic_of(p, s);
    } else {
      return 0;
    }
  }

  LODESTAR_HOT key priority([[maybe_unused]] node_id id, cost g, heuristic h,
                            [[maybe_unused]] outcome what) {
    if constexpr (requires { algorithm_.priority_once_reopened(g, h); }) {
      if (what == outcome::reopened) {
        was_reopened_.extend(std::size_t{id} + 1, false);
        was_reopened_[id] = true;
      }
      if (id < was_reopened_.size() && was_reopened_[id])
        return algorithm_.priority_once_reopened(g, h);
    }
    return algorithm_.priority(g, h);
  }

  LODESTAR_HOT void open(const entry& fresh, outcome what) {
    if constexpr (improves_entries<open_type, entry>) {
      if (what == outcome::improved) return open_.improve(fresh);
    }
    open_.push(fresh);
  }

  /// Whether a path that costs `g`, and comes by way of `parent`, beats that of node `known`.
  LODESTAR_HOT bool is_better(cost g, node_id parent, node_id known, cost earlier = {}) const {
    if (!keeps_cheapest || !(g < nodes_[known].g)) return false;
    if (cheaper(g, nodes_[known].g)) return true;
    // Reopening redoes all that follows, so it takes a larger gain.
    const auto demand = static_cast<cost>(nodes_[known].is_closed() ? 16 : 1);
    return cheaper(g, nodes_[known].g, static_cast<cost>(recent_step(g, parent, earlier) * demand));
  }

  /// Whether the node has been reached more cheaply since an entry with this g was pushed.
  LODESTAR_HOT bool is_stale(node_id id, cost g) const {
    return keeps_cheapest && nodes_[id].g != g;
  }

  LODESTAR_HOT bool next_ties_with(const entry& lead) {
    if (open_.empty()) return false;
    const entry next = open_.top();
    return next.f == lead.f && next.g == lead.g;
  }

  LODESTAR_HOT std::size_t pop_ties(node_id* ids, [[maybe_unused]] std::size_t most) {
    if constexpr (requires { open_.pop_ties(ids, most); }) {
      return open_.pop_ties(ids, most);
    } else {
      ids[0] = open_.top().id;
      open_.pop();
      return 1;
    }
  }

  /// Pops first and reads the nodes afterwards, so that their cache misses overlap.
  LODESTAR_COLD void take_ties(batch& taken) {
    const entry lead = taken.lead;
    std::size_t size = taken.size;
    std::size_t popped = 0;
    do {
      for (popped = size; popped < batch::most && next_ties_with(lead);) {
        popped += pop_ties(&taken.ids[popped], batch::most - popped);
      }
      for (std::size_t at = size; at < popped; ++at) detail::prefetch(&nodes_[taken.ids[at]]);
      for (std::size_t at = size; at < popped; ++at) {
        const node_id id = taken.ids[at];
        if (is_stale(id, lead.g)) continue;
        nodes_[id].close();
        if (nodes_[id].parent() != no_node) detail::prefetch(&nodes_[nodes_[id].parent()]);
        taken.ids[size++] = id;
      }
    } while (popped == batch::most && size < batch::most);
    taken.size = size;
  }

  Algorithm algorithm_;
  node_store<P> nodes_;
  closed_type closed_;
  open_type open_;
  detail::buffer<bool> was_reopened_;  // by id, if the algorithm cares
  std::uint32_t serial_ = 0;
  node_id lowest_ = 0;
  heuristic lowest_h_{};
};

}  // namespace lodestar
