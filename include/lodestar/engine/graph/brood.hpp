#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/node_store.hpp>
#include <lodestar/core/observer.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/graph/rules.hpp>
#include <lodestar/engine/graph/search_graph.hpp>
#include <lodestar/engine/shared/expansion_watch.hpp>
#include <lodestar/engine/shared/findings.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// A `search_graph` of this problem's states, or a class derived from one.
template <class Graph, class P>
concept graph_of = requires(Graph& graph, const P& p, typename Graph::child& born, findings& met) {
  { graph.admit(p, born, met) } -> std::same_as<typename Graph::admission>;
};

/// Successors that have been generated, and not yet admitted to the graph.
///
/// Those are separate passes. The first starts each child's cache miss, and the second finds the
/// data waiting. Between them, the search knows how much memory it is about to need.
template <problem P, graph_of<P> Graph>
class brood {
  using state = state_t<P>;
  using cost = cost_t<P>;
  using child = typename Graph::child;

 public:
  /// Begins a search: the first children are the starts.
  void start(const P& p, const Graph& graph) {
    children_.clear();
    watch_ = {};
    is_half_admitted_ = false;
    for_each_start(p, [&](const state& s) { children_.push_back(graph.make_start(p, s)); });
  }

  /// Adds the successors of node `id`, which was taken with `lead`; or, at a limit, none of them.
  template <observer_of<P> Observer>
  LODESTAR_HOT bool generate(const P& p, const Graph& graph, node_id id,
                             const typename Graph::entry& lead, findings& met, budget& effort,
                             Observer& observer) {
    // Only an observer wants to hear of a child that is sure to be a duplicate.
    constexpr bool screens = !observes_generate<Observer, P>;
    const stored_node<P>& here = graph.nodes()[id];
    const bool is_start = here.parent() == no_node;
    const local<state> came_from = graph.nodes()[is_start ? id : here.parent()].state;
    const local<state> from = here.state;
    const cost g = here.g;
    const auto h = own_heuristic(p, from, lead);
    if (!watch_.is_repeat()) notify::expand(observer, p, from, g);
    std::uint64_t generated = 0;
    const auto bear = [&, g, h, id](reference_to<state> auto&& next, arithmetic auto step,
                                    const action_t<P>& /*action*/) LODESTAR_HOT_LAMBDA {
      cost next_g{};
      const auto held = [this, &graph](std::size_t more) {
        return graph.bytes(0) + children_.bytes(more);
      };
      if (!watch_.allows(generated, effort, held)) [[unlikely]] {
        return false;
      }
      if (!met.take_step(g, step, next_g)) return !met.invalid;
      ++generated;
      if (screens && next == came_from) return true;
      if constexpr (Graph::informed && has_heuristic_prefetch<P>) p.prefetch_heuristic(next);
      const std::uint32_t lookup_key = graph.lookup_key(p, next);
      if (screens && graph.knows_already(next, lookup_key, next_g, id)) return true;
      const auto next_h = child_heuristic(p, next, from, h);
      children_.push_back(std::forward<decltype(next)>(next), next_g, id, lookup_key, next_h);
      return true;
    };
    if (has_pruned_successors<P> && Graph::keeps_cheapest && !is_start) {
      for_each_successor(p, from, came_from, bear);
    } else {
      for_each_successor(p, from, bear);
    }
    if (!watch_.finish(generated, effort)) [[unlikely]] {
      while (!children_.empty() && children_.back().parent == id) children_.pop_back();
      return false;
    }
    effort.stats().generated += generated;
    return true;
  }

  /// Hands every child to the graph. If time runs out, it returns false and the rest wait.
  template <observer_of<P> Observer>
  LODESTAR_HOT bool admit(const P& p, Graph& graph, findings& met, budget& effort,
                          Observer& observer) {
    if (children_.size() > many) {
      for (const child& born : children_) graph.prepare(born);
    }
    // This is where the heuristic is worked out, and that may be slow.
    constexpr bool may_be_slow = Graph::informed && !Graph::h_at_birth;
    constexpr std::ptrdiff_t stride = expansion_watch<P>::stride;
    for (child *born = children_.begin(), *const end = children_.end();;) {
      const child* const pause = may_be_slow && end - born > stride ? born + stride : end;
      for (; born != pause; ++born) admit(p, graph, *born, met, effort.stats(), observer);
      if (born == end) break;
      if (!effort.has_time()) return keep_from(*born);
    }
    children_.clear();
    is_half_admitted_ = false;
    return true;
  }

  /// The first child with the lowest h, if that is below the h of `rival`.
  const child* lowest_below(const P& p, const state& rival) const {
    if (is_half_admitted_) return nullptr;  // there was no time for their heuristics
    const child* lowest = nullptr;
    heuristic_t<P> least = heuristic_of(p, rival);
    for (const child& born : children_) {
      if (const heuristic_t<P> h = heuristic_of(p, born.state_of); h < least) {
        least = h;
        lowest = &born;
      }
    }
    return lowest;
  }

  std::size_t size() const { return children_.size(); }
  std::size_t bytes() const { return children_.bytes(); }

 private:
  static constexpr std::size_t many = 16;  // enough for cache misses to overlap

  template <observer_of<P> Observer>
  LODESTAR_HOT static void admit(const P& p, Graph& graph, child& born, findings& met,
                                 statistics& stats, Observer& observer) {
    const auto [id, what] = graph.admit(p, born, met);
    if (what == outcome::reopened) ++stats.reopened;
    if (observes_generate<Observer, P> && born.parent != no_node) {
      const stored_node<P>& parent = graph.nodes()[born.parent];
      const state& s = what == outcome::duplicate ? born.state_of : graph.nodes()[id].state;
      notify::generate(observer, p, parent.state, parent.g, s, born.g, what);
    }
  }

  LODESTAR_COLD bool keep_from(child& first) {
    const child* const end = std::move(&first, children_.end(), children_.begin());
    children_.truncate(static_cast<std::size_t>(end - children_.begin()));
    is_half_admitted_ = true;
    return false;
  }

  /// The h of the node being expanded, if its children's are worked out from it.
  LODESTAR_HOT static typename Graph::birth_h own_heuristic(
      [[maybe_unused]] const P& p, [[maybe_unused]] const state& s,
      [[maybe_unused]] const typename Graph::entry& lead) {
    using key = typename Graph::key;
    if constexpr (!Graph::h_at_birth) {
      return {};
    } else {
      if constexpr (Graph::rules.proves == proof::least_cost && std::integral<key> &&
                    std::integral<heuristic_t<P>>) {
        // f - g is h, unless h was negative or the sum saturated.
        if (lead.g < lead.f && lead.f < unbounded<key>) {
          return static_cast<heuristic_t<P>>(lead.f - lead.g);
        }
      }
      return heuristic_of(p, s);
    }
  }

  LODESTAR_HOT static auto child_heuristic(const P& p, const state& s, const state& parent,
                                           typename Graph::birth_h parent_h) {
    if constexpr (Graph::h_at_birth) {
      return heuristic_of(p, s, parent, parent_h);
    } else {
      return parent_h;
    }
  }

  buffer<child> children_;
  expansion_watch<P> watch_;
  bool is_half_admitted_ = false;
};

}  // namespace lodestar::detail
