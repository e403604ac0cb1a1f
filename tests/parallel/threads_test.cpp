#include "parallel/checks.hpp"
#include "parallel/unruly_transport.hpp"
#include "support/arrangement.hpp"
#include "support/catch.hpp"

#include <lodestar/algorithms/steepest_ascent.hpp>
#include <lodestar/parallel/parallel_astar.hpp>
#include <lodestar/parallel/parallel_idastar.hpp>
#include <lodestar/parallel/parallel_restarts.hpp>
#include <lodestar/parallel/solve_all.hpp>

#include <atomic>
#include <chrono>
#include <mutex>
#include <set>
#include <stdexcept>
#include <thread>
#include <vector>

using namespace lodestar;
using namespace testing;
using namespace std::chrono_literals;

namespace {

// Settings under which even the smallest search is shared among all the threads.
parallel_astar<> eager_astar(unsigned threads) { return {.threads = threads, .warm_up = 0s}; }
parallel_idastar eager_idastar(unsigned threads) { return {.threads = threads, .grain = 1}; }

void for_both(unsigned threads, auto check) {
  CAPTURE(threads);
  check(eager_astar(threads));
  check(eager_idastar(threads));
}

/// Makes each expansion slow, and notes the threads that ask for one.
struct thread_log {
  std::mutex mutex;
  std::set<std::thread::id> seen;

  int_graph watch(int_graph graph) {
    graph.on_expand = [this](int /*node*/) {
      // Not a sleep: on Windows, one this short returns at once.
      const auto until = std::chrono::steady_clock::now() + 100us;
      while (std::chrono::steady_clock::now() < until) std::this_thread::yield();
      const std::scoped_lock lock(mutex);
      seen.insert(std::this_thread::get_id());
    };
    return graph;
  }
};

/// It is not thread-safe, and need not be.
struct counter {
  std::uint64_t expansions = 0;
  int solutions = 0;

  void on_expand(const auto& /*node*/) { ++expansions; }
  void on_solution(const auto& /*found*/) { ++solutions; }
};

std::vector<int_graph> random_graphs(unsigned count) {
  std::vector<int_graph> graphs;
  while (graphs.size() < count)
    graphs.push_back({random_graph(count + unsigned(graphs.size()), 30)});
  return graphs;
}

}  // namespace

TEST_CASE("any number of threads finds the cheapest path, or proves that there is none") {
  const unsigned threads = GENERATE(1U, 2U, 3U, 8U);
  CAPTURE(threads);
  check_random_graphs(eager_astar(threads), 1000 * threads, 600, 40);
  check_random_graphs(eager_idastar(threads), 1000 * threads, 600, 10);
  for_both(threads, [&](const auto& algorithm) {
    check_random_graphs<real_graph>(algorithm, 1000 * threads, 200, 10);
  });
  check_puzzles(parallel_astar{.threads = threads});
  check_packed_states(eager_astar(threads));
  check_puzzles(parallel_idastar{.threads = threads, .grain = 500});
}

TEST_CASE("the search ends rightly however batches are delayed and reordered") {
  const unsigned threads = GENERATE(2U, 3U, 8U);
  CAPTURE(threads);
  check_random_graphs(unruly_astar{threads, threads}, 0, 1200 / threads, 40);
  check_pauses_and_further_goals(unruly_astar{threads, threads}, 40);
  check_exceptions(unruly_astar{threads, threads});
}

TEST_CASE("limits are exact, a paused search goes on, and each goal is returned once") {
  for_both(GENERATE(1U, 2U, 3U, 8U), [](const auto& algorithm) {
    check_limits(algorithm);
    check_pauses_and_further_goals(algorithm, 120 / algorithm.threads);
  });
}

TEST_CASE("a search that outgrows its warm-up begins again, and loses no goal or count") {
  check_pauses_and_further_goals(parallel_astar{.threads = 3, .warm_up = 5us}, 200);
}

TEST_CASE("bad costs, cost bounds and exceptions reach the caller from any thread") {
  for_both(GENERATE(1U, 3U), [](const auto& algorithm) {
    check_bad_and_bounded_costs(algorithm);
    check_exceptions(algorithm);
  });
}

TEST_CASE("a long search uses every thread, and a short one starts none") {
  const auto threads_used = [](const auto& algorithm, int side) {
    thread_log log;
    REQUIRE(searcher(log.watch(lattice(side)), algorithm).run().cost == 2 * (side - 1));
    return log.seen.size();
  };
  CHECK(threads_used(parallel_astar{.threads = 3}, 8) == 3);
  CHECK(threads_used(parallel_idastar{.threads = 3}, 6) >= 3);
  CHECK(threads_used(parallel_astar{.threads = 3, .warm_up = 1h}, 8) == 1);
}

TEST_CASE("cancel stops a search under way, and is called on the caller's thread only") {
  for_both(3, [](const auto& algorithm) {
    int_graph graph = lattice(30);
    std::atomic<int> expanded = 0;
    graph.on_expand = [&](int /*node*/) {
      if (++expanded > 20) std::this_thread::sleep_for(1ms);
    };
    std::set<std::thread::id> askers;
    const auto cancel = [&] {
      askers.insert(std::this_thread::get_id());
      return expanded > 20;
    };
    CHECK(searcher(graph, algorithm).run({.cancel = cancel}).status == status::cancelled);
    CHECK(askers == std::set{std::this_thread::get_id()});
  });
}

