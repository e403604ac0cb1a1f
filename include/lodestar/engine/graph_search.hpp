#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/closed/no_closed.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/search_context.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/graph/batch.hpp>
#include <lodestar/engine/graph/equality_check.hpp>
#include <lodestar/engine/graph/lowest_scan.hpp>
#include <lodestar/engine/graph/rounding.hpp>
#include <lodestar/engine/graph/rules.hpp>
#include <lodestar/engine/graph/successor_buffer.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/open/open_list.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// The engine of every algorithm that stores each state. The open list orders the nodes still to
/// be expanded, and the closed list finds the node of any state seen. Read `take`, `expand` and
/// `relax`; the rest is bookkeeping.
template <problem P, graph_algorithm Algorithm, open_list Open, closed_list Closed,
          node_store_for<P> Store = store_t<P, Closed>>
class graph_search {
  using state_type = state_t<P>;
  using cost = cost_t<P>;
  using reader = detail::state_reader<state_type, detail::kept_t<Store, P>>;
  static constexpr bool packs = detail::packing_store<Store>;
  static constexpr graph_rules rules = Algorithm::rules;
  static constexpr bool keeps_cheapest = rules.duplicates == duplicates::keep_cheapest;
  static constexpr bool informed = rules.heuristic != heuristic_use::ignored && has_heuristic<P>;
  /// An incremental h is worked out at once, with the parent at hand. Any other waits until the
  /// successor proves not to be a duplicate.
  static constexpr bool has_early_h = informed && has_incremental_heuristic<P>;
  /// A search that ignores h looks for the lowest only when asked, if it can count off the nodes.
  static constexpr bool tracks_lowest = informed || !Store::numbers_in_order;
  using heuristic = std::conditional_t<tracks_lowest, heuristic_t<P>, int>;

  static_assert(rules.heuristic != heuristic_use::required || has_heuristic<P>,
                "lodestar: this algorithm is guided by a heuristic alone. Add `Number "
                "heuristic(const state_type&) const` to the problem, or use with_heuristic.");
  static_assert(rules.proves != proof::fewest_steps || !has_long_steps<P>,
                "lodestar: this algorithm counts steps, and this problem's jump over states. Use "
                "astar, or a problem of single steps such as grid.");
  static_assert(
      Store::numbers_in_order || !requires { Open::counts_off_nodes; },
      "lodestar: this open list needs a store that numbers its nodes in order.");

 public:
  using context_type = typename expander<P>::context_type;
  using key = decltype(std::declval<const Algorithm&>().priority(cost{}, heuristic{}));
  using early_h = std::conditional_t<has_early_h, heuristic, detail::no_heuristic>;
  using store_type = Store;
  using kept = detail::kept_t<Store, P>;  ///< a state, whole or packed
  using pending = detail::pending_successor<kept, cost, early_h>;
  static constexpr bool guesses_equality =
      requires { requires Closed::template set<P>::guesses_equality; };
  static constexpr bool trusts_heuristic = informed && rules.proves != proof::nothing;

  /// A node that has been taken. It is valid until the next `take`.
  struct taken_node {
    decltype(std::declval<reader&>().read(std::declval<const Store&>(), 0)) state;
    cost g;
    key f;  ///< its priority
    node_id id;
  };

  /// The lists are given the algorithm as it is, so a derived one can carry their settings.
  explicit graph_search(const std::derived_from<Algorithm> auto& algorithm)
      : algorithm_(algorithm),
        open_(make_list<open_type>(algorithm)),
        closed_(make_list<closed_type>(algorithm)) {}

  /// The best open node, now closed. It is given again until it has been expanded or skipped. If
  /// there is none, or a limit has been reached, see `why()`.
  LODESTAR_HOT std::optional<taken_node> take() {
    return take_if([] { return true; });
  }

  /// Opens each successor of the node just taken that is new, or cheaper by way of it.
  LODESTAR_HOT void expand(const taken_node& taken) {
    expand_if(taken, [](const state_type&, const kept&, cost, early_h) { return true; });
  }

