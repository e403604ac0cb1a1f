#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/idastar.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// A pass of IDA* whose roots are the nodes that A* has left open. They are read from its node
/// store, newest first: those are deep and promising, and no list of them is needed.
template <problem P, open_list Open, closed_list Closed>
class frontier_pass : public threshold_pass<P> {
  using base = threshold_pass<P>;
  using states = std::vector<state_t<P>>;

 public:
  astar_search<P, astar<Open, Closed>, Open, Closed> graph{astar<Open, Closed>{}};

  cost_t<P> start(search_context<P>& context) {
    return (std::max)(base::start(context), graph.lower_bound());
  }

  /// The nodes last taken are closed, but may not have had their successors.
  void begin(cost_t<P> threshold, moves_for<P> moves, bool checks_cycles) {
    this->bound = {threshold};
    this->walk.begin_pass(moves, checks_cycles);
    for (const node_id id : graph.last_taken()) add_root(id);
    unread_ = static_cast<node_id>(graph.nodes().size());
  }

  status find_goal(search_context<P>& context) {
    for (;;) {
      const status why = base::find_goal(context);
      if (why != status::cutoff || unread_ == 0) return why;
      if (unread_ % between_polls == 0 && !context.effort().may_finish_expansion()) {
        return context.effort().reason();
      }
      do {
        if (!graph.nodes().is_closed(--unread_)) add_root(unread_);
      } while (unread_ % at_once != 0);
    }
  }

  cost_t<P> least_open() const { return unread_ == 0 ? base::least_open() : cost_t<P>{}; }
  /// `cost_overflow` if either search met that.
  status why() const { return (std::max)(base::why(), graph.why()); }

  states path(const P& p) const {
    const states walked = base::path(p);
    const auto [joint, beyond] = join(p, walked);
    return graph.path_to(joint, beyond);
  }

  /// The lowest h may have been seen before the deepening began.
  states partial(search_context<P>& context) {
    const P& p = context.problem();
    const states walked = base::partial(context);
    const heuristic_t<P> stored = heuristic_of(p, graph.nodes().state(graph.lowest()));
    if (walked.empty() || !(heuristic_of(p, walked.back()) < stored)) {
      return graph.partial_to(graph.lowest());
    }
    const auto [joint, beyond] = join(p, walked);
    return graph.partial_to(joint, beyond);
  }

 private:
  static constexpr node_id at_once = 16;
  static constexpr node_id between_polls = 4096;

  void add_root(node_id id) {
    this->walk.add_root(graph.nodes().state(id), graph.nodes().g(id), this->bound);
  }

  /// A walk knows nothing of the way to its root, and may cross it. This gives the node at which it
  /// does so last, and what it walked after that.
  std::pair<node_id, std::span<const state_t<P>>> join(const P& p, const states& walked) const {
    std::vector<node_id> way;
    for (node_id id = graph.find(p, walked[0]); id != no_node; id = graph.nodes().parent(id)) {
      way.push_back(id);
    }
    std::sort(way.begin(), way.end());  // Clang would compile std::ranges::sort even if unused
    for (std::size_t end = walked.size();; --end) {
      const node_id id = graph.find(p, walked[end - 1]);
      if (std::binary_search(way.begin(), way.end(), id))
        return {id, std::span(walked).subspan(end)};
    }
  }

  node_id unread_ = 0;  // nodes that this pass has yet to look at
};

}  // namespace detail

/// A* until it has used its memory, then IDA* from the states that it left open.
///
/// It finds a cheapest path if h never overestimates. An easy problem is solved by A* alone, and a
/// hard one takes no more memory than that and one path.
template <open_list Open = automatic, closed_list Closed = automatic>
struct astar_then_idastar {
  /// Bytes for A*. Under a run's `max_memory`, it takes at most seven eighths of that.
  std::size_t memory = std::size_t{256} << 20;

  template <problem P>
  class engine {
   public:
    explicit engine(const astar_then_idastar& settings) : memory_(settings.memory) {}

    void start(search_context<P>& context) {
      stored().start(context);
      is_deepening_ = false;
    }

    status run(search_context<P>& context) {
      budget& effort = context.effort();
      if (!is_deepening_) {
        effort.share_memory(0, (std::min)(memory_, effort.run_limits().max_memory / 8 * 7));
        const status why = stored().run(context);
        if (why != status::memory_limit) return why;
        context.restart();
        deepening_.start(context);
        is_deepening_ = true;
      }
      stored().resume(context);
      effort.share_memory(stored().bytes());
      return deepening_.run(context);
    }

    std::vector<state_t<P>> partial(search_context<P>& context) {
      return is_deepening_ ? deepening_.partial(context) : stored().partial(context);
    }

    std::size_t bytes() { return stored().bytes() + (is_deepening_ ? deepening_.bytes() : 0); }

   private:
    auto& stored() { return deepening_.pass().graph; }

    detail::idastar_search<P, detail::frontier_pass<P, Open, Closed>> deepening_{idastar{}};
    std::size_t memory_;
    bool is_deepening_ = false;
  };
};

}  // namespace lodestar
