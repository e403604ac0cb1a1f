// hopeless TRIAL: a search that can never end must stop by itself, and describe where it
// got to, before the process runs out of address space, or of data.

#include <lodestar/lodestar.hpp>
#include <lodestar/parallel/parallel_astar.hpp>

#include <sys/resource.h>

#include <cstdint>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace lodestar;

namespace {

std::int64_t& count_in(std::int64_t& number) { return number; }
std::int64_t& count_in(std::vector<std::int64_t>& tape) { return tape[0]; }
std::int64_t count_in(const std::int64_t& number) { return number; }
std::int64_t count_in(const std::vector<std::int64_t>& tape) { return tape[0]; }

/// One endless path, along which h always falls. The goal lies behind the start.
template <search_state State>
struct endless {
  using state_type = State;
  State zero;

  State start() const { return zero; }
  std::vector<State> goals() const { return {moved(zero, -1)}; }
  bool is_goal(const State& s) const { return count_in(s) == -1; }
  void successors(const State& s, successor_sink auto yield) const { yield(moved(s, 1)); }
  void predecessors(const State& s, successor_sink auto yield) const { yield(moved(s, -1)); }
  std::int64_t heuristic(const State& s) const { return -count_in(s); }
  std::int64_t hash(const State& s) const { return count_in(s); }

  static State moved(State s, int by) {
    count_in(s) += by;
    return s;
  }
};

std::function<bool()> trial(const problem auto& p, const std::copyable auto& algorithm,
                            const limits& given = {}) {
  return [=] {
    const auto found = solve(p, algorithm, given);
    std::cout << found.status << " after " << found.stats.expanded << " expansions\n";
    return found.status == status::memory_limit && found.stats.expanded > 1000 &&
           found.partial.at(0) == p.start();
  };
}

}  // namespace

int main(int argc, char** argv) {
  const auto never = [](const auto& /*state*/) { return false; };
  const auto tree = make_problem(std::uint64_t{1}, never, [](std::uint64_t n, auto yield) {
    yield(2 * n);
    yield(2 * n + 1);
  });
  const auto words = make_problem(std::string(100, 'a'), never, [](const auto& word, auto yield) {
    for (const char letter : {'a', 'b', 'c'}) yield(word + letter);
  });
  const endless<std::int64_t> line{0};
  const endless<std::vector<std::int64_t>> tape{std::vector<std::int64_t>(1000)};

  const std::map<std::string, std::function<bool()>> trials{
      {"numbers", trial(tree, astar{})},
      {"strings", trial(words, bfs{})},
      {"long_path", trial(line, bfs{})},
      {"long_walk", trial(line, depth_limited{})},
      {"long_climb", trial(line, hill_climbing{})},
      {"long_escapes", trial(line, enforced_hill_climbing{})},
      {"heavy_path", trial(tape, astar{})},
      {"heavy_walk", trial(tape, depth_limited{})},
      {"heavy_climb", trial(tape, hill_climbing{})},
      {"heavy_escapes", trial(tape, enforced_hill_climbing{})},
      {"heavy_deepening", trial(tape, astar_then_idastar{})},
      {"heavy_threads", trial(tape, parallel_astar{.threads = 2})},
      {"limited", trial(tape, astar{}, {.max_memory = 64 << 20})},
      {"vastly_limited", trial(tape, astar{}, {.max_memory = std::size_t{1} << 50})},
      {"data", trial(tape, astar{})},
      // The first attempt fills more than half the memory. Stepping back must not copy its path.
      {"heavy_retreat", trial(tape, simulated_annealing{.steps = 15'000, .restarts = 1})},
  };
  constexpr rlim_t most = rlim_t{200} << 20;
  const rlimit space{most, most};
  if (argc != 2) return 2;
  if (setrlimit(argv[1] == std::string("data") ? RLIMIT_DATA : RLIMIT_AS, &space) != 0) return 2;
  return trials.at(argv[1])() ? 0 : 1;
}