  /// Leaves the node just taken unexpanded.
  void skip() {
    batch_.advance();
    expander_.abandon();
  }

  /// `take`, unless `goes_on()` says no when it is time to turn to the open list. `hear` is given
  /// each successor that is relaxed first, with its node and its outcome.
  template <std::invocable<const pending&, node_id, outcome> Hear = detail::deaf>
  LODESTAR_HOT std::optional<taken_node> take_if(std::predicate auto goes_on, Hear hear = {}) {
    // An observer hears of each node's successors straight after the node. The order is the same.
    if (rules.hears_every_step || batch_.is_done() || expander_.is_halted_or_telling()) {
      relax_successors(hear);
      if (expander_.is_halted() || (batch_.is_done() && !(goes_on() && close_best()))) return {};
    }
    const node_id id = batch_.current();
    return taken_node{taken_state_.read(nodes_, id), nodes_.g(id), batch_.lead().f, id};
  }

  /// `expand`, with only the successors that `keeps(state, state as it is kept, g, h)`.
  LODESTAR_HOT void expand_if(
      const taken_node& taken,
      std::predicate<const state_type&, const kept&, cost, early_h> auto keeps) {
    const node_id id = taken.id;
    const node_id parent_id = nodes_.parent(id);
    const node_id back = parent_id == no_node ? id : parent_id;
    const detail::local<state_type> from = taken.state;
    // A packed parent is unpacked only for the problem. Its bytes are enough to know a step back.
    const detail::local<state_type> parent =
        packs && !has_pruned_successors<P> ? from : other_state_.read(nodes_, back);
    const bool keeps_duplicates =  // with rewards, even a step back may gain
        rules.hears_every_step || has_rewards<P> || expander_.tells_outcomes();
    equality_.see_expanded(from, id);
    const auto add = [&, id](detail::reference_to<state_type> auto&& next,
                             const successor<P>& how) LODESTAR_HOT_LAMBDA {
      equality_.see_generated(next);
      const kept& as_kept = keep(next);
      if constexpr (packs) {
        if (as_kept == nodes_.kept(back) && !keeps_duplicates) return;
      }
      if constexpr (informed && has_heuristic_prefetch<P>) how.problem->prefetch_heuristic(next);
      early_h h{};
      if constexpr (has_early_h) h = how.h(next);
      if (!keeps(std::as_const(next), as_kept, how.g, h)) return;
      const std::uint32_t its_key = key_of(closed_, *how.problem, next, as_kept);
      if (is_known_duplicate(as_kept, its_key, how.g, id) && !keeps_duplicates) return;
      if constexpr (packs) {
        successors_.add(as_kept, how.g, id, its_key, h);
      } else {
        successors_.add(std::forward<decltype(next)>(next), how.g, id, its_key, h);
      }
    };
    const auto held = [this](std::size_t more) { return list_bytes(0) + successors_.bytes(more); };
    const bool prunes = keeps_cheapest && rules.may_prune && parent_id != no_node;
    if (expander_.template expand<!packs>(
            {from, taken.g, own_h(from), &parent, prunes, keeps_duplicates}, held, add)) {
      batch_.advance();
    } else {
      successors_.drop_successors_of(id);
    }
  }

