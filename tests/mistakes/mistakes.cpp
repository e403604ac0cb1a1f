// A sound program, until one of the macros below puts a mistake into it. Each "EXPECT" line names
// a macro and what the first error must then say.

// EXPECT NO_STATE_TYPE Add `using state_type
// EXPECT NO_START needs `state_type start
// EXPECT NO_GOAL needs `bool is_goal
// EXPECT NO_SUCCESSORS needs `void successors
// EXPECT NO_EQUALITY Add `bool operator==.*hash_members.*chrono::duration
// EXPECT MUTABLE_EQUALITY cannot compare const states
// EXPECT NO_HASH cannot be hashed. Add.*hash_members.*chrono::duration
// EXPECT NO_HASH_INSIDE cannot be hashed. Add
// EXPECT NO_ORDER Add `auto operator<=>
// EXPECT NO_RANK needs the states numbered
// EXPECT MUTABLE_HEURISTIC heuristic cannot be called. Declare
// EXPECT MUTABLE_INCREMENT incremental heuristic cannot be called
// EXPECT MUTABLE_HASH hash cannot be called. Declare
// EXPECT MUTABLE_SOLVABLE solvable cannot be called. Declare
// EXPECT MUTABLE_SYMMETRIC Declare it const
// EXPECT MUTABLE_PREFETCH prefetch_heuristic cannot be called. Declare
// EXPECT INHERITED_HEURISTIC Declare heuristic again
// EXPECT INHERITED_JUMPS inherits long steps
// EXPECT BROAD_JUMPS counts steps, and this
// EXPECT DEEP_JUMPS counts steps, and this
// EXPECT RANK_ALONE Declare both
// EXPECT FLOATING_COST Declare `using cost_type = double
// EXPECT UNDECLARED_COST declare `using cost_type
// EXPECT FORGOTTEN_COST call yield.next, cost
// EXPECT ARITHMETIC_ACTION Declare a cost_type too
// EXPECT BLIND_CLIMB guided by a heuristic alone. Add
// EXPECT BLIND_GREED guided by a heuristic alone. Add
// EXPECT MISTYPED_OBSERVER as `void on_expand
// EXPECT MISSPELT_OBSERVER would see nothing. Pass
// EXPECT CLIMBED_REWARD cannot maximise a reward. Use
// EXPECT UNBOUNDED_REWARD astar needs `Number bound
// EXPECT COPYING_MOVE changes the state in place
// EXPECT MUTABLE_DELTA delta cannot be used. Declare
// EXPECT SWAPPED_ARGUMENTS then a cost that converts

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/greedy_best_first.hpp>
#include <lodestar/algorithms/hill_climbing.hpp>
#if defined(COPYING_MOVE) || defined(MUTABLE_DELTA)
#include <lodestar/algorithms/optimize.hpp>
#elif defined(NO_ORDER)
#include <lodestar/closed/avl_tree.hpp>
#elif defined(BROAD_JUMPS)
#include <lodestar/algorithms/bfs.hpp>
#elif defined(DEEP_JUMPS)
#include <lodestar/algorithms/iddfs.hpp>
#endif

#include <chrono>

