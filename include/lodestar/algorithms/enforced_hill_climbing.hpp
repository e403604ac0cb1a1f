#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/graph_search.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/open/frontiers.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace lodestar {

/// Enforced hill climbing: search breadth-first for the nearest state that is a goal or has a lower
/// h, move there, forget that search, and repeat. Of equally near states, the lowest h wins.
///
/// It stores its trail and one breadth-first search. Where every move can be undone, it finds a
/// goal if there is one. Otherwise it may climb into a dead end, and says `local_optimum`.
template <closed_list Closed = automatic>
struct enforced_hill_climbing {
  // Each search is a beam that drops nothing.
  static constexpr std::size_t width = unbounded<std::size_t>;
  static constexpr graph_rules rules{.heuristic = heuristic_use::required,
                                     .batches_after = graph_rules::never};

  static auto priority(arithmetic auto /*g*/, arithmetic auto h) { return h; }

  template <problem P>
  class engine {
   public:
    static constexpr bool trusts_heuristic = false;

    explicit engine(const enforced_hill_climbing& settings) : search_(settings) {}

    void start(search_context<P>& context) {
      path_.clear();
      level_.reset();
      search_.start(context);
    }

    status run(search_context<P>& context) {
      search_.resume(context);
      context.effort().share_memory(path_.bytes());
      while (const auto node = search_.take()) {  // the nearest open node
        if (!level_) level_ = node->f;
        const bool is_goal = context.is_new_goal(node->state);
        if (!is_goal && !(node->f < *level_)) {
          search_.expand(*node);
          continue;
        }
        if (!climb_to(context, node->id)) return context.effort().reason();
        if (is_goal) {
          context.offer(path_.states());
          return status::solved;
        }
        context.restart();
      }
      // Only the first search, which committed to nothing, can prove that there is no solution.
      const bool is_stuck = search_.why() == status::no_solution && !path_.empty();
      return is_stuck ? status::local_optimum : search_.why();
    }

    std::vector<state_t<P>> partial(search_context<P>& context) {
      return path_.empty() ? search_.partial(context) : path_.partial(context.effort());
    }

    std::size_t bytes() const { return path_.bytes() + search_.bytes(); }

   private:
    /// Extends the trail to node `last`, and begins a search from there. False without the memory.
    bool climb_to(search_context<P>& context, node_id last) {
      const auto& nodes = search_.nodes();
      way_.clear();
      for (node_id id = last; id != no_node; id = nodes.parent(id)) way_.push_back(id);
      context.effort().share_memory(search_.bytes());
      if (!context.effort().allows(path_.bytes(), path_.bytes(way_.size()))) return false;

      for (cost_t<P> saved{}; !way_.empty(); way_.pop_back()) {  // by cutting out loops
        const cost_t<P> g = nodes.g(way_.back());
        path_.move_to(context.problem(), nodes.state(way_.back()),
                      static_cast<cost_t<P>>(g - saved), {});
        saved = static_cast<cost_t<P>>(g - path_.back().g);
      }
      context.effort().share_memory(path_.bytes());
      search_.clear();
      search_.add_start(path_.back().state, path_.back().g);
      level_.reset();
      return true;
    }

    graph_search<P, enforced_hill_climbing, beam_frontier, Closed> search_;
    trail<P> path_{trail<P>::short_loop};
    std::vector<node_id> way_;
    std::optional<heuristic_t<P>> level_;  // the h to get below
  };
};

}  // namespace lodestar
