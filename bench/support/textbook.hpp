#pragma once

// A* and breadth-first search as a competent programmer writes them on the standard containers:
// one hash map with one lookup a successor, pointers rather than copies of states in the queue and
// as parents, lazy deletion, and ties broken toward the deeper node. Both return the path.

#include "harness.hpp"

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/boost_hash.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <queue>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace lodestar::bench {

/// What a hand-written search returns.
template <problem P>
struct found_path {
  std::vector<state_t<P>> path{};
  cost_t<P> cost{};
  std::uint64_t expanded = 0;
  std::size_t bytes = 0;
};

template <problem P>
answer answer_of(const found_path<P>& found) {
  return {found.path.empty() ? no_path : static_cast<double>(found.cost), found.expanded,
          found.bytes};
}

template <search_state State>
using usual_hash = std::conditional_t<std::is_default_constructible_v<std::hash<State>>,
                                      std::hash<State>, boost::hash<State>>;

/// The problem's `hash` if it has one, and otherwise the usual one.
template <problem P>
auto hasher_for([[maybe_unused]] const P& p) {
  if constexpr (has_hash<P>) {
    return [&p](const state_t<P>& s) { return static_cast<std::size_t>(p.hash(s)); };
  } else {
    return usual_hash<state_t<P>>{};
  }
}

/// Calls `visit(next, step)` for each successor, whatever else the problem yields.
template <problem P>
void for_each_step(const P& p, const state_t<P>& s,
                   std::invocable<const state_t<P>&, cost_t<P>> auto visit) {
  p.successors(s, [&](const state_t<P>& next, const auto&... rest) {
    if constexpr (requires { typename P::cost_type; }) {
      visit(next, std::get<0>(std::tie(rest...)));
    } else {
      visit(next, 1);
    }
    return true;
  });
}

template <problem P>
class state_map {
 public:
  struct record {
    const std::pair<const state_t<P>, record>* parent;
    cost_t<P> g;
  };
  using item = std::pair<const state_t<P>, record>;

  explicit state_map(const P& p) : items_(0, hasher_for(p)) {}

  /// The state's item, and whether it is new.
  std::pair<item*, bool> add(const state_t<P>& s, record way) {
    const auto [place, added] = items_.try_emplace(s, way);
    return {&*place, added};
  }

  /// `goal` is null if there is none. The bytes are an estimate, with the allocator's own.
  found_path<P> finish(const item* goal, std::uint64_t expanded) const {
    const std::size_t bytes =
        items_.size() * (sizeof(item) + 3 * sizeof(void*)) + items_.bucket_count() * sizeof(void*);
    found_path<P> found{{}, goal ? goal->second.g : cost_t<P>{}, expanded, bytes};
    for (; goal != nullptr; goal = goal->second.parent) found.path.push_back(goal->first);
    std::reverse(found.path.begin(), found.path.end());
    return found;
  }

 private:
  std::unordered_map<state_t<P>, record, decltype(hasher_for(std::declval<P>()))> items_;
};

inline constexpr auto textbook_astar = []<problem P>(const P& p) {
  using cost = cost_t<P>;
  struct entry {
    cost f;
    cost g;
    const typename state_map<P>::item* item;
    bool operator<(const entry& other) const { return f != other.f ? f > other.f : g < other.g; }
  };
  state_map<P> seen(p);
  std::priority_queue<entry> open;
  const auto reach = [&](const state_t<P>& s, const auto* parent, cost g) {
    const auto [item, added] = seen.add(s, {parent, g});
    if (!added && g >= item->second.g) return;
    item->second = {parent, g};
    if constexpr (has_heuristic<P>) {
      open.push({g + p.heuristic(s), g, item});
    } else {
      open.push({g, g, item});
    }
  };

  std::uint64_t expanded = 0;
  for_each_start(p, [&](const state_t<P>& s) { reach(s, decltype(entry::item){}, 0); });
  while (!open.empty()) {
    const entry best = open.top();
    open.pop();
    if (best.g > best.item->second.g) continue;
    if (p.is_goal(best.item->first)) return seen.finish(best.item, expanded);
    ++expanded;
    for_each_step(p, best.item->first, [&](const state_t<P>& next, cost step) {
      reach(next, best.item, best.g + step);
    });
  }
  return seen.finish(nullptr, expanded);
};

inline constexpr auto textbook_bfs = []<problem P>(const P& p) {
  state_map<P> seen(p);
  std::queue<const typename state_map<P>::item*> open;
  std::uint64_t expanded = 0;
  for (open.push(seen.add(p.start(), {nullptr, 0}).first); !open.empty(); open.pop()) {
    const auto* const first = open.front();
    if (p.is_goal(first->first)) return seen.finish(first, expanded);
    ++expanded;
    for_each_step(p, first->first, [&](const state_t<P>& next, cost_t<P> step) {
      const auto [item, added] = seen.add(next, {first, first->second.g + step});
      if (added) open.push(item);
    });
  }
  return seen.finish(nullptr, expanded);
};

}  // namespace lodestar::bench
