#include "support/catch.hpp"

#include <lodestar/heuristics/pattern_database.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

using namespace lodestar;
namespace fs = std::filesystem;

namespace {

/// Any directed graph, given by the steps into each state.
struct web {
  using state_type = std::size_t;
  using cost_type = int;
  using relay = std::function<void(std::size_t, int)>;

  std::size_t size;
  std::function<void(std::size_t, const relay&)> steps_into;
  int bits = 8;
  std::vector<std::size_t> targets = {0};
  table_label name = {"ring", "0", "100 places"};

  std::size_t start() const { return 0; }
  const std::vector<std::size_t>& goals() const { return targets; }
  bool is_goal(std::size_t s) const { return std::ranges::count(targets, s) != 0; }
  void successors(std::size_t /*s*/, successor_sink auto /*yield*/) const {}  // never asked
  void predecessors(std::size_t s, successor_sink auto yield) const { steps_into(s, yield); }
  std::size_t rank(std::size_t s) const { return s; }
  std::size_t rank_count() const { return size; }
  std::size_t unrank(std::uint64_t rank) const { return rank; }
  std::size_t project(int n) const { return static_cast<std::size_t>(n); }
  int entry_bits() const { return bits; }
  table_label label() const { return name; }
};

web ring(std::size_t stride = 1) {
  const auto steps = [stride](std::size_t s, const web::relay& yield) {
    yield((s + stride) % 100, 1);
    yield((s + 100 - stride) % 100, 1);
  };
  return {.size = 100, .steps_into = steps, .bits = 4};
}

/// Two steps into each state, from far apart, costing 0 to `dearest`.
web scattered(std::size_t size, unsigned dearest, int bits) {
  const auto steps = [=](std::size_t s, const web::relay& yield) {
    for (const std::size_t salt : {1U, 2U}) {
      const std::uint64_t noise = (2 * s + salt) * 0x9E3779B97F4A7C15U;
      yield(((noise ^ noise >> 31) >> 8) % size, static_cast<int>((noise >> 40) % (dearest + 1)));
    }
  };
  return {.size = size, .steps_into = steps, .bits = bits, .targets = {0, size / 2, 0}};
}

/// Corrects labels until none changes.
std::vector<int> costs_by_relaxing(const web& space) {
  std::vector<int> costs(space.size, (1 << space.bits) - 1);
  std::vector<std::size_t> changed = space.targets;
  for (const std::size_t goal : changed) costs[goal] = 0;
  for (std::size_t next = 0; next < changed.size(); ++next) {
    const int here = costs[changed[next]];
    space.steps_into(changed[next], [&](std::size_t from, int step) {
      if (here + step >= costs[from]) return;
      costs[from] = here + step;
      changed.push_back(from);
    });
  }
  return costs;
}

bool holds(const pattern_table& table, const web& space) {
  std::vector<int> costs(table.size());
  for (std::size_t rank = 0; rank < costs.size(); ++rank) costs[rank] = table[rank];
  return costs == costs_by_relaxing(space);
}

struct scratch_folder {
  // No one code page of Windows can spell this name.
  fs::path path = fs::temp_directory_path() / u8"lodestar-\u1ec5\u044f";
  scratch_folder() { fs::create_directory(path += std::to_string(std::random_device()())); }
  ~scratch_folder() { fs::remove_all(path); }
  std::vector<fs::path> files() const { return {fs::directory_iterator(path), {}}; }
};

std::string contents(const fs::path& file) {
  std::string text(fs::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
  return text;
}

void overwrite(const fs::path& file, const std::string& text) {
  fs::remove(file);
  std::ofstream(file, std::ios::binary) << text;
}

fs::path fixture() { return fs::path(__FILE__).parent_path() / "fixtures" / "version-1.table"; }

}  // namespace

TEST_CASE("a table holds each state's cost to a goal, up to its ceiling") {
  for (const int bits : {2, 4, 8, 16}) {
    for (const unsigned dearest : {0U, 1U, 5U, 300U}) {
      for (const std::size_t size : {1U, 63U, 4097U}) {
        CAPTURE(bits, dearest, size);
        const web space = scattered(size, dearest, bits);
        REQUIRE(holds(build_table(space), space));
      }
    }
  }
}

TEST_CASE("threads build the same table, and report only on the caller's") {
  const web space = scattered(400'000, 2, 8);
  table_progress last;
  bool is_orderly = true;
  const auto watch = [&, caller = std::this_thread::get_id()](const table_progress& now) {
    is_orderly &= std::this_thread::get_id() == caller && now.expanded >= last.expanded;
    last = now;
  };
  const pattern_table table = build_table(space, {.threads = 3, .on_progress = watch});
  CHECK(holds(table, space));
  CHECK(is_orderly);
  std::uint64_t reached = 0;
  for (std::size_t rank = 0; rank < table.size(); ++rank) reached += table[rank] < table.ceiling();
  CHECK(last.expanded == reached);
}

TEST_CASE("a build stops when it is cancelled or the abstraction throws") {
  const scratch_folder folder;
  web space = scattered(400'000, 0, 8);
  bool has_begun = false;
  CHECK_THROWS_AS(
      load_or_build_table(space, {.folder = folder.path,
                                  .on_progress = [&](auto now) { has_begun = now.expanded > 0; },
                                  .cancel = [&] { return has_begun; }}),
      build_cancelled);
  CHECK(folder.files().empty());

  space.steps_into = [steps = space.steps_into, caller = std::this_thread::get_id()](
                         std::size_t s, const web::relay& yield) {
    if (std::this_thread::get_id() != caller) throw std::domain_error("from another thread");
    steps(s, yield);
  };
  CHECK_THROWS_AS(build_table(space, {.threads = 3}), std::domain_error);
}

TEST_CASE("a faulty abstraction is refused") {
  const auto stepping = [](std::size_t to, int cost) {
    return web{3, [=](std::size_t, const web::relay& yield) { yield(to, cost); }};
  };
  CHECK_THROWS_WITH(build_table(stepping(1, -1)), "the abstraction has a step of negative cost");
  CHECK_THROWS_AS(build_table(stepping(3, 1)), std::invalid_argument);
  CHECK_THROWS_AS(build_table(scattered(0, 1, 8)), std::invalid_argument);
  CHECK_THROWS_AS(build_table(scattered(9, 1, 3)), std::invalid_argument);
  CHECK_THROWS_AS(pattern_database(ring())(100), std::invalid_argument);
#if defined(__linux__)
  CHECK_THROWS_AS(build_table(scattered(std::size_t{1} << 50, 1, 8)), std::length_error);
#endif
}

TEST_CASE("heuristics combine by sum and by maximum") {
  const pattern_database distance(ring());
  const auto half = [](int n) { return n / 2.0; };
  CHECK(sum_of(distance, half)(97) == 3 + 48.5);
  CHECK(max_of(half, distance)(5) == 5);
  CHECK(sum_of(std::vector{distance, distance}, max_of(distance, [](int) { return 9; }))(2) == 13);
  const auto negative = [](int) { return -7; };
  const auto count = [](int) { return std::size_t{3}; };
  CHECK(sum_of(distance, negative)(5) == 5);
  CHECK(sum_of(count, negative)(5) == 3);
  CHECK(max_of(count, negative)(5) == 3);
  CHECK(sum_of(distance, [](int) { return unbounded<int>; })(5) == unbounded<int>);
  const auto broken = [](int) { return std::nan(""); };
  CHECK(std::isnan(max_of(half, broken, half)(1)));
  CHECK(std::isnan(sum_of(half, broken, half)(1)));
}

TEST_CASE("version 1 of the file format stays as it is") {
  const web space = ring();
  CHECK(holds(open_table(fixture(), space.label(), shape_of(space)), space));
  const scratch_folder folder;
  save_table(folder.path / "saved", build_table(space), space.label());
  CHECK(contents(folder.path / "saved") == contents(fixture()));
  CHECK(folder.files().size() == 1);
}

TEST_CASE("a file that is cut, longer, changed or of another table is never opened") {
  const scratch_folder folder;
  const fs::path file = folder.path / "table";
  const web space = ring();
  const auto open = [&] { return open_table(file, space.label(), shape_of(space)); };
  const std::string good = contents(fixture());
  CHECK_THROWS_AS(open(), table_file_error);
  for (std::size_t at = 0; at < good.size(); ++at) {
    CAPTURE(at);
    overwrite(file, good.substr(0, at));
    REQUIRE_THROWS_AS(open(), table_file_error);
    std::string changed = good;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    overwrite(file, changed);
    REQUIRE_THROWS_AS(open(), table_file_error);
  }
  overwrite(file, good + '\n');
  CHECK_THROWS_AS(open(), table_file_error);
  CHECK_THROWS_WITH(open_table(fixture(), {"ring", "1", "100 places"}, shape_of(space)),
                    fixture().string() + ": the header does not say \"goal: 1\"");
  CHECK_THROWS_AS(open_table(fixture(), {"rin", "0", "100 places"}, shape_of(space)),
                  table_file_error);
  CHECK_THROWS_AS(open_table(fixture(), {"ring", "0", "100"}, shape_of(space)), table_file_error);
  CHECK_THROWS_AS(open_table(fixture(), space.label(), {50, 8}), table_file_error);
  CHECK_THROWS_AS(open_table(folder.path, space.label(), shape_of(space)), table_file_error);
  CHECK_THROWS_AS(save_table(file, build_table(space), {"two\nlines", "", ""}),
                  std::invalid_argument);
}

TEST_CASE("a folder keeps tables, and a bad one is rebuilt") {
  const scratch_folder folder;
  int warnings = 0;
  bool has_built = false;
  table_options options{.folder = folder.path,
                        .on_progress = [&](const table_progress&) { has_built = true; },
                        .on_warning = [&](const std::string&) { ++warnings; }};
  const auto builds = [&](const web& space) {
    has_built = false;
    CHECK(holds(load_or_build_table(space, options), space));
    return has_built;
  };
  CHECK(builds(ring()));
  CHECK(!builds(ring()));
  const pattern_table mapped = load_or_build_table(ring(), options);

  overwrite(folder.files().at(0), "spoilt");
  CHECK(builds(ring()));
  CHECK(!builds(ring()));
  CHECK(builds(ring(3)));  // other moves under the same label
  CHECK(warnings == 2);
  CHECK(holds(mapped, ring()));

  web renamed = ring();
  renamed.name.problem = "../a/b";
  CHECK(builds(renamed));
  CHECK(folder.files().size() == 2);

  options.folder = folder.files().at(0) / "below a file";
  CHECK(builds(ring()));
  CHECK(warnings == 3);
}

TEST_CASE("a stored table is checked against every step, unless its label is complete") {
  const auto road = [](bool has_shortcut) {
    const auto steps = [=](std::size_t s, const web::relay& yield) {
      if (s + 1 < 10'000) yield(s + 1, 1);
      if (has_shortcut && s == 1) yield(5010, 1);
    };
    return web{.size = 10'000, .steps_into = steps, .bits = 16};
  };
  const scratch_folder folder;
  const table_options options{.folder = folder.path / "made"};
  for (const bool has_shortcut : {false, true, false}) {
    CHECK(load_or_build_table(road(has_shortcut), options)[5010] == (has_shortcut ? 2 : 5010));
  }
  const fs::path file = fs::directory_iterator(options.folder)->path();
  CHECK_THROWS_AS(open_table(file, road(true)), bad_table_file);
  CHECK_THROWS_AS(open_table(file, road(false), [] { return true; }), build_cancelled);
  web trusted = road(true);
  trusted.name.is_complete = true;
  CHECK(open_table(file, trusted)[5010] == 5010);

  constexpr bool has_modes = sizeof(fs::path::value_type) == 1;  // not on Windows
  CHECK((!has_modes || fs::status(options.folder).permissions() == fs::perms::owner_all));
}
