// Gives any bytes to a reader. It must refuse them with a `file_error`, or return something that
// can be solved. The entry points at the end are libFuzzer's.

#include "puzzle/file.hpp"
#include "readers.hpp"

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/core/make_problem.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/heuristics/pattern_database/file.hpp>
#include <lodestar/io/cities.hpp>
#include <lodestar/io/graph_files.hpp>
#include <lodestar/io/grid_file.hpp>
#include <lodestar/io/grid_scenarios.hpp>
#include <lodestar/io/jobs.hpp>
#include <lodestar/problems/grid/steps.hpp>
#include <lodestar/problems/job_scheduling.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/tsp.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace lodestar::fuzz {
namespace {

void expect(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(std::string("expected that ") + claim);
}

bool agree(double a, double b) { return std::abs(a - b) <= 1e-9 * std::abs(b) + 1e-290; }

/// Reads with each of the `formats` chosen outright, which may refuse, and then with none chosen.
void in_each(std::string_view formats, const std::function<void(const read_options&)>& read) {
  for (const std::string_view format : parsing::split(formats)) {
    try {
      read({.format = std::string(format), .decimal = format.size() % 2 == 0 ? ',' : '.'});
    } catch (const file_error&) {  // NOLINT(bugprone-empty-catch)
    }
  }
  read({});
}

void number(const text_file& file) {
  const std::string word(file.lines()->text);
  const auto value = file.number<double>(1, word, "number");
  expect(agree(value, std::strtod(word.c_str(), nullptr)), "a number is what strtod makes of it");
}

/// The graph that tables, queries and coordinates belong to. From 1 to 4 costs 6, by way of 2
/// and 3.
const graph<int>& roads() {
  static const auto network =
      make_graph<int>({{"1", "2", 2}, {"2", "3", 3}, {"3", "4", 1}, {"1", "4", 7}, {"4", "1", 9}});
  return network;
}

/// Every estimate goes through a table, so that all searches of graphs share one engine.
auto shortest(const graph<int>& network, node_pair ends, const heuristic_table& estimates) {
  return solve(with_heuristic(route(network, ends.from, ends.to), estimates), astar{});
}

const heuristic_table no_estimates{std::vector<double>()};

/// Bellman and Ford's distance from the first node to the last.
double distance_across(const graph<int>& network) {
  std::vector<double> distances(network.node_count(), unbounded<double>);
  distances.at(0) = 0;
  for (std::size_t round = 0; round < distances.size(); ++round) {
    for (graph_node node = 0; node < distances.size(); ++node) {
      for (const auto [next, cost] : network.arcs_from(node)) {
        distances.at(next) = std::min(distances.at(next), distances[node] + cost);
      }
    }
  }
  return distances.back();
}

void use(const graph<int>& network) {
  if (network.node_count() == 0 || network.node_count() > 50) return;
  const auto last = static_cast<graph_node>(network.node_count() - 1);
  expect(network.find(network.name(last)) == last, "a node is found by its name");
  const auto found = shortest(network, {0, last}, no_estimates);
  const double distance = distance_across(network);
  expect(found ? found.cost == distance : distance >= unbounded<int>,
         "the shortest distance is found, if it fits");
  expect(found.status != status::no_solution || std::isinf(distance),
         "a path too dear is not taken for none");
}

void graph_rows(const text_file& file) {
  in_each("edges counts matrix labelled-matrix lists weighted-lists networkx matrix-market",
          [&](const read_options& options) {
            const graph<double> network = read_graph(file, edges::directed, options);
            if (network.node_count() == 0) return;
            for (const auto& arc : network.arcs_from(0)) {
              expect(arc.cost >= 0 && std::isfinite(arc.cost), "a cost is finite and not negative");
            }
            use(read_graph<int>(file, edges::directed, options));
          });
}

void dimacs_graph(const text_file& file) { use(read_dimacs_graph<int>(file, edges::undirected)); }

void coordinates(const text_file& file) {
  const auto bound = read_coordinates(file, roads());
  std::vector<double> estimates(4);
  for (graph_node node = 0; node < 4; ++node) estimates[node] = bound.between(node, 3);
  expect(estimates[0] <= 6 && estimates[1] <= 4 && estimates[2] <= 1 && estimates[3] == 0,
         "straight lines never overestimate");
  expect(shortest(roads(), {0, 3}, heuristic_table(estimates)).cost == 6, "the route costs 6");
}

void tables(const text_file& file) {
  const auto found = shortest(roads(), {0, 3}, read_heuristic_table(file, roads()));
  expect(!found || found.cost == 6 || found.cost == 7, "any estimates lead along a real path");
}

void queries(const text_file& file) {
  const auto found = shortest(roads(), read_queries(file, roads()).at(0), no_estimates);
  expect(found.status == status::solved, "every node reaches every other");
}

void use(const tsp_instance& instance) {
  const tour found = greedy(instance.problem);
  expect(found.length >= 0 && std::isfinite(found.length), "a tour has a length");
  expect(!instance.label(found.cities.back()).empty(), "a city has a label");
  const text_file saved("saved", tour_file(instance, found.cities));
  try {
    expect(read_tour(saved, instance.problem.size()) == found.cities, "a saved tour is the same");
  } catch (const file_error&) {
    expect(false, "a saved tour can be read");
  }
}

void tsplib(const text_file& file) { use(read_tsplib(file)); }
void cities(const text_file& file) {
  in_each("points globe matrix labelled-matrix",
          [&](const auto& options) { use(read_cities(file, options)); });
}

void tours(const text_file& file) {
  expect(std::ranges::is_permutation(read_tour(file, 4), std::array{0U, 1U, 2U, 3U}),
         "a tour has each city once");
}

void use(const scheduling_instance& instance) {
  if (instance.problem.machines() > 1000) return;
  const schedule plan = greedy(instance.problem);
  const std::vector<double>& durations = instance.problem.workload().durations();
  expect(agree(std::reduce(plan.loads.begin(), plan.loads.end()),
               std::reduce(durations.begin(), durations.end())),
         "the loads add up to the durations");
  expect(plan.lower_bound <= plan.makespan, "the lower bound is one");
  expect(!instance.label(durations.size() - 1).empty(), "a job has a label");
}

void jobs(const text_file& file) {
  in_each("table list count counts",
          [&](const auto& options) { use(read_jobs(file, 3, options)); });
}
void counted_jobs(const text_file& file) { use(read_jobs(file)); }

void cross(const grid_view& map, cell from, cell to) {
  const auto found = solve(grid(map, from, to), astar{});
  expect(map.is_water(from) || static_cast<bool>(found) == map.connected(from, to),
         "connected cells have a path");
}

void maps(const text_file& file) {
  in_each("table maze", [&](const read_options& options) {
    const auto [map, start, goals] = read_grid(file, movement::eight, {}, options);
    const cell first = start.value_or(cell()),
               last = goals.empty() ? cell(map.width() - 1, map.height() - 1) : goals[0];
    expect(map.contains(first) && map.contains(last), "marks are on the map");
    if ((map.is_open(first) || map.is_water(first)) && map.is_open(last)) cross(map, first, last);
  });
}

void scenarios(const text_file& file) {
  static const grid_map map{"..@.", ".@@@", "...."};
  const grid_scenario query = read_grid_scenarios(file, map).at(0);
  cross(map, query.start, query.goal);
}

void use(const puzzle_layout& layout) {
  const auto found = solve(sliding_puzzle<25>(layout), astar{}, {.max_expansions = 20});
  expect((found.status == status::no_solution) != layout.solvable(), "parity decides solvability");
}

/// A board as typed on the command line, where the documented refusal is `std::invalid_argument`.
puzzle_layout typed_board(const text_file& file) {
  try {
    return cli::layout_of(file.text(), "blank-first", 0);
  } catch (const std::invalid_argument& error) {
    file.reject(0, error.what());
  }
}

void boards(const text_file& file) { use(typed_board(file)); }
void puzzles(const text_file& file) {
  in_each("ids lengths rows sized", [&](const auto& options) {
    use(cli::read_puzzles(file, "spiral", 0, options).at(0).layout);
  });
}

/// This reader takes a path, so the bytes go through a file.
void pattern_tables(const text_file& file) {
  static const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                            ("lodestar-" + std::to_string(std::random_device{}()));
  std::ofstream(path, std::ios::binary) << file.text();
  try {
    const pattern_table table = open_table(path, {"ring", "0", "100 places"}, {100, 4});
    std::filesystem::remove(path);
    for (int place = 0; place < 100; ++place) {
      expect(table[static_cast<std::size_t>(place)] == std::min({place, 100 - place, 15}),
             "a table that opens is undamaged");
    }
  } catch (const table_file_error& error) {
    std::filesystem::remove(path);
    file.reject(0, error.what());
  }
}

constexpr auto all_readers = std::to_array<reader>({
    {"board", boards},
    {"cities", cities},
    {"counted_jobs", counted_jobs},
    {"dimacs_co", coordinates},
    {"dimacs_gr", dimacs_graph},
    {"estimates", tables},
    {"graph", graph_rows},
    {"jobs", jobs},
    {"map", maps},
    {"number", number},
    {"pattern_table", pattern_tables},
    {"puzzles", puzzles},
    {"queries", queries},
    {"scenarios", scenarios},
    {"tour", tours},
    {"tsplib", tsplib},
});

/// Valid UTF-8 with no control character, so that a terminal or a JSON writer can take it.
bool is_plain_text(std::string_view message) {
  std::string decoded;
  for (std::string_view rest = message; !rest.empty();) {
    const char32_t c = parsing::take_character(rest);
    if (!detail::is_control(c)) parsing::append_character(decoded, c);
  }
  return decoded == message;
}

const reader* fuzzed = nullptr;

}  // namespace

std::span<const reader> readers() { return all_readers; }

bool accepts(const reader& chosen, std::string_view bytes) {
  try {
    chosen.read_and_use(text_file("input", std::string(bytes)));
    return true;
  } catch (const file_error& refusal) {
    const std::string_view message = refusal.what();
    expect(is_plain_text(message) && message.size() < 500, "a refusal is one short, plain line");
    return false;
  }
}

/// Takes the reader from `--reader=NAME`, which libFuzzer leaves alone.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const char* argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
    for (const reader& candidate : readers()) {
      if (argument == "--reader=" + std::string(candidate.name)) fuzzed = &candidate;
    }
  }
  expect(fuzzed != nullptr, "--reader=NAME names a reader");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  accepts(*fuzzed, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}

}  // namespace lodestar::fuzz