TEST_CASE("an observer hears of every expansion, one call at a time") {
  for_both(3, [](const auto& algorithm) {
    counter heard;
    const auto found = searcher(lattice(6), algorithm).run({}, heard);
    CHECK(heard.expansions == found.stats.expanded);
    CHECK(heard.solutions == 1);
  });
}

TEST_CASE("max_memory bounds all the threads together") {
  searcher search(sliding_puzzle<>("806547231", "012345678"), eager_astar(3));
  const auto stopped = search.run({.max_memory = 200'000});
  CHECK(stopped.status == status::memory_limit);
  CHECK(stopped.stats.peak_bytes <= 200'000);
  CHECK(stopped.lower_bound > search.problem().heuristic(search.problem().start()));
  CHECK(stopped.lower_bound <= 31);
  CHECK(stopped.partial.front() == search.problem().start());
  CHECK(stopped.partial.size() > 1);
  CHECK(search.run().cost == 31);
}

TEST_CASE("an owner_hash decides which children are sent") {
  struct by_rows : int_graph {
    static int owner_hash(int n) { return n / 20 / 5; }
  };
  std::uint64_t sent = 0;
  auto algorithm = eager_astar(4);
  algorithm.on_traffic = [&](const traffic& all) { sent = all.states; };
  CHECK(searcher(lattice(20), algorithm).run().cost == 38);
  CHECK(sent > 400);
  CHECK(searcher(by_rows{lattice(20)}, algorithm).run().cost == 38);
  CHECK(sent <= 3 * 20);  // the steps across three borders
}

TEST_CASE("bad settings are refused") {
  CHECK_THROWS_AS(searcher(lattice(2), parallel_idastar{.grain = 0}), std::invalid_argument);
  CHECK_THROWS_AS(searcher(lattice(2), eager_astar(~0U)), std::invalid_argument);
}

TEST_CASE("solve_all gives each query's result, in order") {
  const unsigned threads = GENERATE(1U, 2U, 3U, 8U);
  const std::vector<int_graph> graphs = random_graphs(1000);
  const auto all = solve_all(graphs, astar{}, {}, threads);
  REQUIRE(all.size() == graphs.size());
  for (std::size_t at = 0; at < all.size(); ++at) check_optimal(graphs[at], all[at]);
  CHECK(solve_all(std::vector<int_graph>{}, astar{}, {}, threads).empty());
}

TEST_CASE("solve_all limits each query, cancels all, and stops when told or on an exception") {
  const unsigned threads = GENERATE(1U, 3U);
  std::vector<int_graph> graphs(20, lattice(6));
  for (const auto& found : solve_all(graphs, astar{}, {.max_expansions = 5}, threads)) {
    CHECK(found.stats.expanded == 5);
  }
  const auto once = [asked = false]() mutable { return !std::exchange(asked, true); };
  for (const auto& found : solve_all(graphs, astar{}, {.cancel = once}, threads)) {
    CHECK(found.status == status::cancelled);
  }

  std::vector<std::size_t> delivered;
  solve_all(graphs, astar{}, {}, threads, [&](std::size_t index, const result<int_graph>&) {
    delivered.push_back(index);
    return index < 2;
  });
  CHECK(delivered == std::vector<std::size_t>{0, 1, 2});

  graphs[11].on_expand = [](int /*node*/) { throw std::range_error("bad query"); };
  CHECK_THROWS_AS(solve_all(graphs, astar{}, {}, threads), std::range_error);
}

TEST_CASE("children that come from another worker are forgiven their rounding too") {
  constexpr int side = 30;
  real_graph graph{{.size = side * side, .targets = {side * side - 1}}};
  for (int n = 0; n < graph.size; ++n) {
    if (n % side != side - 1) graph.edges.push_back({n, n + 1, 0.1});
    if (n + side < graph.size) graph.edges.push_back({n, n + side, 0.3});
  }
  CHECK(searcher(graph, eager_astar(2)).run().stats.reopened == 0);
}

TEST_CASE("restarts on threads find what one thread does, within the same limits") {
  struct {
    std::vector<double> better;
    void on_solution(const any_move_observer<arrangement>::solution& found) {
      better.push_back(found.objective);
    }
  } observer;
  arrangement p(10, 1);
  const steepest_ascent climbs{.restarts = 9};
  const auto alone = optimize(p, climbs);
  for (const unsigned threads : {1U, 3U, 16U}) {
    observer.better.clear();
    const auto shared = optimize(p, parallel_restarts{climbs, threads}, {}, observer);
    CHECK((shared.best == alone.best && shared.status == alone.status));
    CHECK((shared.stats.expanded == alone.stats.expanded &&
           observer.better.back() == alone.objective));
  }

  const parallel_restarts endless{steepest_ascent{.restarts = unbounded<std::size_t>}, 3};
  const auto counted = optimize(p, endless, {.max_expansions = 100});
  CHECK((counted.status == status::expansion_limit && counted.stats.expanded == 100));
  int calls = 0;
  CHECK(optimize(p, endless, {.cancel = [&] { return ++calls > 9; }}).status == status::cancelled);
  p.wanted = alone.best;
  CHECK(optimize(p, endless).status == status::solved);
}