namespace {

struct cell {
  int x;
#if defined(NO_EQUALITY) || defined(NO_HASH) || defined(NO_HASH_INSIDE) || defined(NO_ORDER)
  std::chrono::seconds age{};  // not plain
#endif
#ifdef MUTABLE_EQUALITY
  bool operator==(const cell& other) { return x == other.x; }
#elif !defined(NO_EQUALITY)
  bool operator==(const cell&) const = default;
#endif
};

#ifdef NO_HASH_INSIDE
using state = std::pair<cell, int>;
#else
using state = cell;
#endif

struct walk {
#ifndef NO_STATE_TYPE
  using state_type = state;
#endif
#if defined(FLOATING_COST) || defined(FORGOTTEN_COST)
  using cost_type = int;
#elif defined(CLIMBED_REWARD) || defined(UNBOUNDED_REWARD)
  using reward_type = int;
#elif defined(ARITHMETIC_ACTION)
  using action_type = int;
#elif defined(SWAPPED_ARGUMENTS)
  using cost_type = int;
  using action_type = cell;
#endif

#ifndef NO_START
  state start() const { return {}; }
#endif
#ifndef NO_GOAL
  bool is_goal(const state& /*s*/) const { return true; }
#endif

#if defined(FLOATING_COST) || defined(UNDECLARED_COST)
  void successors(const state& s, auto yield) const { yield(s, 1.5); }
#elif defined(SWAPPED_ARGUMENTS)
  void successors(const state& s, auto yield) const { yield(s, cell{}, 1); }
#elif defined(CLIMBED_REWARD) || defined(UNBOUNDED_REWARD)
  void successors(const state& s, auto yield) const { yield(s, 1); }
#elif !defined(NO_SUCCESSORS)
  void successors(const state& s, auto yield) const { yield(s); }
#endif

#ifdef MUTABLE_HASH
  int hash(const state& s) { return s.x; }
#elif !defined(NO_HASH) && !defined(NO_HASH_INSIDE)
  int hash(const state& s) const { return s.x; }
#endif

#if defined(MUTABLE_HEURISTIC)
  int heuristic(const state& s) { return s.x; }
#elif defined(MUTABLE_INCREMENT)
  int heuristic(const state& s) const { return s.x; }
  int heuristic(const state& s, const state& /*parent*/, int /*h*/) { return s.x; }
#elif defined(MUTABLE_SOLVABLE)
  bool solvable() { return true; }
#elif defined(RANK_ALONE)
  int rank(const state& s) const { return s.x; }
#elif defined(MUTABLE_SYMMETRIC)
  bool symmetric() { return true; }
#elif defined(MUTABLE_PREFETCH)
  void prefetch_heuristic(const state& /*s*/) {}
#elif defined(INHERITED_HEURISTIC)
  int heuristic(const state& s) const { return s.x; }
#elif defined(INHERITED_JUMPS) || defined(BROAD_JUMPS) || defined(DEEP_JUMPS)
  void fill_path(std::vector<state>& /*path*/) const {}
#endif
};

struct posed : walk {
#if defined(INHERITED_HEURISTIC) || defined(INHERITED_JUMPS)
  bool is_goal(const state& s) const { return s.x == 0; }
#endif
};

#if defined(COPYING_MOVE) || defined(MUTABLE_DELTA)
struct tuned : walk {
  using move_type = int;
  int objective(const state& s) const { return s.x; }
  int random_move(const state& /*s*/, auto& /*rng*/) const { return 1; }
#ifdef COPYING_MOVE
  void apply(state s, int by) const { s.x += by; }
#else
  void apply(state& s, int by) const { s.x += by; }
  int delta(const state& /*s*/, int by) { return by; }
#endif
};
const auto best = lodestar::optimize(tuned{}, lodestar::hill_climbing{});
#endif

struct watcher {
#ifdef MISTYPED_OBSERVER
  void on_expand(int /*node*/) {}
#elif defined(MISSPELT_OBSERVER)
  void on_expanded(const auto& /*node*/) {}
#else
  void on_expand(const auto& /*node*/) {}
#endif
};

}  // namespace

int main() {
  using namespace lodestar;
#if defined(BLIND_CLIMB) || defined(CLIMBED_REWARD)
  const hill_climbing algorithm;
#elif defined(BLIND_GREED)
  const greedy_best_first<> algorithm;
#elif defined(NO_ORDER)
  const astar<automatic, avl_tree> algorithm;
#elif defined(BROAD_JUMPS)
  const bfs<> algorithm;
#elif defined(DEEP_JUMPS)
  const iddfs algorithm;
#elif defined(NO_RANK)
  const astar<automatic, dense_array> algorithm;
#else
  const astar<> algorithm;
#endif
  return solve(posed{}, algorithm, {}, watcher{}) ? 0 : 1;
}
