// Searches as a game would build them: with neither exceptions nor RTTI, and after the macros of
// Qt and Windows.

// The standard library is not written for these macros, so it comes first.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <chrono>
#include <cmath>
#include <complex>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>
#include <list>
#include <locale>
#include <memory>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <span>
#include <sstream>
#include <vector>
#undef LODESTAR_NO_FORCED_INLINING

#define emit
#define signals public
#define slots
#define near
#define far
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#include <lodestar/io/grid_file.hpp>
#include <lodestar/lodestar.hpp>
#include <lodestar/problems/hanoi.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/water_jugs.hpp>

int main() {
  using namespace lodestar;
  const hanoi towers(3);
  const bool right =
      solve(towers).cost == 7 && solve(towers, astar<fibonacci_heap, avl_tree>{}).cost == 7 &&
      solve(towers, astar<binary_heap, hash_set>{}).cost == 7 &&
      solve(towers, idastar{}).cost == 7 && solve(towers, steepest_ascent{}).cost == 7 &&
      solve(water_jugs({5, 4}, 3), bfs{}).cost == 4 &&
      read_grid_map(text_file("costs", "Level one\n1;2,5\n1;1e1")).cost({1, 0}) == 2.5;
  return right ? 0 : 1;
}
