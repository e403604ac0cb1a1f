// Limits within one expansion, and on what states own.

#include "support/catch.hpp"

#include <lodestar/lodestar.hpp>

#include <chrono>
#include <cstddef>
#include <limits>
#include <thread>
#include <vector>

using namespace lodestar;
using namespace std::chrono_literals;

namespace {

/// The start has `width` successors, of which the last is the goal.
struct fan {
  using state_type = int;

  int width;
  int* yielded;
  int* estimated;

  int start() const { return 0; }
  bool is_goal(int n) const { return n == width; }

  int heuristic(int n) const {
    ++*estimated;
    return n == 0 ? 1 : 0;
  }

  void successors(int n, successor_sink auto yield) const {
    for (int next = 1; n == 0 && next <= width && yield(next); ++next) {
      if (++*yielded == 100) std::this_thread::sleep_for(5ms);  // now it counts as a long one
    }
  }
};

struct counter {
  int expanded = 0;
  int generated = 0;

  void on_expand(const auto& /*node*/) { ++expanded; }
  void on_generate(const auto& /*parent*/, const auto& /*child*/, outcome /*what*/) { ++generated; }
};

struct heavy {
  int number;

  std::size_t heap_bytes() const { return 1000; }
  bool operator==(const heavy&) const = default;
};

struct heavy_tree {
  using state_type = heavy;

  heavy start() const { return {1}; }
  bool is_goal(const heavy& /*s*/) const { return false; }
  int heuristic(const heavy& s) const { return -s.number; }
  int hash(const heavy& s) const { return s.number; }
  void successors(const heavy& s, successor_sink auto yield) const { yield(heavy{s.number + 1}); }
};

}  // namespace

TEMPLATE_TEST_CASE("a limit ends an expansion, and going on loses nothing", "", astar<>, idastar,
                   steepest_ascent) {
  int yielded = 0;
  int estimated = 0;
  searcher search(fan{1000, &yielded, &estimated}, TestType{});
  counter heard;
  const auto stopped = search.run({.cancel = [&] { return yielded > 100; }}, heard);
  CHECK(stopped.status == status::cancelled);
  CHECK(stopped.stats.expanded == 0);
  CHECK(yielded < 200);

  const auto found = search.run({}, heard);
  CHECK(found.path == std::vector{0, 1000});
  CHECK((found.stats.expanded == 1 && found.stats.generated == 1000));
  CHECK((heard.expanded == 1 && heard.generated == 1000));

  search.reset(fan{std::numeric_limits<int>::max() - 1, &yielded, &estimated});
  CHECK(search.run({.timeout = 1ms}, heard).status == status::time_limit);
}

TEST_CASE("successors without end meet the memory limit") {
  int yielded = 0;
  int estimated = 0;
  const fan endless{std::numeric_limits<int>::max() - 1, &yielded, &estimated};
  counter heard;
  CHECK(searcher(endless, astar{}).run({.max_memory = 1 << 20}, heard).status ==
        status::memory_limit);
  CHECK(searcher(endless, idastar{}).run({.max_memory = 1 << 20}, heard).status ==
        status::memory_limit);
  CHECK(yielded < 1 << 20);
}

TEST_CASE("a limit comes between the heuristics of one node's children") {
  int yielded = 0;
  int estimated = 0;
  searcher search(fan{1000, &yielded, &estimated});
  const auto stopped = search.run({.cancel = [&] { return estimated > 100; }});
  CHECK(stopped.status == status::cancelled);
  CHECK(estimated < 200);
  CHECK(search.run().path == std::vector{0, 1000});
}

TEMPLATE_TEST_CASE("what states own counts toward max_memory", "", bfs<>, depth_limited,
                   hill_climbing) {
  const auto found = solve(heavy_tree{}, TestType{}, {.max_memory = 1'000'000});
  CHECK(found.status == status::memory_limit);
  CHECK((found.stats.expanded > 700 && found.stats.expanded <= 1000));
}

TEST_CASE("a cancelled blind search does not go on to estimate every state that it has") {
  int yielded = 0;
  int estimated = 0;
  const fan wide{5000, &yielded, &estimated};
  const auto slowly = [&](int n) { return std::this_thread::sleep_for(10us), wide.heuristic(n); };
  searcher search(with_heuristic(wide, slowly), bfs{});
  CHECK(search.run({.cancel = [&] { return yielded == 5000; }}).status == status::cancelled);
  CHECK(estimated < 1000);
}
