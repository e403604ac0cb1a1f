// Makes the Nth allocation, copy, hash, comparison or expansion throw, for every N.

#include "support/catch.hpp"

#include <lodestar/lodestar.hpp>

#include <cstdlib>
#include <memory>
#include <new>

using namespace lodestar;

namespace {

struct tripwire {
  long until_fault = -1;  // never, while negative
  long live_blocks = 0;
  long allocations = 0;

  void touch() {
    if (until_fault < 0) return;
    if (--until_fault < 0) throw std::bad_alloc();
  }
};

tripwire wire;

/// Owns memory, so that a state leaked or destroyed twice shows in the count of blocks.
class fragile {
 public:
  explicit fragile(int n) : value_(std::make_unique<int>(n)) {}
  fragile(const fragile& other) : fragile(other.value()) {}
  fragile& operator=(const fragile& other) {  // NOLINT(*-self-assignment): it is safe
    value_ = std::make_unique<int>(other.value());
    return *this;
  }
  ~fragile() = default;  // and no moves, so that those can throw too

  int value() const { return *value_; }

  friend bool operator==(const fragile& a, const fragile& b) {
    wire.touch();
    return a.value() == b.value();
  }
  friend bool operator<(const fragile& a, const fragile& b) {
    wire.touch();
    return a.value() < b.value();
  }

 private:
  std::unique_ptr<int> value_;
};

/// A ring with chords, whose dear short cuts get improved and whose heuristic causes reopening.
struct ring {
  using state_type = fragile;
  using cost_type = int;
  int size;

  fragile start() const { return fragile(0); }
  std::vector<fragile> goals() const { return {fragile(size - 1)}; }
  bool is_goal(const fragile& s) const { return s.value() == size - 1; }

  void successors(const fragile& s, auto yield) const { step(s, 1, yield); }
  void predecessors(const fragile& s, auto yield) const { step(s, -1, yield); }
  int heuristic(const fragile& s) const { return (size - 1 - s.value()) / (1 + s.value() % 2); }

  std::size_t hash(const fragile& s) const {
    wire.touch();
    return rank(s);
  }
  std::size_t rank(const fragile& s) const { return static_cast<std::size_t>(s.value()); }
  std::size_t rank_count() const { return static_cast<std::size_t>(size); }

  void step(const fragile& s, int direction, auto yield) const {
    wire.touch();
    for (const int length : {3, 1, 2}) {
      const int next = s.value() + direction * length;
      if (next >= 0 && next < size) yield(fragile(next), length * length);
    }
  }
};

void check_every_fault(const auto& algorithm, int size) {
  const auto expected = solve(ring{size}, algorithm);
  long faults = 0;
  long wrong = 0;
  const long blocks = wire.live_blocks;
  for (bool has_thrown = true; has_thrown; ++faults) {
    searcher search(ring{size}, algorithm);
    wire.until_fault = faults;
    try {
      search.run();
      has_thrown = false;
    } catch (const std::bad_alloc&) {
      has_thrown = true;
    }
    wire.until_fault = -1;
    search.reset(ring{size});
    const auto again = search.run();
    wrong += again.status != expected.status || again.path != expected.path ||
             again.stats.expanded != expected.stats.expanded;
  }
  const long leaked = wire.live_blocks - blocks;
  CHECK(leaked == 0);
  CHECK(wrong == 0);
  CHECK(faults > size);
}

/// A lattice of plain states, with many ties or with few.
template <arithmetic Cost>
struct lattice {
  using state_type = std::pair<int, int>;
  using cost_type = Cost;
  int spread;

  state_type start() const { return {0, 0}; }
  bool is_goal(state_type s) const { return s == state_type{40, 40}; }
  void successors(state_type s, auto yield) const {
    const auto [x, y] = s;
    yield({x + 1, y}, 1 + (x * 31 + y * 17) % spread);
    yield({x, y + 1}, 1 + (x * 13 + y * 29) % spread);
  }
};

void check_every_allocation(const auto& p) {
  const auto expected = solve(p);
  searcher reused(p, astar{});
  reused.run();
  reused.reset();
  reused.run();  // by now the queue has the width that it keeps
  reused.reset();
  const long before = wire.allocations;
  const auto again = reused.run();
  const long allocations = wire.allocations - before;
  CHECK(allocations == 1);  // the path
  CHECK(again.path == expected.path);

  for (long nth = 0;; ++nth) {
    searcher search(p, astar{});
    wire.until_fault = nth;
    try {
      search.run();
      wire.until_fault = -1;
      CHECK(nth > 10);
      return;
    } catch (const std::bad_alloc&) {
      REQUIRE(search.run().path == expected.path);
    }
  }
}

}  // namespace

void* operator new(std::size_t bytes) {
  wire.touch();
  void* const block = std::malloc(bytes + 1);
  if (block == nullptr) throw std::bad_alloc();
  ++wire.live_blocks;
  ++wire.allocations;
  return block;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++wire.live_blocks;
  return std::malloc(bytes + 1);
}

// Out of line, or GCC pairs `free` with the `new` that it sees and warns.
LODESTAR_COLD void operator delete(void* block) noexcept {
  wire.live_blocks -= block != nullptr;
  std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }

TEST_CASE("after a fault anywhere in a graph search, nothing leaks and the searcher works again") {
  check_every_fault(astar{}, 70);  // enough for the node store and the index to grow
  check_every_fault(astar<fibonacci_heap, avl_tree>{}, 20);
  check_every_fault(astar<binary_heap, dense_array>{}, 20);
  check_every_fault(astar<sorted_list, linear_list>{}, 12);
  check_every_fault(akt{}, 6);
  check_every_fault(bidirectional{}, 12);
  check_every_fault(anytime_astar{}, 8);
}

TEST_CASE("so too in depth-first and local searches") {
  check_every_fault(iddfs{}, 8);
  check_every_fault(idastar{}, 7);
  check_every_fault(rbfs{}, 7);
  check_every_fault(branch_and_bound{}, 8);
  check_every_fault(astar_then_idastar{.memory = 0}, 7);
  check_every_fault(steepest_ascent{.max_sideways = 2, .restarts = 2, .restart_walk = 3}, 12);
  check_every_fault(enforced_hill_climbing{}, 12);
}

TEST_CASE("the bucket queue survives each failed allocation, and allocates nothing when reused") {
  check_every_allocation(lattice<int>{1});
  check_every_allocation(lattice<int>{500});
  check_every_allocation(lattice<double>{500});
}
