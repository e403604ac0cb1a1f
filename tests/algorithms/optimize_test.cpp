#include "support/arrangement.hpp"
#include "support/catch.hpp"
#include "support/recorder.hpp"

#include <lodestar/algorithms/hill_climbing.hpp>
#include <lodestar/algorithms/optimize.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>
#include <lodestar/algorithms/steepest_ascent.hpp>
#include <lodestar/algorithms/tabu_search.hpp>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <thread>
#include <vector>

using namespace lodestar;
using namespace testing;
using namespace std::chrono_literals;

namespace {

void for_each_algorithm(auto check) {
  check(hill_climbing{.max_sideways = 2, .restarts = 2, .restart_walk = 3});
  check(steepest_ascent{.restarts = 2});
  check(simulated_annealing{.steps = 3000, .restarts = 1});
  check(tabu_search{.tenure = 5, .steps = 40, .restarts = 1});
}

struct watcher {
  std::vector<std::vector<int>> stood_on;
  std::vector<double> better;
  int restarts = 0;

  void on_expand(const auto& node) { stood_on.push_back(node.state); }
  void on_solution(const auto& found) { better.push_back(found.objective); }
  void on_restart() { ++restarts; }
};

/// Walks along a line of heights. It has no delta, and no random move.
struct line {
  using state_type = int;
  using move_type = int;
  std::vector<double> heights;
  std::chrono::microseconds delay{};
  int repeats = 1;

  static int start() { return 0; }
  double objective(int at) const {
    std::this_thread::sleep_for(delay);
    return heights.at(static_cast<std::size_t>(at));
  }
  static void apply(int& at, int by) { at += by; }
  void moves(int at, std::predicate<int> auto yield) const {
    for (int again = 0; again < repeats; ++again) {
      if (at > 0 && !yield(-1)) return;
      if (at + 1 < std::ssize(heights) && !yield(1)) return;
    }
  }
};

/// Fill a knapsack, in which each of 60 items weighs its number. Too much scores a flat penalty.
struct packing {
  using state_type = std::uint64_t;  // a bit an item
  using move_type = int;
  double penalty;
  double error = 0;  // in the delta of every other item
  state_type first = 0;

  state_type start() const { return first; }
  static void apply(state_type& s, int item) { s ^= state_type{1} << item; }
  static int random_move(state_type /*s*/, random_bits& random) { return random.below(60); }

  double objective(state_type s) const {
    int weight = 0;
    int value = 0;
    for (; s != 0; s &= s - 1) {
      weight += std::countr_zero(s);
      value += 1 + std::countr_zero(s) * 37 % 50;
    }
    return weight > 200 ? penalty : -value;
  }

  double delta(state_type s, int item) const {
    return objective(s ^ state_type{1} << item) - objective(s) + item % 2 * error;
  }
};

/// A number that counts its copies, and has neither a hash nor a default value.
class counted {
 public:
  explicit counted(std::int64_t number) : value(number) {}
  counted(const counted& other) : value(other.value) { ++copies; }
  counted(counted&&) = default;
  counted& operator=(const counted& other) { return *this = counted(other); }
  counted& operator=(counted&&) = default;
  bool operator==(const counted& other) const {
    ++comparisons;
    return value == other.value;
  }

  std::int64_t value;
  static inline std::uint64_t copies = 0;
  static inline std::uint64_t comparisons = 0;
};

/// An endless slope, for `optimize` and for `solve`. It has only random moves.
struct slope {
  using state_type = counted;
  struct move_type {
    explicit move_type(int step) : by(step) {}
    bool operator==(const move_type&) const = default;
    int by;
  };
  std::int64_t bottom = std::numeric_limits<std::int64_t>::min();
  int odds = 0;  // if set: one move in this many goes down

  static counted start() { return counted(0); }
  std::int64_t objective(const counted& s) const { return std::max(s.value, bottom); }
  std::int64_t delta(const counted& s, move_type move) const {
    return objective(counted(s.value + move.by)) - objective(s);
  }
  static void apply(counted& s, move_type move) { s.value += move.by; }
  move_type random_move(const counted& /*s*/, random_bits& random) const {
    return move_type(odds == 0 ? random.below(4) - 2 : random.below(odds) == 0 ? -1 : 1);
  }

  static bool is_goal(const counted& /*s*/) { return false; }
  static std::int64_t heuristic(const counted& s) { return s.value; }
  static void successors(const counted& s, successor_sink auto yield) {
    yield(counted(s.value - 1));
  }
};

}  // namespace