  /// Opens a successor if its state is new, or if this path to it is cheaper; a closed node is then
  /// reopened. Unless it is a duplicate, its state is moved into the node. `earlier` is for one
  /// whose parent is in another graph: that graph's `earlier_g`.
  LODESTAR_HOT std::pair<node_id, outcome> relax(pending& next, cost earlier = {}) {
    const node_id id =
        closed_.find_or_add(lookup<kept>{next.state, next.lookup_key, next.parent}, nodes_);
    outcome what = outcome::added;
    if (!nodes_.contains(id)) {
      nodes_.add(id, std::move(next.state), next.parent, next.g);
    } else if (has_rank<P> && id < compared_nodes && !nodes_.holds(id, next.state)) [[unlikely]] {
      reject_rank();
    } else if (keeps_cheapest &&
               detail::is_cheaper_path(nodes_, next.g, next.parent, id, earlier) &&
               !closes_cycle(next, id)) {
      what = nodes_.is_closed(id) ? outcome::reopened : outcome::improved;
      nodes_.replace(id, std::move(next.state), next.parent, next.g);
    } else {
      return {id, outcome::duplicate};
    }

    const heuristic h = look_at(next, id);
    if (!Store::numbers_in_order && nodes_.size() == 1) lowest_ = id;
    if (informed && !expander_.leads_on(h)) {
      nodes_.close(id);
      return {id, outcome::pruned};
    }
    if (what == outcome::reopened) ++expander_.effort().stats().reopened;
    if (tracks_lowest && h < lowest_h_) [[unlikely]] {
      lowest_h_ = h;
      lowest_ = id;
    }
    push(entry{priority(id, next.g, informed ? h : 0, what), detail::progress<P>(next.g), serial_++,
               id},
         what);
    return {id, what};
  }

  /// Why `take` gave nothing: a limit or `invalid_cost`; or, with no open node left, `no_solution`,
  /// `cost_overflow` or `cutoff`.
  status why() const {
    if constexpr (requires { open_.dropped_any(); }) {
      if (!expander_.is_halted() && open_.dropped_any()) return status::cutoff;
    }
    return expander_.why();
  }

  // Beginning and ending.

  /// Begins a run of the problem in `context`, or of a view of it, which must last as long.
  void resume(context_type& context) { resume(context.problem(), context); }
  void resume(const P& p, context_type& context) {
    resume(p, context.effort(), context.observer());
  }
  void resume(const P& p, budget& effort, const typename expander<P>::observer_type& observer) {
    expander_.resume(p, effort, observer);
  }

  /// Within a run: forgets every node, and keeps the memory.
  void clear() {
    open_.clear();
    closed_.start(problem());
    nodes_.clear();
    successors_.clear();
    batch_.clear();
    expander_.clear(expander_.effort().caps_memory() ? 0 : unchecked_nodes);
    was_reopened_.clear();
    equality_.clear();
    scan_ = {};
    taken_ = relaxed_ = serial_ = lowest_ = 0;
    highest_f_ = {};
    lowest_h_ = unbounded<heuristic>;
  }

  /// The same, and then opens the problem's starts.
  void start() {
    clear();
    for_each_start(problem(), [this](const state_type& s) { add_start(s); });
  }

  void add_start(const state_type& s, cost g = {}) {
    early_h h{};
    if constexpr (has_early_h) h = heuristic_of(problem(), s);
    equality_.see_generated(s);
    const kept& as_kept = keep(s);
    successors_.add(as_kept, g, no_node, key_of(closed_, problem(), s, as_kept), h);
  }

  /// After a loop has ended for this reason: reports what it proved, and the goal it stands on.
  status conclude(context_type& context, status reason) const {
    context.prove(lower_bound());
    if (reason != status::solved) return reason;
    // g can be out of date below a reopened node, or come from the dearer of parallel steps.
    constexpr bool takes_cheapest_steps = keeps_cheapest && !std::same_as<Closed, no_closed>;
    if (takes_cheapest_steps && context.effort().stats().reopened == 0 && !has_actions<P>) {
      context.offer({.path = path_to(batch_.current()), .cost = nodes_.g(batch_.current())});
    } else {
      context.offer(path_to(batch_.current()));
    }
    return reason;
  }

  // As an engine by itself, it is the textbook's general graph search: algorithms differ only in
  // which node `take` gives.

  void start(context_type& context) {
    resume(context);
    start();
  }

  LODESTAR_SCALAR_LOOP status run(context_type& context) {
    resume(context);
    while (const auto taken = take()) {
      if (context.is_new_goal(taken->state)) return conclude(context, status::solved);
      expand(*taken);
    }
    return conclude(context, why());
  }

