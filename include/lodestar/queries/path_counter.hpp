#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/cost.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/queries/simple_paths.hpp>
#include <lodestar/queries/steps_into.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace lodestar::detail {

/// How many paths there are, and the nodes on them: each after those that lead to it, cycles aside.
struct path_summary {
  std::uint64_t count = 0;
  buffer<node_id> nodes;
};

/// Sums up what `simple_paths` would give, in time linear in the steps if they form no cycle.
///
/// A path never returns to a strongly connected component that it has left. So counts are handed
/// back from one component to the next, and paths are listed only inside one, where counting them
/// is #P-hard.
template <std::predicate<node_id> IsStart>
class path_counter {
 public:
  path_counter(const steps_into<int>& steps, IsStart is_start, budget& effort)
      : steps_(&steps), is_start_(is_start), effort_(&effort) {}

  /// Nothing if a limit came first.
  std::optional<path_summary> run() && {
    if (!effort_->allows(0, nodes_.bytes_at(steps_->id_bound()))) return {};
    nodes_.assign(steps_->id_bound(), {});
    for (const node_id end : steps_->starts()) {
      if (nodes_[end].component == unseen && !find_components(end)) return {};
      ++nodes_[end].ways_on;
    }
    for (node_id* last = order_.end(); last != order_.begin();) {
      node_id* const first = order_.begin() + (nodes_[last[-1]].component - complete);
      if (!goes_on() || !count_through({first, last})) return {};
      last = first;
    }
    effort_->record_bytes(bytes());
    const auto is_off_paths = [this](node_id id) { return !nodes_[id].is_on_path; };
    const node_id* const kept = std::remove_if(order_.begin(), order_.end(), is_off_paths);
    order_.truncate(static_cast<std::size_t>(kept - order_.begin()));
    return path_summary{count_, std::move(order_)};
  }

 private:
  static constexpr node_id complete = no_node + 1;
  static constexpr node_id unseen = unbounded<node_id>;
  static constexpr std::size_t between_checks = 256;

  struct node {
    std::uint64_t ways_on = 0;  // the paths from here to an end that leave the component at once
    // `complete` plus where it begins in `order_`. Until then, the lowest place in `unplaced_` that
    // the node is known to reach.
    node_id component = unseen;
    bool is_on_path = false;
  };

  struct visit {
    std::size_t next_step;
    node_id id;
    node_id place;  // in `unplaced_`
  };

  /// Tarjan's algorithm, with a stack of its own. It completes those nearest the starts first.
  bool find_components(node_id end) {
    if (!goes_on()) return false;
    enter(end);
    while (!visits_.empty() && goes_on()) {
      visit& top = visits_.back();
      if (top.next_step == steps_into<int>::none) {
        leave();
      } else if (const auto& step = (*steps_)[top.next_step];
                 nodes_[step.from].component == unseen) {
        enter(step.from);  // and then take this step again
      } else {
        node_id& lowest = nodes_[top.id].component;
        lowest = (std::min)(lowest, nodes_[step.from].component);
        top.next_step = step.earlier;
      }
    }
    return visits_.empty();
  }

  void enter(node_id id) {
    nodes_[id].component = static_cast<node_id>(unplaced_.size());
    visits_.push_back(steps_->newest_into(id), id, nodes_[id].component);
    unplaced_.push_back(id);
  }

  void leave() {
    const visit done = visits_.back();
    visits_.pop_back();
    if (nodes_[done.id].component != done.place) return;
    const node_id component = complete + static_cast<node_id>(order_.size());
    for (; unplaced_.size() > done.place; unplaced_.pop_back()) {
      nodes_[unplaced_.back()].component = component;
      order_.push_back(unplaced_.back());
    }
  }

  bool count_through(std::span<const node_id> members) {
    if (members.size() == 1) {
      nodes_[members[0]].is_on_path = true;
      hand_back(members[0], nodes_[members[0]].ways_on);
      return true;
    }
    std::size_t steps = 0;
    for (const node_id id : members) steps_->successors(id, [&](node_id, int) { ++steps; });
    const std::size_t for_walk = walk_.bytes(steps, nodes_.size()) - walk_.bytes();
    if (!effort_->allows(bytes(), bytes() + for_walk)) return false;
    return std::all_of(members.begin(), members.end(),
                       [this](node_id id) { return nodes_[id].ways_on == 0 || list_paths_to(id); });
  }

  /// Lists the paths within a component, from wherever one can enter it to `last`.
  bool list_paths_to(node_id last) {
    const auto is_inside = [&](node_id id) { return are_together(id, last); };
    const auto is_entry = [&](node_id id) {
      bool is_one = is_start_(id);
      steps_->successors(id, [&](node_id from, int) { is_one = is_one || !is_inside(from); });
      return is_one;
    };
    walk_.start({&last, 1}, nodes_.size());
    for (;;) {
      const status why = walk_.next(*steps_, is_inside, is_entry, *effort_);
      if (why != status::solved) return why == status::exhausted;
      for (const simple_paths::stop& on : walk_.path()) nodes_[on.node].is_on_path = true;
      hand_back(walk_.path().back().node, nodes_[last].ways_on);
    }
  }

  /// That many paths go on from `entry`: they begin there, or come from an earlier component.
  void hand_back(node_id entry, std::uint64_t ways) {
    if (is_start_(entry)) count_ = saturating_add(count_, ways);
    steps_->successors(entry, [&](node_id from, int /*cost*/) {
      if (are_together(from, entry)) return;
      nodes_[from].ways_on = saturating_add(nodes_[from].ways_on, ways);
    });
  }

  bool are_together(node_id a, node_id b) const {
    return nodes_[a].component == nodes_[b].component;
  }

  /// Work that is linear is not counted as expansions, but keeps to the other limits.
  bool goes_on() {
    if (work_++ % between_checks != 0) return true;
    return effort_->allows(bytes(), bytes(between_checks, unplaced_.size())) && effort_->has_time();
  }

  /// The most held while `more` nodes are entered, and they and `placed` others are put in order.
  std::size_t bytes(std::size_t more = 0, std::size_t placed = 0) const {
    return nodes_.bytes() + visits_.bytes(more) + unplaced_.bytes(more) +
           order_.bytes(more + placed) + walk_.bytes();
  }

  const steps_into<int>* steps_;
  IsStart is_start_;
  budget* effort_;
  buffer<node> nodes_;  // by id
  buffer<visit> visits_;
  buffer<node_id> unplaced_;  // seen, but in no complete component
  buffer<node_id> order_;     // the components, one after another
  simple_paths walk_;
  std::uint64_t count_ = 0;
  std::size_t work_ = 0;
};

}  // namespace lodestar::detail
