#include "support/catch.hpp"

#include <lodestar/lodestar.hpp>

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>

using namespace lodestar;
using namespace std::chrono_literals;

namespace {

/// An endless binary tree, unless `goal` is in it.
struct doubling {
  using state_type = std::uint64_t;
  state_type goal = 0;

  state_type start() const { return 1; }
  bool is_goal(state_type n) const { return n == goal; }
  void successors(state_type n, auto yield) const {
    yield(2 * n);
    yield(2 * n + 1);
  }
};

struct listener {
  std::map<outcome, int> outcomes;
  std::vector<int> expanded_h;
  int solutions = 0;
  int restarts = 0;

  void on_expand(const auto& node) { expanded_h.push_back(node.h); }
  void on_generate(const auto& /*parent*/, const auto& /*child*/, outcome what) {
    ++outcomes[what];
  }
  void on_solution(const auto& found) { solutions += found.status == status::solved; }
  void on_restart() { ++restarts; }
};

/// No default constructor, no hash and no order.
struct bare {
  explicit bare(int n) : value(n) {}
  bool operator==(const bare&) const = default;
  int value;
};

/// An algorithm on another node store.
template <node_store_for<doubling> Store, closed_list Closed = automatic,
          graph_algorithm Algorithm = astar<>>
struct stored_in : Algorithm {
  template <problem P>
  using engine = graph_search<P, Algorithm, automatic, Closed, Store>;
};

struct few_ids : node_store<doubling> {
  static constexpr std::size_t max_size = 1000;
  static inline std::size_t most_held = 0;

  void add(node_id id, std::uint64_t&& s, node_id parent, int g) {
    node_array::add(id, std::uint64_t{s}, parent, g);
    most_held = size();
  }
};

/// Nodes whose ids are their states.
struct by_number {
  struct way {
    node_id parent;
    int g;
    bool is_closed = false;
  };
  static constexpr std::size_t max_size = no_node;
  static constexpr bool numbers_in_order = false;
  std::map<node_id, way> ways;

  void add(node_id id, std::uint64_t /*s*/, node_id parent, int g) { ways[id] = {parent, g}; }
  void replace(node_id id, std::uint64_t s, node_id parent, int g) { add(id, s, parent, g); }
  void close(node_id id) { ways.at(id).is_closed = true; }
  void clear() { ways.clear(); }
  bool contains(node_id id) const { return ways.contains(id); }
  static bool holds(node_id id, std::uint64_t s) { return id == s; }
  static std::uint64_t state(node_id id) { return id; }
  node_id parent(node_id id) const { return ways.at(id).parent; }
  int g(node_id id) const { return ways.at(id).g; }
  bool is_closed(node_id id) const { return ways.at(id).is_closed; }
  static void prefetch(node_id /*id*/) {}
  std::size_t size() const { return ways.size(); }
  std::size_t bytes(std::size_t more) const { return (size() + more) * sizeof(way); }
};

struct own_ids {
  template <problem P>
  struct set {
    static void start(const P& /*p*/) {}
    static node_id find_or_add(const lookup<state_t<P>>& wanted, const by_number& /*nodes*/) {
      return static_cast<node_id>(wanted.state);
    }
  };
};

}  // namespace