  /// A run that stops within a batch has seen successors that are not yet nodes.
  std::vector<state_type> partial(context_type& context) {
    if (nodes_.size() == 0) return {};
    const node_id id = tracks_lowest ? lowest_ : scan_.find(problem(), nodes_, context.effort());
    const pending* const next = successors_.lowest_below(problem(), nodes_.state(id));
    return next != nullptr ? partial_to(next->parent, {&other_state_.read(next->state), 1})
                           : partial_to(id);
  }

  /// A bound on the memory held while `more` successors are relaxed.
  std::size_t bytes(std::size_t more = 0) const {
    if (nodes_.size() + more >= Store::max_size) return unbounded<std::size_t>;
    return list_bytes(more) + successors_.bytes();
  }

  // Looking at the graph.

  const Store& nodes() const { return nodes_; }
  Store& nodes() { return nodes_; }

  /// The state of a node. It is valid until the search next reads one.
  LODESTAR_HOT decltype(auto) state_of(node_id id) { return other_state_.read(nodes_, id); }

  /// The nodes last taken. They are closed, but their successors may be yet to come.
  std::span<const node_id> last_taken() const { return batch_.ids(); }

  /// The node of `s`, or `no_node`.
  node_id find(const P& p, const state_type& s) const {
    equality_.see_sought(s);
    const auto find_as = [&](const kept& as_kept) {
      return closed_.find(lookup<kept>{as_kept, key_of(closed_, p, s, as_kept), no_node}, nodes_);
    };
    if constexpr (packs) {
      return find_as(detail::packer<state_type>{}(s));
    } else {
      return find_as(s);
    }
  }

  /// Asking for the key of a lookup early lets the closed list prefetch, as does `prepare`.
  LODESTAR_HOT std::uint32_t lookup_key(const kept& s) {
    return key_of(closed_, problem(), other_state_.read(s), s);
  }

  LODESTAR_HOT void prepare([[maybe_unused]] const pending& soon) const {
    if constexpr (prefetches) closed_.prepare(soon.lookup_key, nodes_);
  }

  std::vector<state_type> path_to(node_id last, std::span<const state_type> beyond = {}) const {
    return lodestar::path_to<P>(nodes_, last, beyond);
  }

  /// As much of it as there is memory to copy: a search may have filled that with one long path.
  std::vector<state_type> partial_to(node_id last, std::span<const state_type> beyond = {}) const {
    const std::size_t most = expander_.effort().longest_partial(nodes_.size());
    return lodestar::path_to<P>(nodes_, last, beyond, most);
  }

  /// In a search that uses h, the first node with the lowest.
  node_id lowest() const { return lowest_; }

  /// The priority of the best open node, if there is one.
  LODESTAR_HOT std::optional<key> least_open() {
    for (; !open_.empty(); open_.pop()) {
      const entry next = open_.top();
      if (!is_stale(next.id, next.g)) return next.f;
    }
    return std::nullopt;
  }

  /// The priority of the nodes last taken, if they or their successors are still to be dealt with.
  std::optional<key> least_unfinished() const {
    if (batch_.is_done() && successors_.size() == 0) return std::nullopt;
    return batch_.lead().f;
  }

  /// No solution that has yet to be taken is cheaper than this, if h never overestimates.
  cost lower_bound() const {
    if constexpr (rules.proves == proof::fewest_steps && !has_costs<P>) {
      return taken_ == 0 ? 0 : nodes_.g(batch_.is_done() ? batch_.ids().back() : batch_.current());
    } else if constexpr (rules.proves == proof::within_weight) {
      return detail::unweighted<cost>(highest_f_, algorithm_.weight);
    } else {
      return detail::least_cost<cost>(highest_f_);
    }
  }

 private:
  using entry = basic_open_entry<key, cost, !informed && rules.proves == proof::least_cost>;
  using open_type = typename Open::template list<entry>;
  using closed_type = typename Closed::template set<P>;
  static_assert(set_of_nodes<closed_type, P, Store>);

