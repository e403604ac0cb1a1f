#pragma once

#include <lodestar/core/search_context.hpp>
#include <lodestar/parallel/locked_observer.hpp>
#include <lodestar/parallel/shard_worker.hpp>
#include <lodestar/parallel/snapshot.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <iterator>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// What `parallel_astar` and `distributed_astar` tell their engine.
struct distribution {
  unsigned workers = 1;
  cost_limit max_cost{};
  /// For this long one worker searches alone. If that is not enough, all of them begin again.
  std::chrono::duration<double> warm_up{};
  std::function<void(const traffic&)> on_traffic{};
};

/// The batches that a transport must carry.
template <problem P, open_list Open, closed_list Closed>
using shard_mail = typename detail::shard<P, Open, Closed>::mail;

/// Hash-distributed A* (Kishimoto, Fukunaga and Botea): each state belongs to the worker that it
/// hashes to, so duplicates meet without locks and the workers' memory adds up.
///
/// The first goal met need not be the cheapest. The search ends when a snapshot shows no batch in
/// flight, and no node anywhere that could lead to a cheaper one.
template <problem P, open_list Open, closed_list Closed,
          transport_for<P, shard_mail<P, Open, Closed>, detail::snapshot<P>> Transport>
class hash_distributed_search {
  using state = state_t<P>;
  using cost = cost_t<P>;
  using snapshot = detail::snapshot<P>;
  using shard = detail::shard<P, Open, Closed>;

 public:
  explicit hash_distributed_search(distribution settings, Transport link = {})
      : settings_(std::move(settings)), link_(std::move(link)) {}

  /// A successor's outcome is decided by another worker than its parent's.
  static constexpr bool hides_outcomes = true;

  void start(search_context<P>& context) {
    const bool warms_up = settings_.workers > 1 && settings_.warm_up.count() > 0;
    stage_ = warms_up ? stage::alone : stage::together;
    lowest_ = {};
    open(context.problem(), warms_up ? 1 : settings_.workers, {});
  }

  status run(search_context<P>& context) {
    detail::require(!context.observer().on_generate, "a parallel A* cannot tell on_generate");
    const std::optional<cost> ceiling = settings_.max_cost.at_most<cost>();
    if (!ceiling) return status::cutoff;

    snapshot total = work(context, *ceiling);
    if (stage_ == stage::outgrown && is_limit(verdict(total, *ceiling))) {
      stage_ = stage::together;
      open(context.problem(), settings_.workers, context.effort().stats());
      context.restart();
      total = work(context, *ceiling);
    }

    const status why = verdict(total, *ceiling);
    lowest_ = total.lowest;
    if (settings_.on_traffic) settings_.on_traffic(total.sent);
    if (total.floor || total.goal) context.prove((std::min)(total.floor.value, total.goal.value));
    if (total.goal && why != status::invalid_cost) {
      const auto goal = [](shard& part) { return part.goal_node(); };
      context.offer(trace(context.problem(), total.goal.worker, goal, unbounded<std::size_t>));
    }
    return why;
  }

  std::vector<state> partial(search_context<P>& context) {
    if (!lowest_) return {};
    const auto lowest = [](shard& part) { return part.graph().lowest(); };
    // A stretch and the way so far are held together, and then the way and the result.
    const std::size_t most = context.effort().longest_partial(local_nodes()) / 2 + 1;
    return trace(context.problem(), lowest_.worker, lowest, most);
  }

  /// The workers count their own.
  static std::size_t bytes() { return 0; }

 private:
  using worker = detail::shard_worker<P, Open, Closed, Transport>;

  enum class stage : std::uint8_t { alone, outgrown, together };

  void open(const P& p, unsigned workers, const statistics& so_far) {
    link_.open(p, workers);
    workers_.resize(std::max<std::size_t>(workers_.size(), link_.size()));
    for (unsigned id = link_.size(); id-- != 0;) {
      if (!link_.is_local(id)) continue;
      if (!workers_[id]) workers_[id] = std::make_unique<worker>();
      workers_[id]->reset(id, so_far);
      first_local_ = id;
    }
  }

  /// Runs the workers to a final snapshot. The one on the caller's thread watches the limits.
  snapshot work(search_context<P>& context, cost ceiling) {
    budget& effort = context.effort();
    std::mutex observer_mutex;
    const auto observer = detail::locked_observer<P>(context.observer(), observer_mutex);
    const std::size_t most = effort.run_limits().max_memory;
    const detail::run_terms<P> terms{
        ceiling, effort.last_expansion(), most, link_.memory_each(most), &context, &observer};
    const typename worker::supervisor unsupervised;
    const typename worker::supervisor supervise = [&](const snapshot& total) {
      total.count_into(effort.stats());
      const std::scoped_lock lock(observer_mutex);
      if (!effort.poll()) return effort.reason();
      if (stage_ == stage::together || effort.stats().elapsed < settings_.warm_up)
        return status::solved;
      stage_ = stage::outgrown;
      return status::time_limit;
    };
    link_.run(
        [&](unsigned me) {
          workers_[me]->run(link_, terms, me == first_local_ ? supervise : unsupervised);
        },
        [&](unsigned me) { workers_[me]->resign(link_); });
    const snapshot& total = workers_[first_local_]->total();
    total.count_into(effort.stats());
    return total;
  }

  status verdict(const snapshot& total, cost ceiling) const {
    if (total.halt == status::invalid_cost || total.has_work(ceiling)) return total.halt;
    if (total.goal) return status::solved;
    if (total.floor) return status::cutoff;
    return total.overflowed ? status::cost_overflow : status::no_solution;
  }

  /// The first `most` states of the path to the node that `pick` names at `holder`, gathered from
  /// worker to worker.
  std::vector<state> trace(const P& p, unsigned holder, std::invocable<shard&> auto pick,
                           std::size_t most) {
    std::deque<state> way;
    for (;;) {
      std::vector<state> stretch = link_.fetch(holder, [&] {
        shard& part = workers_[holder]->part();
        const node_id last = way.empty() ? pick(part) : part.graph().find(p, way.front());
        return path_to<P>(part.nodes(), last, {}, most);
      });
      if (!way.empty()) way.pop_front();
      for (; !stretch.empty(); stretch.pop_back()) way.push_front(std::move(stretch.back()));
      while (way.size() > most) way.pop_back();
      const unsigned owner = owner_of(p, way.front(), link_.size());
      if (std::exchange(holder, owner) == owner) break;  // a start, and no copy of a parent
    }
    return {std::make_move_iterator(way.begin()), std::make_move_iterator(way.end())};
  }

  std::size_t local_nodes() const {
    std::size_t count = 0;
    for (const auto& each : workers_) count += each ? each->part().nodes().size() : 0;
    return count;
  }

  distribution settings_;
  Transport link_;
  std::vector<std::unique_ptr<worker>> workers_;  // null where another process has the worker
  detail::least_of<heuristic_t<P>> lowest_;
  unsigned first_local_ = 0;
  stage stage_ = stage::together;
};

}  // namespace lodestar
