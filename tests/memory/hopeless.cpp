// hopeless TRIAL [data | vastly_limited | limited]: a search that can never end must stop by
// itself, and describe where it got to, before the process runs out of address space, or of data.
// If `limited`, it must keep to `max_memory` instead, and report what it really held.

#include <lodestar/lodestar.hpp>
#include <lodestar/parallel/parallel_astar.hpp>

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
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

constexpr double mebibyte = 1 << 20;

double resident_bytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

/// Returns the `peak_bytes` of a run that ended as it should, or else 0.
std::function<std::size_t(const limits&)> trial(const problem auto& p,
                                                const std::copyable auto& algorithm) {
  return [=](const limits& given) {
    const auto found = solve(p, algorithm, given);
    std::cout << found.status << " after " << found.stats.expanded << " expansions\n";
    bool is_right = found.status == status::memory_limit && found.stats.expanded > 1000 &&
                    found.partial.at(0) == p.start();
    if constexpr (requires { algorithm.plan(); }) {  // a local search keeps its best state
      const auto steps = static_cast<std::int64_t>(found.stats.expanded / (algorithm.restarts + 1));
      is_right = is_right && count_in(found.partial.back()) >= steps;
    }
    return is_right ? found.stats.peak_bytes : 0;
  };
}

/// The system's count is read as the search runs, since the path that it returns is extra.
bool keeps_to_limit(const std::function<std::size_t(const limits&)>& run) {
  constexpr std::size_t limit = 64 << 20;
  const double before = resident_bytes();
  double held = 0;
  const auto watch = [&] {
    held = std::max(held, resident_bytes() - before);
    return false;
  };
  const auto reported = static_cast<double>(run({.max_memory = limit, .cancel = watch}));
  std::cout << "held " << held / mebibyte << " MiB, and reported " << reported / mebibyte << '\n';
  return reported <= limit && std::abs(reported - held) < 0.15 * limit && 2 * held > limit;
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
  const endless<std::vector<std::int64_t>> tape{
      std::vector<std::int64_t>(1000, std::int64_t{1} << 62)};

  const std::map<std::string, std::function<std::size_t(const limits&)>> trials{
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
      // The first attempt fills more than half the memory. Stepping back must not copy its path.
      {"heavy_retreat", trial(tape, simulated_annealing{.steps = 15'000, .restarts = 1})},
  };
  constexpr rlim_t most = rlim_t{200} << 20;
  const rlimit space{most, most};
  if (argc < 2) return 2;
  const auto& run = trials.at(argv[1]);
  const std::string how = argc > 2 ? argv[2] : "";
  if (how == "limited") return keeps_to_limit(run) ? 0 : 1;
  if (setrlimit(how == "data" ? RLIMIT_DATA : RLIMIT_AS, &space) != 0) return 2;
  return run(how == "vastly_limited" ? limits{.max_memory = std::size_t{1} << 50} : limits{}) != 0
             ? 0
             : 1;
}
