// How much memory there is, and what happens when it is short for a moment.

#include "support/catch.hpp"

#include <lodestar/detail/memory_watch.hpp>
#include <lodestar/problems/hanoi/patterns.hpp>

#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

using namespace lodestar;
namespace fs = std::filesystem;

namespace {

struct scratch_folder {
  fs::path path = fs::temp_directory_path() / ("lodestar-scarcity-" + std::to_string(getpid()));

  scratch_folder() { fs::create_directories(path); }
  ~scratch_folder() { fs::remove_all(path); }
};

/// Leaves the process this much more address space, for as long as it lives.
struct address_limit {
  rlimit usual{};

  explicit address_limit(rlim_t spare) {
    getrlimit(RLIMIT_AS, &usual);
    const rlimit lower{detail::process_footprint().mapped + spare, usual.rlim_max};
    setrlimit(RLIMIT_AS, &lower);
  }
  ~address_limit() { setrlimit(RLIMIT_AS, &usual); }
};

}  // namespace

TEST_CASE("a control group leaves what its members have not used, caches aside") {
  const scratch_folder root;
  fs::create_directories(root.path / "outer/inner");
  const auto describe = [&](const char* group, const char* most, int used) {
    std::ofstream(root.path / group / "memory.max") << most << '\n';
    std::ofstream(root.path / group / "memory.current") << used << '\n';
    std::ofstream(root.path / group / "memory.stat")
        << "anon 1\ninactive_file 30\nactive_file 20\n";
  };
  detail::cgroup_names names = detail::cgroup_v2;
  names.root = root.path.c_str();
  const detail::system_text groups{"0::/outer/inner\n"};
  describe("outer", "1000", 900);
  describe("outer/inner", "max", 100);
  CHECK(detail::cgroup_room(names, groups) == 150);
  describe("outer/inner", "120", 100);
  CHECK(detail::cgroup_room(names, groups) == 70);
}

TEST_CASE("a limit above three quarters raises the watch, but not to the brim") {
  constexpr std::size_t whole = std::size_t{1} << 30;
  const address_limit limit(whole);
  CHECK(detail::memory_watch().allows(0, whole / 2));
  CHECK(!detail::memory_watch().allows(0, whole / 5 * 4));
  CHECK(detail::memory_watch().allows(0, whole / 5 * 4, whole));
  CHECK(!detail::memory_watch().allows(0, whole, 2 * whole));
}

TEST_CASE("a good table outlasts a moment with no room to map it") {
  const scratch_folder folder;
  const hanoi towers(10, 4);
  const auto load = [&] {
    return hanoi_patterns(towers, 10, {.folder = folder.path, .threads = 1});
  };
  load();
  {
    const address_limit limit(200'000);
    CHECK_THROWS(load());
  }
  CHECK(!fs::is_empty(folder.path));
}
