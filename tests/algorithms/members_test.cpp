// Every pair of optional members together, on every engine, against distances found by relaxation.

#include "support/catch.hpp"

#include <lodestar/lodestar.hpp>
#include <lodestar/parallel/parallel_astar.hpp>
#include <lodestar/parallel/parallel_idastar.hpp>
#include <lodestar/queries/all_shortest_paths.hpp>
#include <lodestar/queries/k_shortest_paths.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

using namespace lodestar;

namespace {

constexpr int side = 13;
constexpr int cells = side * side;
constexpr std::array<std::array<int, 2>, 5> offsets{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}}};

int moved(int n, std::size_t move, int times = 1) {
  const auto [dx, dy] = offsets.at(move);
  return (n % side + side + times * dx) % side + (n / side + side + times * dy) % side * side;
}

bool is_step(int from, int to) {
  return std::ranges::any_of(std::array{0U, 1U, 2U, 3U, 4U},
                             [&](unsigned move) { return moved(from, move) == to; });
}

/// A weak bound, so that IDA* works long enough to learn the moves.
int bound_between(int a, int b) {
  const int across = std::abs(a % side - b % side);
  return std::min(across, side - across) / 3;
}

/// A walk on a torus, with every optional member that does not hide another.
struct torus {
  using state_type = int;

  int from;
  int to;

  int start() const { return from; }
  std::array<int, 1> goals() const { return {to}; }
  bool is_goal(int n) const { return n == to; }

  void successors(int n, successor_sink auto yield) const {
    for (std::size_t move = 0; move < offsets.size(); ++move) yield(moved(n, move));
  }

  /// The moves commute, so one order of them is enough: not the one that IDA* would learn.
  void successors(int n, int parent, successor_sink auto yield) const {
    for (std::size_t move = 0; move < offsets.size(); ++move) {
      yield(moved(n, move));
      if (moved(parent, move) == n) return;
    }
  }

  void predecessors(int n, successor_sink auto yield) const {
    for (std::size_t move = 0; move < offsets.size(); ++move) yield(moved(n, move, -1));
  }

  int heuristic(int n) const { return bound_between(n, to); }
  int heuristic(int child, int parent, int h) const {
    return h + heuristic(child) - heuristic(parent);
  }
  int reverse_heuristic(int n) const { return bound_between(from, n); }
  int random_successor(int n, random_bits& random) const {
    return moved(n, random.below(offsets.size()));
  }
  int rank(int n) const { return n; }
  int rank_count() const { return cells; }
  int owner_hash(int n) const { return n / side; }
  int fingerprint() const { return 1; }
  bool consistent() const { return true; }
  void prefetch(int /*n*/) const {}
  void prefetch_heuristic(int /*n*/) const {}
};

/// A hash takes the place of ranks, and move patterns that of cycle checks and pruned successors.
struct hinted_torus : torus {
  int hash(int n) const { return n % 7; }
  bool solvable() const { return true; }
  int move_pattern(int /*n*/) const { return 0; }
  int move_pattern_count() const { return 1; }
  bool consistent() const { return true; }
};

/// Each step passes over a state that is not on the torus.
struct leaping_torus : hinted_torus {
  bool consistent() const { return true; }

  void fill_path(std::vector<int>& path) const {
    for (std::size_t at = 1; at < path.size(); at += 2) {
      path.insert(path.begin() + static_cast<std::ptrdiff_t>(at), -1);
    }
  }
};

template <problem P>
constexpr bool has_the_others =
    has_rank<P> && has_incremental_heuristic<P> && has_predecessors<P> &&
    has_reverse_heuristic<P> && declares_consistency<P> && has_pruned_successors<P> &&
    has_random_successor<P> && has_prefetch<P> && has_heuristic_prefetch<P> && has_owner_hash<P> &&
    has_fingerprint<P>;
static_assert(has_the_others<torus> && has_the_others<hinted_torus> &&
              has_the_others<leaping_torus>);
static_assert(has_hash<leaping_torus> && has_solvable<leaping_torus> &&
              has_move_patterns<leaping_torus> && has_long_steps<leaping_torus>);