TEST_CASE("optimize returns the lowest state that it stood on, however it is paused or watched") {
  for_each_algorithm([](auto algorithm) {
    for (unsigned seed = 0; seed < 12; ++seed) {
      CAPTURE(seed);
      algorithm.seed = seed;
      const arrangement p(2 + seed, seed, seed % 2 == 0 ? 1 : 0.125);
      watcher whole;
      watcher paused;
      const auto found = optimize(p, algorithm);
      CHECK(optimize(p, algorithm, {}, whole).best == found.best);
      optimizer search(std::cref(p), algorithm);
      const auto in_slices = run_in_slices(search, 7, paused);
      CHECK((in_slices.best == found.best && in_slices.stats.generated == found.stats.generated));
      CHECK((paused.stood_on == whole.stood_on && whole.stood_on.size() == found.stats.expanded));
      CHECK(
          (search.run().best == found.best && search.run().stats.expanded == found.stats.expanded));

      CHECK((found.status == status::local_optimum && found.objective == p.objective(found.best)));
      CHECK(std::ranges::none_of(whole.stood_on,
                                 [&](const auto& s) { return p.objective(s) < found.objective; }));
      CHECK(std::ranges::adjacent_find(whole.better, std::less_equal{}) == whole.better.end());
      CHECK((whole.better.back() == found.objective &&
             whole.restarts == static_cast<int>(algorithm.restarts)));
    }
  });
}

TEST_CASE("the climbers take the move that their rule names") {
  for (unsigned seed = 0; seed < 50; ++seed) {
    const arrangement p(9, seed);
    const auto climb = [&](bool takes_first) {
      for (std::vector<int> here = p.start(), best = here;; here = best) {
        arrangement::moves(here, [&](arrangement::move_type move) {
          std::vector<int> next = here;
          arrangement::apply(next, move);
          if (p.objective(next) < p.objective(best) && !(takes_first && best != here)) best = next;
        });
        if (best == here) return best;
      }
    };
    CHECK(optimize(p, hill_climbing{}).best == climb(true));
    CHECK(optimize(p, steepest_ascent{}).best == climb(false));
  }
}

TEST_CASE("with no settings, annealing and tabu search solve small problems at any scale") {
  for (unsigned seed = 0; const double unit : {1e-7, 1.0, 1e7}) {
    const arrangement p(8, ++seed, unit);
    const double optimum = p.optimum();
    CHECK(optimize(p, simulated_annealing{}).objective / unit == Approx(optimum / unit));
    CHECK(optimize(p, tabu_search{}).objective / unit == Approx(optimum / unit));
  }
}

