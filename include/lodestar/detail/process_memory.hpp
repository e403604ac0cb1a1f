#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#if defined(__linux__)
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#elif defined(_WIN32)
// Declared here as Windows declares them, so that no user gets the macros of <windows.h>.
struct _MEMORYSTATUSEX;
struct _PROCESS_MEMORY_COUNTERS;
extern "C" {
__declspec(dllimport) void* __stdcall GetCurrentProcess();
__declspec(dllimport) int __stdcall GlobalMemoryStatusEx(_MEMORYSTATUSEX*);
int __stdcall K32GetProcessMemoryInfo(void*, _PROCESS_MEMORY_COUNTERS*, unsigned long);
}
#endif

namespace lodestar::detail {

/// Bytes of the whole process, in memory and in address space.
struct footprint {
  std::uint64_t resident = 0;
  std::uint64_t mapped = 0;
};

inline constexpr std::uint64_t no_ceiling = std::numeric_limits<std::uint64_t>::max();

#if defined(__linux__)

using system_text = std::array<char, 4096>;

/// The start of a small system file; empty if there is none.
inline system_text read_system_file(const char* path) {
  system_text text{};
  if (std::FILE* const file = std::fopen(path, "re")) {
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    static_cast<void>(std::fclose(file));
  }
  return text;
}

/// The tightest limit on the process's control group and those above it. `tag` precedes the
/// group's path in /proc/self/cgroup.
inline std::uint64_t cgroup_ceiling(const char* tag, const char* root, const char* file) {
  const system_text groups = read_system_file("/proc/self/cgroup");
  const char* group = std::strstr(groups.data(), tag);
  if (group == nullptr) return no_ceiling;
  group += std::strlen(tag);
  std::uint64_t ceiling = no_ceiling;
  const int length = static_cast<int>(std::strcspn(group, "\n"));
  for (int prefix = 0; prefix <= length; ++prefix) {
    if (prefix != length && group[prefix] != '/') continue;
    system_text path;
    if (std::snprintf(path.data(), path.size(), "%s%.*s/%s", root, prefix, group, file) < 0) break;
    const std::uint64_t limit = std::strtoull(read_system_file(path.data()).data(), nullptr, 10);
    if (limit != 0) ceiling = std::min(ceiling, limit);  // "max" and no file both read as 0
  }
  return ceiling;
}

inline std::uint64_t page_bytes() { return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)); }

inline footprint process_footprint() {
  const system_text pages = read_system_file("/proc/self/statm");
  char* rest = nullptr;
  const std::uint64_t mapped = std::strtoull(pages.data(), &rest, 10);
  const std::uint64_t resident = std::strtoull(rest, nullptr, 10);
  return {.resident = resident * page_bytes(), .mapped = mapped * page_bytes()};
}

/// The most that the process may use.
inline footprint process_ceiling() {
  rlimit space{.rlim_cur = RLIM_INFINITY, .rlim_max = RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &space);
  return {.resident = std::min(
              {static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes(),
               cgroup_ceiling("0::", "/sys/fs/cgroup", "memory.max"),
               cgroup_ceiling(":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes")}),
          .mapped = space.rlim_cur == RLIM_INFINITY ? no_ceiling : std::uint64_t{space.rlim_cur}};
}

#elif defined(_WIN32)

/// Windows refuses to commit more than it can back, so committed bytes stand for mapped ones.
inline footprint process_footprint() {
  struct {
    unsigned long size, faults;
    std::size_t peak_resident, resident, pools[4], committed, peak_committed;
  } own{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), reinterpret_cast<_PROCESS_MEMORY_COUNTERS*>(&own),
                          sizeof own);
  return {.resident = std::max(own.resident, own.committed), .mapped = own.committed};
}

/// The most that the process may use.
inline footprint process_ceiling() {
  struct {
    unsigned long size, load;
    std::uint64_t physical, free_physical, commit, free_commit, space, free_space, reserved;
  } all{};
  all.size = sizeof all;
  if (GlobalMemoryStatusEx(reinterpret_cast<_MEMORYSTATUSEX*>(&all)) == 0) {
    return {.resident = no_ceiling, .mapped = no_ceiling};
  }
  return {.resident = all.physical,
          .mapped = std::min(process_footprint().mapped + all.free_commit, all.space)};
}

#else

inline footprint process_footprint() { return {}; }
inline footprint process_ceiling() { return {.resident = no_ceiling, .mapped = no_ceiling}; }

#endif

}  // namespace lodestar::detail