  static constexpr bool prefetches =
      requires(const closed_type& closed, const Store& nodes) { closed.prepare(0U, nodes); };
  static constexpr std::size_t unchecked_nodes = 256;
  /// Finding by rank compares no states. The first few are compared all the same, which notices a
  /// `rank` that leaves something out.
  static constexpr node_id compared_nodes = 32;

  [[noreturn]] LODESTAR_COLD static void reject_rank() {
    detail::fail(std::logic_error("the problem's rank(state) gives two states the same number"));
  }

  const P& problem() const { return expander_.problem(); }

  /// Only with rewards can a cheaper path to a node lead through that node, once it has been
  /// closed.
  LODESTAR_HOT bool closes_cycle(const pending& next, node_id id) const {
    if constexpr (has_rewards<P>) {
      return (nodes_.is_closed(id) || expander_.effort().stats().reopened != 0) &&
             detail::leads_through(nodes_, next.g, next.parent, id);
    }
    return false;
  }

  /// `s` as the store keeps it.
  LODESTAR_HOT decltype(auto) keep(const state_type& s) {
    if constexpr (packs) {
      return nodes_.pack(s);
    } else {
      return s;  // NOLINT(*-ref-from-parameter)
    }
  }

  /// Moves the best open node to the batch. In a large search, those that tie with it go too.
  LODESTAR_HOT bool close_best() {
    entry best{};
    do {
      if (open_.empty()) return false;
      best = open_.top();
      open_.pop();
    } while (!close(best.id, best.g));
    batch_.begin(best);
    if (taken_ >= rules.batches_after && batch_.ties_with_top(open_)) {
      batch_.add_ties(open_, nodes_, [this, g = best.g](node_id id) { return close(id, g); });
    }
    taken_ += batch_.ids().size();
    if constexpr (rules.proves == proof::least_cost || rules.proves == proof::within_weight) {
      highest_f_ = (std::max)(highest_f_, best.f);
    }
    return true;
  }

  /// Whether the node has been reached more cheaply since an entry with this g was pushed.
  LODESTAR_HOT bool is_stale(node_id id, cost g) const {
    return keeps_cheapest && detail::progress<P>(nodes_.g(id)) != g;
  }

  LODESTAR_HOT bool close(node_id id, cost g) {
    if (is_stale(id, g)) return false;
    nodes_.close(id);
    return true;
  }

  /// Relaxes every successor that waits, unless the budget has no room for them.
  LODESTAR_HOT void relax_successors(auto hear) {
    if (!expander_.has_room(relaxed_ + successors_.size()) && !make_room()) [[unlikely]] {
      return;
    }
    relaxed_ += successors_.size();
    if (successors_.size() > 16) {  // enough for cache misses to overlap
      for (const pending& next : successors_) prepare(next);
    }
    constexpr bool may_be_slow = informed && !has_early_h;
    const auto drain = [&](auto relax_one) LODESTAR_HOT_LAMBDA {
      return successors_.drain(may_be_slow, expander_.effort(),
                               [&](pending& next) LODESTAR_HOT_LAMBDA {
                                 const auto [id, what] = relax_one(next);
                                 hear(next, id, what);
                               });
    };
    const bool is_done =
        expander_.tells_outcomes()
            ? drain([this](pending& next) { return relax_and_tell(next); })
            : drain([this](pending& next) LODESTAR_HOT_LAMBDA { return relax(next); });
    if (!is_done) expander_.halt();
  }

  /// The starts are always let in. Under a timeout, this is also when to look for the lowest h, so
  /// that the nodes are not all left until time is up.
  LODESTAR_COLD bool make_room() {
    budget& effort = expander_.effort();
    if (!tracks_lowest && effort.has_timeout()) scan_.find(problem(), nodes_, effort);
    const auto held = [this](std::size_t more) { return bytes(more); };
    return nodes_.size() == 0 || expander_.make_room(relaxed_, successors_.size(), held);
  }