TEST_CASE("the temperatures that annealing finds beat those too hot or too cold") {
  for (const double unit : {0x1p-20, 0x1p20}) {
    const auto total = [&](simulated_annealing algorithm) {
      double sum = 0;
      for (unsigned seed = 0; seed < 4; ++seed)
        sum += optimize(arrangement(30, seed, unit), algorithm).objective;
      return sum;
    };
    const double fitted = total({.steps = 30'000});
    CHECK(fitted < total({1000 * unit, 300 * unit, 30'000}));
    CHECK(fitted < total({0.1 * unit, 0.1 * unit, 30'000}));
  }
}

TEST_CASE("with no settings, annealing waits for rare gains, and crosses wide ridges") {
  CHECK(optimize(slope{.bottom = -15, .odds = 5000}, simulated_annealing{}).objective == -15);
  line waves;
  for (int at = -30; at < 5; ++at)
    waves.heights.push_back(at * at / 100.0 - 10 * std::cos(at * 0.628));
  CHECK(optimize(waves, simulated_annealing{}).best == 30);
}

TEST_CASE("without steps, annealing and tabu search last for the timeout") {
  const arrangement p(6, 1);
  CHECK(optimize(p, tabu_search{}, {.timeout = 20ms}).status == status::time_limit);
  CHECK(optimize(p, simulated_annealing{.steps = 99}, {.timeout = 1h}).stats.expanded == 100);
  watcher seen;
  const simulated_annealing hot_to_cold{.temperature = 1e20, .final_temperature = 1e-20};
  CHECK(optimize(p, hot_to_cold, {.timeout = 100ms}, seen).status == status::time_limit);
  CHECK(seen.stood_on.size() > 2);
}

TEST_CASE("tabu search crosses a ridge, and sideways moves a plateau") {
  const line ridge{{3, 2, 4, 5, 6, 1, 7}};
  CHECK(optimize(ridge, steepest_ascent{}).best == 1);
  CHECK(optimize(ridge, tabu_search{}).best == 5);
  CHECK(optimize(ridge, tabu_search{.tenure = 0}).best == 1);
  CHECK(optimize(line{{2, 2, 1}}, steepest_ascent{}).best == 0);
  CHECK(optimize(line{{2, 2, 1}}, steepest_ascent{.max_sideways = 1}).best == 2);
}

TEST_CASE("a goal ends the search, and is the answer") {
  arrangement p(4, 1);
  p.wanted = {3, 1, 0, 2};
  const auto found = optimize(p, simulated_annealing{1e9, 1e9});
  CHECK((found.status == status::solved && found.best == p.wanted));
  CHECK(found.objective > p.optimum());
  p.wanted = p.start();
  CHECK(optimize(p, tabu_search{}).stats.expanded == 0);
}

TEST_CASE("a delta that disagrees with the objective is noticed, and rounding is not") {
  for_each_algorithm([](const auto& algorithm) {
    arrangement p(10, 1, 0.1);
    CHECK(optimize(p, algorithm).status == status::local_optimum);
    for (const double error : {0.05, -0.05}) {
      p.error = error;
      const auto found = optimize(p, algorithm);
      CHECK((found.status == status::invalid_delta && found.objective == p.objective(found.best)));
    }
    p.error = NAN;
    CHECK(optimize(p, algorithm).status == status::invalid_cost);
  });
  arrangement flat(5, 1, 0);
  flat.error = 1e-17;  // every move seems to gain, for ever
  CHECK(optimize(flat, hill_climbing{}).status == status::local_optimum);
}

TEST_CASE("a huge penalty neither misleads a search nor hides a wrong delta") {
  const simulated_annealing annealing{.steps = 40'000};
  const double best =
      optimize(packing{std::numeric_limits<double>::infinity()}, annealing).objective;
  constexpr std::uint64_t overfull = std::uint64_t{15} << 56;
  for (const double penalty : {0.0, 1e9, 1e18}) {
    CAPTURE(penalty);
    CHECK(optimize(packing{penalty}, annealing).objective < 0.93 * best);
    const packing p{.penalty = penalty, .first = overfull};
    const auto check = [&](const auto& found) {
      CHECK(found.objective == p.objective(found.best));
    };
    CHECK(optimize(p, tabu_search{.steps = 9}, {}, any_move_observer<packing>{.on_solution = check})
              .objective < 0);
  }
  CHECK(optimize(packing{1e9, 0.5, overfull}, tabu_search{.steps = 99}).status ==
        status::invalid_delta);
}

TEST_CASE("an infinite objective forbids a state, but a search can leave it") {
  constexpr double forbidden = std::numeric_limits<double>::infinity();
  CHECK(
      optimize(line{{forbidden, forbidden, 3, 2, forbidden, 1}}, simulated_annealing{.steps = 500})
          .best == 3);
}

TEST_CASE("the best state is not copied at each improvement, and memory stays constant") {
  counted::copies = 0;
  const auto found = optimize(slope{}, simulated_annealing{1, 1, 300'000});
  CHECK((found.objective < -100'000 && found.best.value == found.objective));
  CHECK(counted::copies < 300);
  CHECK(found.stats.peak_bytes < 100'000);
}

TEST_CASE("a problem with only random moves can be climbed") {
  CHECK(optimize(slope{-500}, hill_climbing{}).objective == -500);
  CHECK(optimize(slope{-500}, tabu_search{}).objective == -500);
}

TEST_CASE("each limit stops optimize with an answer, even within a long step") {
  const arrangement p(8, 1);
  CHECK(optimize(p, tabu_search{}, {.max_expansions = 3}).stats.expanded == 3);
  CHECK(optimize(p, tabu_search{}, {.cancel = [] { return true; }}).status == status::cancelled);
  const auto cramped = optimize(p, tabu_search{}, {.max_memory = 8});
  CHECK((cramped.status == status::memory_limit && cramped.best == p.start()));

  optimizer slow(line{{3, 2, 1}, 50us, 200}, steepest_ascent{});
  const auto cut_short = slow.run({.timeout = 3ms});
  CHECK((cut_short.status == status::time_limit && cut_short.stats.expanded == 0));
  const auto found = slow.run();
  CHECK((found.best == 2 && found.stats.expanded == 3));
}

TEST_CASE("after an exception an optimizer starts over") {
  struct {
    int calls = 0;
    void on_expand(const any_move_observer<arrangement>::node& /*node*/) {
      if (++calls == 5) throw std::runtime_error("enough");
    }
  } impatient;
  optimizer search(arrangement(8, 1), tabu_search{.steps = 9});
  CHECK_THROWS_AS(search.run({}, impatient), std::runtime_error);
  CHECK(search.run({.max_expansions = 2}).stats.expanded == 2);
}

TEST_CASE("a local search through solve is linear even if states cannot be hashed") {
  counted::comparisons = 0;
  CHECK(solve(slope{}, simulated_annealing{.steps = 5000}).partial.back().value == -5000);
  CHECK(counted::comparisons < 100 * 5000);
}
