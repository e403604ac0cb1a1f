// What each optional member of a problem gains: the same search with it and without.

#include "support/harness.hpp"
#include "support/road_network.hpp"
#include "support/workloads.hpp"

#include <lodestar/algorithms/at.hpp>
#include <lodestar/algorithms/bidirectional.hpp>
#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>
#include <lodestar/core/make_problem.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/parallel/parallel_astar.hpp>
#include <lodestar/problems/grid.hpp>
#include <lodestar/problems/sliding_puzzle/patterns.hpp>

#include <bit>

namespace lodestar::bench {
namespace {

using puzzle = sliding_puzzle<>;

// Each of these lacks one member of its base. Most hide it; a promise is lost by declaring again
// what it speaks of.

struct no_increments : puzzle {
  int heuristic(const state_type& s) const { return puzzle::heuristic(s); }
};

struct no_solvable : puzzle {
  state_type start() const { return puzzle::start(); }
};

struct no_reverse_heuristic : no_solvable {
  bool consistent() const { return true; }
};

struct no_consistent : puzzle {};

struct no_move_pattern : puzzle {
  void successors(const state_type& s, successor_sink auto yield) const {
    puzzle::successors(s, yield);
  }
  int heuristic(const state_type& s) const { return puzzle::heuristic(s); }
  int heuristic(const state_type& child, const state_type& parent, int h) const {
    return puzzle::heuristic(child, parent, h);
  }
};

struct no_owner_hash : puzzle {
  std::uint32_t owner_hash(const state_type& s) const { return hash_of<puzzle>(*this, s); }
};

struct no_pruning : grid {
  void successors(cell c, successor_sink auto yield) const { grid::successors(c, yield); }
  double heuristic(cell c) const { return grid::heuristic(c); }
};

struct no_prefetch : route<int> {
  void prefetch(graph_node /*node*/) const {}
};

struct no_symmetric : route<int> {
  bool symmetric() const { return false; }
};

struct array_with_hash : array_puzzle<std::uint8_t, 4> {
  std::uint64_t hash(const state_type& s) const {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(s);
    return low << 4 | high;
  }
};

/// Turn off 64 lights, one at a time.
struct lights {
  using state_type = std::uint64_t;
  static state_type start() { return ~state_type{0}; }
  static bool is_goal(state_type s) { return s == 0; }
  static int heuristic(state_type s) { return std::popcount(s); }
  static void successors(state_type s, successor_sink auto yield) {
    for (int at = 0; at < 64; ++at) yield(s ^ (state_type{1} << at));
  }
};

struct drawn_lights : lights {
  static state_type random_successor(state_type s, random_bits& random) {
    return s ^ (state_type{1} << random.below(64));
  }
};

template <problem Without>
void race_without(const std::string& member, std::invocable auto make, auto algorithm) {
  race("members", member, make)
      .peer("without", [=](const auto& p) { return solve(Without{{p}}, algorithm); })
      .add("with", algorithm);
}

puzzle board() { return scrambled(4, 70, 1); }

grid rooms() {
  const grid_map map(1024, 1024, [](int x, int y) { return x % 16 != 0 || y % 16 == x / 16 % 16; });
  return {map, {1, 1}, {1022, 1000}};
}

route<int> roads(std::uint32_t side) {
  return {make_road_network(side).roads, graph_node{0}, side * side - 1};
}

/// A* on 50 random boards.
auto on_tables(bool prefetches) {
  return [prefetches](const tile_patterns<16>& tables) {
    const auto estimate = [&](const puzzle::state_type& s) { return tables(s); };
    answer sum{0};
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      const puzzle hard = scrambled(4, 1000, seed);
      sum += answer_of(prefetches ? solve(with_heuristic(hard, tables))
                                  : solve(with_heuristic(hard, estimate)));
    }
    return sum;
  };
}

const cases members([] {
  race("members", "hash", [] {
    return array_puzzle<std::uint8_t, 4>(60, 3);
  }).peer("without", [](const auto& p) {
      return solve(p);
    }).add("with", [](const auto& p) { return solve(array_with_hash{p}); });
  race("members", "rank", rooms)
      .peer("without", [](const grid& p) { return solve(p, astar<automatic, hash_set>{}); })
      .add("with", astar{});
  race_without<no_increments>("incremental heuristic", [] { return scrambled(4, 70, 1); }, astar{});
  race_without<no_solvable>("solvable", [] { return puzzle("213456780"); }, astar{});
  race("members", "predecessors", board)
      .peer("without", [](const puzzle& p) { return solve(p); })
      .add("with", bidirectional{});
  race_without<no_reverse_heuristic>("reverse_heuristic", board, bidirectional{});
  race_without<no_consistent>("consistent", board, bidirectional{});
  race("members", "symmetric", [] {
    return roads(200);
  }).peer("without", [](const auto& p) {
      return landmarks(no_symmetric{p}).rank_count();
    }).add("with", [](const auto& p) { return landmarks(p).rank_count(); });
  race_without<no_pruning>("pruned successors", rooms, astar{});
  race("members", "fill_path", rooms)
      .peer("without", [](const grid& p) { return solve(p); })
      .add("with", [](const grid& p) { return solve(jump_grid(p)); });
  race_without<no_move_pattern>("move_pattern", [] { return scrambled(4, 1000, 12); }, idastar{});
  race("members", "random_successor", [] { return lights{}; })
      .peer(
          "without", [](lights p) { return solve(p, simulated_annealing{}); }, any_path)
      .add(
          "with", [](lights) { return solve(drawn_lights{}, simulated_annealing{}); }, any_path)
      .expect(64);
  race_without<no_prefetch>("prefetch", [] { return roads(1000); }, at{});
  race_without<no_prefetch>(
      "prefetch, random graph", [] { return sparse_route<int>(1'000'000); }, at{});
  race_without<no_owner_hash>(
      "owner_hash", [] { return scrambled(4, 1000, 12); }, parallel_astar{});
  race("members", "prefetch_heuristic",
       [] { return tile_patterns(board(), partition_tiles(board(), {6, 6, 3})); })
      .peer("without", on_tables(false))
      .add("with", on_tables(true));
});

}  // namespace
}  // namespace lodestar::bench
