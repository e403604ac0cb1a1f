#include "shell/offers.hpp"
#include "shell/replay.hpp"

#include <lodestar/io/trace.hpp>

#include <algorithm>
#include <iostream>

namespace lodestar::cli {
namespace {

/// A `numbered_problem` as the library expects a problem.
struct replica {
  using state_type = std::size_t;
  using cost_type = double;

  numbered_problem* source;

  std::vector<std::size_t> starts() const { return source->starts(); }
  bool is_goal(std::size_t s) const { return source->is_goal(s); }
  double heuristic(std::size_t s) const { return source->heuristic(s); }
  void successors(std::size_t s, successor_sink auto yield) const {
    for (const auto [to, cost] : source->steps(s, std::nullopt)) yield(to, cost);
  }
  void successors(std::size_t s, std::size_t parent, successor_sink auto yield) const {
    for (const auto [to, cost] : source->steps(s, parent)) yield(to, cost);
  }
};

/// Tells the trace everything, and the problem's watcher of expansions.
struct listener : trace<replica> {
  numbered_problem* source;

  void on_expand(const node_view<replica>& node) {
    trace::on_expand(node);
    if (source->is_watched()) source->on_expand(node.state);
  }
};

/// Takes offers as a menu does, and runs the first that is the one wanted.
struct rerun {
  replica copy;
  label wanted;
  limits bounds;
  trace_options<replica> options;
  std::optional<listener> heard = {};

  template <std::copyable Algorithm>
  void offer(const label& name, const Algorithm& algorithm) {
    if (heard || name.algorithm != wanted.algorithm) return;
    wanted_closed = wanted.closed;
    heard.emplace(listener{trace(copy, algorithm, options), copy.source});
    const auto found = solve(copy, algorithm, bounds, *heard);
    if (found.status != status::cancelled) return;
    std::cerr << "lodestar: only the first " << found.stats.expanded << " expansions are shown\n";
  }

  template <open_list, closed_list, std::copyable Algorithm>
  void offer_on(const label& name, const Algorithm& algorithm) {
    offer(name, algorithm);
  }
};

}  // namespace

void replay(session& current, numbered_problem& copy, const label& used, const report& outcome) {
  const shared_flags& flags = current.flags;
  // The problem said that it cannot be solved, so there was no search.
  if (outcome.expanded == 0 && outcome.status == status::no_solution) return;

  rerun again{{&copy}, used, {}, {.name = [&](std::size_t s) { return copy.name(s); }}};
  if (used.algorithm == "jps") again.wanted.algorithm = "astar";  // The jumps are in the problem.
  if (flags.max_expansions) again.options.max_rows = *flags.max_expansions;
  if (!flags.trace) again.options.max_rows = 0;
  if (is_limit(outcome.status)) again.bounds.max_expansions = outcome.expanded;
  if (!copy.is_watched() && again.options.max_rows < again.bounds.max_expansions) {
    again.bounds.max_expansions = again.options.max_rows + 1;
  }
  again.bounds.cancel = current.new_stage().as_cancel();

  // Of all the structures, only `no_closed` changes what is expanded.
  using closed = closed_among<no_closed>;
  offer_astar<binary_heap, closed>(again, flags);
  offer_blind<binary_heap, closed>(again, flags);
  offer_informed<binary_heap, closed>(again, flags);
  again.offer({"anytime_astar"}, anytime_astar<binary_heap, closed>{});

  if (!flags.trace) return;
  if (again.heard) {
    current.say((flags.markdown ? again.heard->markdown() : again.heard->text()) + '\n');
  } else {
    std::cerr << "lodestar: the steps of " << used.algorithm << " cannot be shown\n";
  }
}

}  // namespace lodestar::cli