  LODESTAR_COLD std::pair<node_id, outcome> relax_and_tell(pending& next) {
    const auto [id, what] = relax(next);
    if (next.parent == no_node) return {id, what};
    expander_.tell_outcome(
        nodes_.state(next.parent), nodes_.g(next.parent),
        what == outcome::duplicate ? other_state_.read(next.state) : other_state_.read(nodes_, id),
        next.g, what);
    return {id, what};
  }

  /// While the graph fits in the cache, looking now costs less than copying a state that owns
  /// memory.
  LODESTAR_HOT bool is_known_duplicate([[maybe_unused]] const kept& s,
                                       [[maybe_unused]] std::uint32_t its_key,
                                       [[maybe_unused]] cost g,
                                       [[maybe_unused]] node_id parent) const {
    if constexpr (!detail::plain_data<kept> && prefetches) {
      if (nodes_.size() > 4096) return false;
      const node_id id = closed_.find(lookup<kept>{s, its_key, no_node}, nodes_);
      return id != no_node && !(keeps_cheapest && detail::is_cheaper_path(nodes_, g, parent, id));
    } else {
      return false;
    }
  }

  /// The h of the node being expanded, if its successors' are worked out from it.
  LODESTAR_HOT heuristic_t<P> own_h([[maybe_unused]] const state_type& s) const {
    if constexpr (has_early_h && rules.proves == proof::least_cost && std::integral<key> &&
                  std::integral<heuristic>) {
      // f - g is h, unless h was negative or the sum saturated.
      const entry& lead = batch_.lead();
      if (lead.g < lead.f && lead.f < unbounded<key>)
        return static_cast<heuristic>(lead.f - lead.g);
    }
    return has_early_h ? heuristic_of(problem(), s) : heuristic_t<P>{};
  }

  /// Shows the problem a node that is being opened, and returns its h.
  LODESTAR_HOT heuristic look_at([[maybe_unused]] const pending& next,
                                 [[maybe_unused]] node_id id) {
    if constexpr (has_prefetch<P>) problem().prefetch(other_state_.read(nodes_, id));
    if constexpr (has_early_h) {
      return next.h;
    } else if constexpr (tracks_lowest && has_heuristic<P>) {
      return heuristic_of(problem(), other_state_.read(nodes_, id));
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

  LODESTAR_HOT void push(const entry& fresh, [[maybe_unused]] outcome what) {
    if constexpr (improves_entries<open_type, entry>) {
      if (what == outcome::improved) return open_.improve(fresh);
    }
    open_.push(fresh);
  }

  std::size_t list_bytes(std::size_t more) const {
    const std::size_t count = nodes_.size() + more;
    const auto bytes_of = [&](const auto& list, std::size_t each) -> std::size_t {
      if constexpr (counts_bytes<decltype(list)>) {
        return list.bytes(more);
      } else {
        return 2 * count * each;
      }
    };
    return nodes_.bytes(more) + was_reopened_.bytes_at(was_reopened_.empty() ? 0 : count) +
           bytes_of(open_, sizeof(entry)) + bytes_of(closed_, 2 * sizeof(void*));
  }

  Algorithm algorithm_;
  open_type open_;
  closed_type closed_;
  Store nodes_;
  expander<P> expander_;
  detail::successor_buffer<P, kept, early_h> successors_;
  LODESTAR_MAY_BE_EMPTY reader taken_state_;
  LODESTAR_MAY_BE_EMPTY reader other_state_;
  detail::equality_check<state_type, guesses_equality> equality_;
  detail::batch<entry> batch_;
  detail::buffer<bool> was_reopened_;  // by id, if the algorithm cares
  detail::lowest_scan<P> scan_;        // finds the lowest h, if the algorithm ignores h
  std::uint64_t taken_ = 0;
  std::uint64_t relaxed_ = 0;
  std::uint32_t serial_ = 0;
  node_id lowest_ = 0;
  heuristic lowest_h_{};
  key highest_f_{};  // if it proves anything
};

}  // namespace lodestar
