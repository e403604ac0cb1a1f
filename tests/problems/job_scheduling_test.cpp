#include "support/catch.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/algorithms/branch_and_bound.hpp>
#include <lodestar/algorithms/cheapest_step.hpp>
#include <lodestar/algorithms/simulated_annealing.hpp>
#include <lodestar/algorithms/tabu_search.hpp>
#include <lodestar/io/jobs.hpp>
#include <lodestar/problems/job_scheduling.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

using namespace lodestar;
using namespace std::chrono_literals;

namespace {

job_scheduling random_problem(std::mt19937& random, std::size_t jobs, std::size_t machines) {
  const double unit = std::array{1.0, 0.1, 1 / 3.0}[random() % 3];
  const unsigned range = std::array{4U, 30U, 100'000U}[random() % 3];
  const unsigned least = random() % 2 == 0 ? 0 : range;
  std::vector<double> durations(jobs);
  for (double& duration : durations)
    duration = unit * static_cast<double>(least + random() % range);
  return {durations, machines};
}

double brute_force(const std::vector<double>& durations, std::vector<double> loads,
                   std::size_t job = 0) {
  if (job == durations.size()) return std::ranges::max(loads);
  double best = std::numeric_limits<double>::infinity();
  for (double& load : loads) {
    const double before = std::exchange(load, load + durations[job]);
    best = std::min(best, brute_force(durations, loads, job + 1));
    load = before;
    if (job == 0) break;
  }
  return best;
}

void check_is_a_schedule(const job_scheduling& problem, const schedule& plan) {
  REQUIRE(plan.jobs.size() == problem.machines());
  std::vector<int> times_done(problem.durations().size());
  for (std::size_t machine = 0; machine < problem.machines(); ++machine) {
    double load = 0;
    for (const std::size_t job : plan.jobs[machine]) {
      load += problem.durations().at(job);
      ++times_done[job];
    }
    CHECK(plan.loads.at(machine) == Approx(load).epsilon(1e-11));
  }
  CHECK(times_done == std::vector<int>(times_done.size(), 1));
  CHECK(plan.makespan == std::ranges::max(plan.loads));
  CHECK(plan.lower_bound <= plan.makespan);
}

}  // namespace

TEST_CASE("longest job first is optimal on one classroom case and 7 against 6 on the other") {
  const schedule first = greedy(job_scheduling({2, 5, 8, 1, 5, 1}, 3));
  CHECK(first.makespan == 8);
  CHECK(first.optimal());
  CHECK(first.jobs[0] == std::vector<std::size_t>{2});

  const job_scheduling second({3, 3, 2, 2, 2}, 2);
  CHECK(greedy(second).makespan == 7);
  CHECK(greedy(second).lower_bound == 6);
  CHECK_FALSE(greedy(second).optimal());
  CHECK(solve(second, cheapest_step{}).cost == 7);
  CHECK(improve(second).makespan == 6);
  CHECK(exact(second).makespan == 6);
  CHECK(exact(second).optimal());
}

TEST_CASE("exact, astar and branch_and_bound agree with brute force, and no bound exceeds it") {
  std::mt19937 random(1);
  for (std::size_t trial = 0; trial < 500; ++trial) {
    CAPTURE(trial);
    const std::size_t machines = 1 + random() % 4;
    const job_scheduling problem = random_problem(random, trial % 10, machines);
    const double optimum = brute_force(problem.durations(), std::vector<double>(machines));
    const auto equals_optimum = Approx(optimum).epsilon(1e-11);
    CHECK(problem.lower_bound() <= equals_optimum);

    const schedule best = exact(problem);
    check_is_a_schedule(problem, best);
    CHECK(best.makespan == equals_optimum);
    CHECK(best.optimal());
    CHECK(best.status == status::solved);

    CHECK(solve(problem, astar{}).cost == equals_optimum);
    const schedule searched = problem.schedule_of(solve(problem, branch_and_bound{}).path);
    check_is_a_schedule(problem, searched);
    CHECK(searched.makespan == equals_optimum);

    const double graham = 4.0 / 3 - 1 / (3 * static_cast<double>(machines));
    CHECK(greedy(problem).makespan <= Approx(graham * optimum));
  }
}

TEST_CASE("the search in exact finds a perfect split that improve misses") {
  // Two machines get the same total by construction, in one of 2^24 ways.
  std::mt19937 random(4);
  std::vector<double> durations;
  double difference = 0;
  for (int job = 0; job < 24; ++job) {
    durations.push_back(static_cast<double>(random()));
    difference += job % 2 == 0 ? durations.back() : -durations.back();
  }
  durations.push_back(std::abs(difference));
  const job_scheduling problem(durations, 2);
  const schedule best = exact(problem);
  check_is_a_schedule(problem, best);
  CHECK(2 * best.makespan == std::accumulate(durations.begin(), durations.end(), 0.0));
  CHECK(best.stats.expanded > 0);
  CHECK(best.optimal());
}

TEST_CASE("greedy follows the plain rule, and improve never does worse") {
  std::mt19937 random(2);
  for (std::size_t trial = 0; trial < 40; ++trial) {
    const job_scheduling problem = random_problem(random, 1 + trial * trial * 2, 1 + trial);
    std::vector<double> durations = problem.durations();
    std::ranges::sort(durations, std::greater{});
    std::vector<double> loads(problem.machines());
    for (const double duration : durations) *std::ranges::min_element(loads) += duration;
    const schedule first = greedy(problem);
    check_is_a_schedule(problem, first);
    CHECK(first.makespan == Approx(std::ranges::max(loads)).epsilon(1e-11));

    const schedule better = improve(problem, {}, {.effort = 0.02});
    check_is_a_schedule(problem, better);
    CHECK(better.makespan <= first.makespan);
  }
}

TEST_CASE("decimal durations add up exactly") {
  const schedule plan = greedy(job_scheduling({0.1, 0.2, 0.3}, 2));
  CHECK(plan.loads == std::vector{0.3, 0.3});
  CHECK(plan.optimal());
  // Three jobs cannot be split in halves of 2.25: the bound rounds up to a whole job.
  CHECK(job_scheduling({1.5, 1.5, 1.5}, 2).lower_bound() == 3);
}

TEST_CASE("machines with equal loads give one successor") {
  const job_scheduling problem({5, 4, 3}, 50);
  std::vector<partial_schedule> level{problem.start()};
  for (const std::size_t partitions : {1U, 2U, 5U}) {
    std::vector<partial_schedule> next;
    for (const partial_schedule& state : level) {
      problem.successors(state, [&](partial_schedule child, double) {
        next.push_back(std::move(child));
        return true;
      });
    }
    CHECK(next.size() == partitions);
    level = next;
  }
}

TEST_CASE("a limit leaves the best schedule so far, and says so") {
  std::mt19937 random(3);
  std::vector<double> durations(40);
  for (double& duration : durations) duration = static_cast<double>(random());
  const job_scheduling problem(durations, 5);
  const schedule stopped = exact(problem, {.max_expansions = 10});
  check_is_a_schedule(problem, stopped);
  CHECK(stopped.status == status::expansion_limit);
  CHECK_FALSE(stopped.optimal());
  CHECK(exact(problem, {.timeout = 0s}).status == status::time_limit);
  CHECK(improve(problem, {.cancel = [] { return true; }}).status == status::cancelled);
}

TEST_CASE("bad durations and machine counts are refused with the cause") {
  CHECK_THROWS_WITH(job_scheduling({1, 2}, 0), ContainsSubstring("machines"));
  CHECK_THROWS_WITH(job_scheduling({1, 2}, 1'000'000'000), ContainsSubstring("machines"));
  CHECK_THROWS_WITH(job_scheduling({1, -2}, 2), ContainsSubstring("job 1"));
  CHECK_THROWS_WITH(job_scheduling({std::numeric_limits<double>::quiet_NaN()}, 2),
                    ContainsSubstring("job 0"));
}

TEST_CASE("on the public instances improve is within half a percent, and exact proves the optima") {
  const char* data = std::getenv("LODESTAR_DATA");
  if (data == nullptr) {
    WARN("skipped: LODESTAR_DATA is not set");
    return;
  }
  const auto folder = std::filesystem::path(data) / "scheduling";
  std::ifstream optima(folder / "optima.txt");
  REQUIRE(optima);
  std::string name;
  for (double optimum = 0; optima >> name >> optimum;) {
    INFO(name);
    const job_scheduling problem = read_jobs(text_file(folder / (name + ".txt"))).problem;
    CHECK(improve(problem).makespan <= 1.005 * optimum);
    const schedule best = exact(problem, {.max_expansions = 100'000});
    check_is_a_schedule(problem, best);
    CHECK(best.makespan == optimum);
    CHECK(best.optimal());
  }
}

TEST_CASE("annealing and tabu search give schedules, mostly optimal ones") {
  std::mt19937 random(11);
  int misses = 0;
  for (std::size_t trial = 0; trial < 200; ++trial) {
    CAPTURE(trial);
    const job_scheduling problem = random_problem(random, trial % 11, 1 + trial % 4);
    for (const schedule& plan : {improve(problem, simulated_annealing{.steps = 3000}),
                                 improve(problem, tabu_search{.steps = 50})}) {
      check_is_a_schedule(problem, plan);
      CHECK((plan.status == status::solved && plan.makespan <= greedy(problem).makespan));
      misses += plan.makespan > exact(problem).makespan ? 1 : 0;
    }
  }
  CHECK(misses < 10);
}
