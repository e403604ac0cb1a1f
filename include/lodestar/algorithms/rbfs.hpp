#pragma once

#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/engine/shared/expander.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/state/state_buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lodestar {

/// Recursive best-first search (Korf 1993). It follows the best child until another node looks
/// better. Then it forgets the subtree, and backs up the subtree's lowest f into its root.
///
/// It finds a cheapest path if h never overestimates, and stores one path and the successors along
/// it.
struct rbfs {
  template <problem P>
  class engine {
    using cost = cost_t<P>;

   public:
    explicit engine(const rbfs& /*settings*/) {}

    /// The first call has no node of its own: its children are the starts.
    void start(search_context<P>& context) {
      expander_.clear();
      path_.clear();
      nodes_.clear();
      calls_.assign(1, {.f_limit = unbounded<cost>});
      for_each_start(context.problem(), [&](const state_t<P>& s) {
        const auto h = heuristic_of(context.problem(), s);
        if (expander_.leads_on(h)) nodes_.push_back(s, cost{}, h, least_total(cost{}, h));
      });
    }

    status run(search_context<P>& context) {
      expander_.resume(context);
      while (!expander_.is_halted() && !nodes_.empty()) {
        const call top = calls_.back();
        path_.truncate(calls_.size() - 1);       // it keeps one state for each call but the first
        if (top.first_child == nodes_.size()) {  // the textbook returns infinity: drop the node
          std::move(nodes_.begin() + top.parent + 1, nodes_.end(), nodes_.begin() + top.parent);
          nodes_.pop_back();
          calls_.pop_back();
          continue;
        }
        const auto [best, alternative] = two_lowest(top.first_child);
        const node& n = nodes_[best];
        if (cheaper(top.f_limit, n.f)) {  // return, and back up the best f
          nodes_[top.parent].f = n.f;
          nodes_.truncate(top.first_child);
          calls_.pop_back();
          continue;
        }
        context.prove(n.f);  // no node that waits has a lower f
        path_.push_new(context.problem(), n.state, n.g, n.h);
        if (path_.is_new_low(n.h)) path_.mark_lowest();
        if (context.is_new_goal(n.state)) {
          context.offer(path_.states());
          return status::solved;
        }
        const call next{best, nodes_.size(), (std::min)(top.f_limit, alternative)};
        if (expand(context, n.f)) {
          calls_.push_back(next);
        } else {
          nodes_.truncate(next.first_child);  // the next run picks the same node again
        }
      }
      return expander_.why();
    }

    std::vector<state_t<P>> partial(search_context<P>& context) {
      return path_.way_to_lowest(context.effort());
    }

    /// Growing by `more` nodes may also mean going down through all those that wait.
    std::size_t bytes(std::size_t more = 0) const {
      const std::size_t deeper = more == 0 ? 0 : nodes_.size() + more - path_.size();
      return nodes_.bytes(more) + calls_.bytes(deeper) + path_.bytes(deeper);
    }

   private:
    struct node {
      state_t<P> state;
      cost g;
      heuristic_t<P> h;
      cost f;  ///< g + h, or a higher value that was backed up or inherited: Korf's F
    };

    /// One call of RBFS(parent, f_limit). The children lie together in `nodes_`.
    struct call {
      std::size_t parent = 0;
      std::size_t first_child = 0;
      cost f_limit;
    };

    /// The child with the lowest f, the first on a tie; and the lowest f of the others.
    std::pair<std::size_t, cost> two_lowest(std::size_t first_child) const {
      std::size_t best = first_child;
      cost alternative = unbounded<cost>;
      for (std::size_t i = first_child + 1; i < nodes_.size(); ++i) {
        alternative = (std::min)(alternative, (std::max)(nodes_[i].f, nodes_[best].f));
        if (nodes_[i].f < nodes_[best].f) best = i;
      }
      return {best, alternative};
    }

    /// Adds the children of the path's last state, whose f is given. False if a limit came first.
    bool expand(search_context<P>& context, cost f) {
      const auto held = [&](std::size_t more) { return bytes(more); };
      if (!expander_.make_room(nodes_.size(), expander_.unasked_successors, held)) return false;
      const expansion<P> from = path_.end_node();
      // Korf's rule: an f above g + h shows that the node was expanded before, and that nothing
      // below it is cheaper. Its children inherit that f, or they would have to learn it again.
      const cost inherited = least_total(from.g, from.h) < f ? f : cost{};
      const auto add = [&](const state_t<P>& s, const auto& how) {
        if (path_.contains(context.problem(), s)) return;
        const auto h = how.h(s);
        if (!expander_.leads_on(h)) return;
        nodes_.push_back(s, how.g, h, (std::max)(inherited, least_total(how.g, h)));
      };
      if (!expander_.expand(from, held, add)) return false;
      if (expander_.tells_outcomes()) {
        expander_.tell_outcomes(from, [&](const state_t<P>& s, const auto& how) {
          if (path_.contains(context.problem(), s)) return outcome::duplicate;
          return expander_.leads_on(how.h(s)) ? outcome::added : outcome::pruned;
        });
      }
      return true;
    }

    detail::buffer<call> calls_;        // in place of recursion
    detail::state_buffer<node> nodes_;  // the children of every call
    trail<P> path_;
    expander<P> expander_;
  };
};

}  // namespace lodestar