TEST_CASE("max_expansions is exact, and counts from the start of each run") {
  searcher search(doubling{}, astar{});
  CHECK(search.run({.max_expansions = 70'001}).stats.expanded == 70'001);
  CHECK(search.run({.max_expansions = 5}).stats.expanded == 70'006);

  const std::uint64_t needed = solve(doubling{100}, bfs{}).stats.expanded;
  CHECK(needed == 99);
  CHECK(solve(doubling{100}, bfs{}, {.max_expansions = needed}));
}

TEST_CASE("max_memory is never passed, and going on loses nothing") {
  const auto check = [](auto algorithm, const doubling& tree) {
    const auto whole = solve(tree, algorithm);
    searcher search(tree, algorithm);
    int stops = 0;
    for (std::size_t most = 20'000;; most += most / 2, ++stops) {
      const auto found = search.run({.max_memory = most});
      REQUIRE(found.stats.peak_bytes <= most);
      if (found.status == status::memory_limit) continue;
      CHECK(found.path == whole.path);
      CHECK(found.stats.expanded == whole.stats.expanded);
      break;
    }
    CHECK(stops > 5);
  };
  check(astar{}, {200'000});
  check(bfs{}, {200'000});
  check(astar<fibonacci_heap, avl_tree>{}, {50'000});
}

TEST_CASE("searches that store only a path also keep to max_memory") {
  const auto endless = make_problem(
      0, [](int /*n*/) { return false; }, [](int n, auto yield) { yield(n + 1); },
      [](int n) { return -n; });
  for (const auto& found : {solve(endless, depth_limited{}, {.max_memory = 100'000}),
                            solve(endless, rbfs{}, {.max_memory = 100'000}),
                            solve(endless, hill_climbing{}, {.max_memory = 100'000})}) {
    CHECK(found.status == status::memory_limit);
    CHECK(found.stats.peak_bytes <= 100'000);
    CHECK(found.partial.size() > 300);
  }
}

TEST_CASE("running out of node ids is a memory limit, with the nodes so far intact") {
  searcher search(doubling{}, stored_in<few_ids>{});
  for (int run = 0; run < 2; ++run) {
    CHECK(search.run({.max_expansions = 5000}).status == status::memory_limit);
    CHECK(few_ids::most_held == 999);
  }
}

TEST_CASE("a node store may keep no states, and take them for ids") {
  const auto whole = solve(doubling{1000});
  const auto found = solve(doubling{1000}, stored_in<by_number, own_ids>{});
  CHECK(found.path == whole.path);
  CHECK(found.stats.expanded == whole.stats.expanded);

  const auto near_eleven =
      with_heuristic(doubling{}, [](std::uint64_t n) { return n == 11 ? 0 : 1; });
  CHECK(solve(near_eleven, stored_in<by_number, own_ids, at<>>{}, {.max_expansions = 20}).partial ==
        std::vector<std::uint64_t>{1, 2, 5, 11});
}

TEST_CASE("a goal is returned once, even an empty optional") {
  using maybe = std::optional<int>;
  searcher search(make_problem(
      maybe(0), [](maybe s) { return !s; }, [](maybe /*s*/, auto yield) { yield(maybe()); }));
  CHECK(search.run().status == status::solved);
  CHECK(search.run().status == status::exhausted);
}

TEST_CASE("the algorithm is A* unless another is named, and std::cref borrows everywhere") {
  const doubling tree{100};
  searcher<doubling> member(tree);
  searcher deduced(std::cref(tree));
  STATIC_REQUIRE(std::same_as<decltype(member), searcher<doubling, astar<>>>);
  CHECK(&deduced.problem() == &tree);
  CHECK(member.run().path == deduced.run().path);
  CHECK(solve(std::cref(tree), bfs{}).cost == 6);
  const limits few{.max_expansions = 3};
  CHECK(solve(tree, few).stats.expanded == 3);
  CHECK(solve(tree, bfs{}, few).stats.expanded == 3);
}

TEST_CASE("a timeout and a cancellation stop an endless search") {
  const auto timed = solve(doubling{}, iddfs{}, {.timeout = 2ms});
  CHECK(timed.status == status::time_limit);
  CHECK(timed.stats.elapsed >= 2ms);

  int asked = 0;
  const auto stopped = solve(doubling{}, iddfs{}, {.cancel = [&] { return ++asked == 10; }});
  CHECK(stopped.status == status::cancelled);
  CHECK(stopped.stats.expanded <= 640);
}

TEST_CASE("progress is reported as a long search goes") {
  struct {
    std::vector<std::uint64_t> seen;
    void on_progress(const statistics& stats) { seen.push_back(stats.expanded); }
  } progress;
  solve(doubling{}, iddfs{}, {.max_expansions = 300'000}, progress);
  CHECK(progress.seen.size() >= 4);
  CHECK(std::is_sorted(progress.seen.begin(), progress.seen.end()));
}

TEST_CASE("a searcher can be moved in the middle of a search") {
  searcher first(doubling{5000}, astar<fibonacci_heap, avl_tree>{});
  first.run({.max_expansions = 1000});
  auto second = std::move(first);
  CHECK(second.run().cost == 12);
}

TEST_CASE("partial leads to the lowest h seen, whether or not the algorithm uses h") {
  const auto line = make_problem(
      0, [](int /*n*/) { return false; },
      [](int n, auto yield) {
        if (n < 6) yield(n + 1);
      },
      [](int n) { return 1 + std::abs(n - 3); });
  const std::vector way{0, 1, 2, 3};
  CHECK(solve(line).partial == way);
  CHECK(solve(line, bfs{}).partial == way);
  CHECK(solve(line, iddfs{}).partial == way);
  CHECK(solve(line, idastar{}).partial == way);
  CHECK(solve(line, hill_climbing{}).partial == way);
}

TEST_CASE("an observer hears what becomes of every successor") {
  // 2 is closed by the dear step and reopened; 3 is open twice over, and 1 steps back to 0.
  const std::vector<std::array<int, 3>> edges{
      {0, 1, 2}, {0, 2, 5}, {1, 0, 1}, {1, 2, 1}, {2, 3, 4}};
  const auto p = make_problem<int>(
      0, [](int n) { return n == 3; },
      [&](int n, auto yield) {
        for (const auto& [from, to, cost] : edges) {
          if (from == n) yield(to, cost);
        }
      },
      [](int n) { return n == 1 ? 5 : 0; });

  listener heard;
  CHECK(solve(p, astar{}, {}, heard).stats.generated == 6);
  CHECK(heard.outcomes == std::map<outcome, int>{{outcome::added, 3},
                                                 {outcome::improved, 1},
                                                 {outcome::reopened, 1},
                                                 {outcome::duplicate, 1}});
  CHECK(heard.expanded_h == std::vector{0, 0, 5, 0});
  CHECK(heard.solutions == 1);

  listener deepening;
  solve(p, idastar{}, {}, deepening);
  CHECK(deepening.restarts == 2);  // limits 0, 5 and 7
  CHECK(deepening.outcomes[outcome::duplicate] == 1);

  listener greedy;
  solve(p, cheapest_step{}, {}, greedy);
  CHECK(greedy.outcomes == std::map<outcome, int>{{outcome::added, 3}, {outcome::pruned, 2}});
}

TEST_CASE("with_heuristic replaces both forms of the heuristic") {
  struct misleading : doubling {
    int heuristic(state_type /*n*/) const { return 0; }
    int heuristic(state_type child, state_type /*parent*/, int /*h*/) const {
      return child % 2 == 0 ? 1000 : 0;
    }
  };
  const auto blind = with_heuristic(misleading{{64}}, [](std::uint64_t /*n*/) { return 0; });
  STATIC_REQUIRE(!has_incremental_heuristic<decltype(blind)>);
  CHECK(solve(blind, astar{}, {.max_expansions = 128}).cost == 6);

  struct counting {
    int* updates;
    int operator()(std::uint64_t /*n*/) const { return 0; }
    int operator()(std::uint64_t /*child*/, std::uint64_t /*parent*/, int h) const {
      ++*updates;
      return h;
    }
  };
  int updates = 0;
  CHECK(solve(with_heuristic(doubling{64}, counting{&updates})).cost == 6);
  CHECK(updates > 64);
}

TEST_CASE("standard containers serve as states with no hash written") {
  using nested = std::tuple<std::vector<int>, std::set<char>, std::optional<std::pair<int, bool>>>;
  const auto grow = make_problem(
      nested{}, [](const nested& s) { return std::get<0>(s) == std::vector{1, 0, 1}; },
      [](nested s, auto yield) {
        std::get<0>(s).push_back(0);
        yield(s);
        std::get<0>(s).back() = 1;
        yield(std::move(s));
      });
  CHECK(solve(grow, bfs{}).cost == 3);

  const auto spell = make_problem(
      "", [](const std::string& word) { return word == "abbaabbaab"; },
      [](const std::string& word, auto yield) {
        yield(word + 'a');
        yield(word + 'b');
      });
  CHECK(solve(spell, bfs{}).cost == 10);
}

TEST_CASE("a state needs no default constructor, and only == where nothing hashes it") {
  const auto ring = make_problem(
      bare(0), [](bare s) { return s.value == 9; },
      [](bare s, auto yield) { yield(bare((s.value + 1) % 5)); });
  CHECK(solve(ring, bfs<linear_list>{}).status == status::no_solution);
  CHECK(solve(ring, iddfs{}).status == status::no_solution);
}

TEST_CASE("a rank beyond rank_count is refused, and a vast one falls back to hashing") {
  struct ranked : doubling {
    std::uint64_t count;
    std::uint64_t rank(state_type n) const { return n; }
    std::uint64_t rank_count() const { return count; }
  };
  CHECK_THROWS_WITH(solve(ranked{{50}, 20}), ContainsSubstring("rank_count"));
  CHECK(solve(ranked{{50}, 1ULL << 60}).cost == 5);
}

TEST_CASE("after an exception, running again starts over") {
  int calls = 0;
  const auto flaky = make_problem(
      0, [](int n) { return n == 9; },
      [&](int n, auto yield) {
        if (++calls == 5) throw std::runtime_error("once");
        yield(n + 1);
      });
  searcher search(flaky, bfs{});
  CHECK_THROWS_AS(search.run(), std::runtime_error);
  CHECK(search.run().cost == 9);
}

TEST_CASE("statuses and outcomes print as their names") {
  std::ostringstream out;
  for (int s = 0; s <= 10; ++s) out << static_cast<status>(s) << ' ';
  for (int o = 0; o <= 4; ++o) out << static_cast<outcome>(o) << ' ';
  CHECK(out.str() ==
        "solved no_solution exhausted cutoff local_optimum expansion_limit memory_limit time_limit "
        "cancelled invalid_cost cost_overflow added improved reopened duplicate pruned ");
}

namespace {

/// An endless climb. Each step up is there `ways` times; the second is the cheapest.
struct ladder {
  using state_type = int;
  using cost_type = std::int16_t;
  using action_type = std::pair<int, int>;  // the rung and the way
  std::uint64_t ways = 3;
  int gap = -1;  // the rung that `random_successor` leaves by a step that is not listed
  std::chrono::microseconds delay{};

  static int start() { return 0; }
  static bool is_goal(int /*n*/) { return false; }
  static int heuristic(int n) { return -n; }
  int random_successor(int n, random_bits& /*random*/) const { return n + (n == gap ? 2 : 1); }

  void successors(int n, auto yield) const {
    const auto until = std::chrono::steady_clock::now() + delay;
    while (delay > 0us && std::chrono::steady_clock::now() < until) continue;
    for (std::uint64_t way = 0; way < ways; ++way) {
      if (!yield(n + 1, way == 1 ? 100 : 200, {n, static_cast<int>(way)})) return;
    }
  }
};

bool climbs(const result<ladder>& found, int rungs) {
  std::vector<ladder::action_type> cheapest;
  while (std::ssize(cheapest) < rungs) cheapest.emplace_back(static_cast<int>(cheapest.size()), 1);
  return found.partial_actions == cheapest;
}

}  // namespace

TEST_CASE("partial_actions has the cheapest action for each step of partial") {
  searcher search(ladder{}, simulated_annealing{});
  CHECK(climbs(search.run({.max_expansions = 0}), 0));
  const auto found = search.run({.max_expansions = 300});
  CHECK((found.partial.size() == 301 && climbs(found, 300)));
  CHECK(solve(doubling{}, {.max_expansions = 5}).partial_actions.empty());
}

TEST_CASE("partial_actions ends at a step that is not listed, or whose cost does not fit") {
  const simulated_annealing draws{.steps = 1000};
  CHECK(climbs(solve(ladder{.gap = 7}, draws), 7));
  const auto found = solve(ladder{}, draws);
  CHECK((found.partial.size() == 1001 && climbs(found, INT16_MAX / 100)));
}

TEST_CASE("partial_actions is cut short rather than take far longer than its run") {
  const simulated_annealing draws{.steps = 300};
  CHECK(climbs(solve(ladder{.ways = UINT64_MAX}, draws), 0));

  const ladder slow{.delay = 1ms};
  const auto timed = solve(slow, draws, {.timeout = 5ms});
  CHECK(timed.partial_actions.size() < 20);
  searcher search(slow, draws);
  search.run({.max_expansions = 30});
  const auto stopped = search.run({.cancel = [] { return true; }});
  CHECK(stopped.partial.size() == 31);
  CHECK((!stopped.partial_actions.empty() && stopped.partial_actions.size() < 20));
}