int distance(const torus& p) {
  std::vector<int> steps(cells, cells);
  steps.at(static_cast<std::size_t>(p.from)) = 0;
  for (int round = 0; round < side; ++round) {
    for (int n = 0; n < cells; ++n) {
      for (std::size_t move = 0; move < offsets.size(); ++move) {
        int& next = steps[static_cast<std::size_t>(moved(n, move))];
        next = std::min(next, steps[static_cast<std::size_t>(n)] + 1);
      }
    }
  }
  return steps.at(static_cast<std::size_t>(p.to));
}

/// The number of steps, once the path has been checked.
int length_of(const torus& p, const result<torus>& found, std::size_t stride) {
  REQUIRE(found.status == status::solved);
  REQUIRE(found.path.size() == stride * static_cast<std::size_t>(found.cost) + 1);
  REQUIRE((found.path.front() == p.from && found.path.back() == p.to));
  for (std::size_t at = stride; at < found.path.size(); at += stride) {
    REQUIRE(is_step(found.path[at - stride], found.path[at]));
  }
  REQUIRE(found.lower_bound <= distance(p));
  return found.cost;
}

}  // namespace

TEMPLATE_TEST_CASE("optional members work together", "", torus, hinted_torus, leaping_torus) {
  for (int goal = 0; goal < cells; goal += 7) {
    CAPTURE(goal);
    TestType p{};
    p.from = 30;
    p.to = goal;
    const int least = distance(p);
    const auto length_by = [&](const auto& algorithm) {
      return length_of(p, solve(p, algorithm), has_long_steps<TestType> ? 2 : 1);
    };
    CHECK(length_by(astar{}) == least);
    CHECK(length_by(astar<automatic, dense_array>{}) == least);
    CHECK(length_by(anytime_astar{}) == least);
    CHECK(length_by(idastar{}) == least);
    CHECK(length_by(branch_and_bound{.upper_bound = least + 2}) == least);
    CHECK(length_by(astar_then_idastar{.memory = 1000}) == least);
    CHECK(length_by(bidirectional{}) == least);
    CHECK(length_by(parallel_astar{.threads = 2, .warm_up = {}}) == least);
    CHECK(length_by(parallel_idastar{.threads = 2}) == least);
    CHECK(length_by(enforced_hill_climbing{}) >= least);
    CHECK(length_by(simulated_annealing{.temperature = 9, .final_temperature = 9}) >= least);
    if constexpr (!has_long_steps<TestType>) {
      CHECK(length_by(bfs{}) == least);
      CHECK(length_by(iddfs{}) == least);
      CHECK(length_by(tied_paths{}) == least);
      CHECK(length_by(loopless_paths{}) == least);
    }
  }
}

TEST_CASE("a solvable() that is true changes nothing") {
  struct solvable_torus : torus {
    static bool solvable() { return true; }
  };
  solvable_torus p{};
  p.to = cells / 2 + side / 2;
  const torus& plain = p;
  CHECK(solve(p, iddfs{}).stats.expanded == solve(plain, iddfs{}).stats.expanded);
  CHECK(solve(p, idastar{}).stats.expanded == solve(plain, idastar{}).stats.expanded);
}

TEST_CASE("deepening ends where moves follow patterns and there is no goal") {
  struct ring {
    using state_type = int;
    int size;
    static int start() { return 0; }
    static bool is_goal(int /*n*/) { return false; }
    void successors(int n, const std::function<bool(int)>& yield) const { yield((n + 1) % size); }
    static int move_pattern(int /*n*/) { return 0; }
    static int move_pattern_count() { return 1; }
  };
  CHECK(solve(ring{5}, iddfs{}).status == status::no_solution);
  CHECK(solve(ring{5}, idastar{}).status == status::no_solution);
  CHECK(solve(ring{3000}, idastar{}).status == status::no_solution);

  searcher bounded(ring{5}, idastar{.max_cost = 50});
  const auto first = bounded.run();
  CHECK(first.status == status::no_solution);
  CHECK(bounded.run().stats.expanded == first.stats.expanded);
}
