// `optimize` against hand-written loops and hand-tuned schedules, and `beam` on knapsacks.

#include "support/harness.hpp"
#include "support/move_problems.hpp"

#include <lodestar/algorithms/beam.hpp>
#include <lodestar/algorithms/hill_climbing.hpp>
#include <lodestar/algorithms/optimize.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>
#include <lodestar/algorithms/steepest_ascent.hpp>

#include <random>

namespace lodestar::bench {
namespace {

constexpr std::uint64_t steps = 3'000'000;

answer answer_to(const auto& found) {
  return {static_cast<double>(found.objective), found.stats.expanded, found.stats.peak_bytes};
}

/// `run(problem, seed)` eight times, with the mean objective as the answer.
auto over_seeds(auto run) {
  return [=](const auto& p) {
    answer total{0};
    for (std::uint64_t seed = 0; seed < 8; ++seed) total += answer_of(run(p, seed));
    total.cost /= 8;
    return total;
  };
}

auto annealed(simulated_annealing settings, double unit = 1) {
  return over_seeds([=](const auto& p, std::uint64_t seed) {
    simulated_annealing seeded = settings;
    seeded.seed = seed;
    answer found = answer_to(optimize(p, seeded));
    found.cost /= unit;
    return found;
  });
}

int anneal_by_hand(const timetable& p, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<int> s = timetable::start();
  std::vector<int> best = s;
  int clashes = p.objective(s);
  int least = clashes;
  const double factor = std::pow(0.05 / 2, 1.0 / steps);
  for (double temperature = 2; temperature > 0.05; temperature *= factor) {
    const auto move = timetable::random_move(s, random);
    const int rise = p.delta(s, move);
    if (rise > 0 && static_cast<double>(random() >> 11) * 0x1p-53 >= std::exp(-rise / temperature))
      continue;
    timetable::apply(s, move);
    if ((clashes += rise) >= least) continue;
    least = clashes;
    best = s;
  }
  return p.objective(best);
}

/// Four trivial moves, so that the search's own overhead shows.
struct bowl {
  using state_type = std::pair<int, int>;
  using move_type = std::pair<int, int>;
  static constexpr std::array<move_type, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  state_type rim;

  state_type start() const { return rim; }
  static int objective(state_type s) { return std::abs(s.first) + 2 * std::abs(s.second); }
  static void apply(state_type& s, move_type move) {
    s = {s.first + move.first, s.second + move.second};
  }
  static void moves(state_type /*s*/, std::predicate<move_type> auto yield) {
    for (const move_type& way : ways) yield(way);
  }
};

template <bool Steepest>
int climb_by_hand(const bowl& p) {
  bowl::state_type best = p.start();
  int least = bowl::objective(best);
  for (int before = least + 1; least < before;) {
    before = least;
    for (const bowl::state_type here = best; const bowl::move_type& way : bowl::ways) {
      bowl::state_type next = here;
      bowl::apply(next, way);
      if (bowl::objective(next) >= least) continue;
      least = bowl::objective(best = next);
      if (!Steepest) break;
    }
  }
  return least;
}

/// The temperatures are the best of 15 pairs, tried on other seeds.
template <move_problem P>
void race_cooling(const std::string& row, double hot, double cold, double unit = 1) {
  const auto tuned = annealed({hot, cold, steps}, unit);
  race("cooling", row, [] { return P(); })
      .expect([=](const P& p) { return 0.85 * tuned(p).cost; })
      .peer("hand-tuned", tuned, within{1.3})
      .add("as many steps", annealed({.steps = steps}, unit), within{1.3})
      .add("no settings", annealed({}, unit), within{1.3});
}

/// Each item is worth its weight and 100 more, which makes the bound weak.
struct knapsack {
  using state_type = std::pair<std::size_t, int>;  // the next item, and the room left
  using reward_type = int;
  std::vector<int> weights;  // ascending, and so the best value first

  state_type start() const { return {0, std::reduce(weights.begin(), weights.end()) / 2}; }
  bool is_goal(state_type s) const { return s.first == weights.size(); }

  void successors(state_type s, successor_sink auto yield) const {
    if (is_goal(s)) return;
    const int weight = weights[s.first];
    if (weight <= s.second) yield({s.first + 1, s.second - weight}, weight + 100);
    yield({s.first + 1, s.second}, 0);
  }

  /// What greedy gains from `s`; and with `cuts`, a part of the next item too.
  int bound(state_type s, bool cuts = true) const {
    auto [item, room] = s;
    int value = 0;
    for (; item < weights.size() && weights[item] <= room; room -= weights[item++])
      value += weights[item] + 100;
    return value + (cuts && item < weights.size() ? room + room * 100 / weights[item] : 0);
  }
};

/// The total value over 20 knapsacks, which may not be below greedy's.
void race_beams() {
  race contest("beams", "20 knapsacks of 150 items", [] {
    random_bits random;
    std::vector<knapsack> all(20, {std::vector<int>(150)});
    for (knapsack& each : all) {
      for (int& weight : each.weights) weight = 1 + random.below(1000);
      std::ranges::sort(each.weights);
    }
    return all;
  });
  const auto total_by = [](auto value_of) {
    return [=](const std::vector<knapsack>& all) {
      return std::transform_reduce(all.begin(), all.end(), 0, std::plus{}, value_of);
    };
  };
  contest.add("greedy", total_by([](const knapsack& p) { return p.bound(p.start(), false); }));
  for (const std::size_t width : {1U, 10U, 100U, 1000U}) {
    contest.add("width " + std::to_string(width),
                total_by([=](const knapsack& p) { return solve(p, beam{width}).reward; }),
                within{1.02});
  }
}

const cases optimising([] {
  const auto by = [](auto algorithm) {
    return [=](const auto& p) { return answer_to(optimize(p, algorithm)); };
  };
  race("in place", "timetable", [] { return timetable(); })
      .expect(50)
      .peer("by hand", over_seeds(anneal_by_hand), within{2})
      .add("lodestar", annealed({2, 0.05, steps}), within{2});
  const auto long_bowl = [] { return bowl{{60'000, -40'000}}; };
  race("in place", "hill_climbing bowl", long_bowl)
      .peer("by hand", climb_by_hand<false>)
      .add("lodestar", by(hill_climbing{}));
  race("in place", "steepest_ascent bowl", long_bowl)
      .peer("by hand", climb_by_hand<true>)
      .add("lodestar", by(steepest_ascent{}));
  race_beams();
  if (!large_cases()) return;
  race_cooling<timetable>("timetable", 1, 0.125);
  race_cooling<floor_plan>("floor plan", 4e5, 5e4);
  race_cooling<wiring>("wiring, in micrometres", 8e-7, 2.5e-8, 1e-6);
});

}  // namespace
}  // namespace lodestar::bench
