#pragma once

#include <lodestar/detail/compiler.hpp>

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

/// Bytes of the whole process: in memory, in address space, and in private writable pages.
struct footprint {
  std::uint64_t resident = 0;
  std::uint64_t mapped = 0;
  std::uint64_t data = 0;
};

inline constexpr std::uint64_t no_ceiling = (std::numeric_limits<std::uint64_t>::max)();

#if defined(__linux__)

using system_text = std::array<char, 4096>;

/// The start of a small system file; empty if there is none.
LODESTAR_COLD inline system_text read_system_file(const char* path) {
  system_text text{};
  if (std::FILE* const file = std::fopen(path, "re")) {
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    static_cast<void>(std::fclose(file));
  }
  return text;
}

/// The number after `label` in `text`, or 0.
LODESTAR_COLD inline std::uint64_t number_after(const system_text& text, const char* label) {
  const char* const at = std::strstr(text.data(), label);
  return at == nullptr ? 0 : std::strtoull(at + std::strlen(label), nullptr, 10);
}

/// What one version of control groups calls things.
struct cgroup_names {
  const char* tag;  // precedes the group's path in /proc/self/cgroup
  const char* root;
  const char* limit;
  const char* usage;
  std::array<const char*, 2> caches;  // counted as used, and given up when memory is wanted
};

inline constexpr cgroup_names cgroup_v1{":memory:",
                                        "/sys/fs/cgroup/memory",
                                        "memory.limit_in_bytes",
                                        "memory.usage_in_bytes",
                                        {"total_active_file ", "total_inactive_file "}};
inline constexpr cgroup_names cgroup_v2{"0::",
                                        "/sys/fs/cgroup",
                                        "memory.max",
                                        "memory.current",
                                        {"\nactive_file ", "\ninactive_file "}};

/// The least that is left in the process's control group and those above it.
inline std::uint64_t cgroup_room(const cgroup_names& names, const system_text& groups) {
  const char* group = std::strstr(groups.data(), names.tag);
  if (group == nullptr) return no_ceiling;
  group += std::strlen(names.tag);
  std::uint64_t room = no_ceiling;
  const int length = static_cast<int>(std::strcspn(group, "\n"));
  for (int prefix = 0; prefix <= length; ++prefix) {
    if (prefix != length && group[prefix] != '/') continue;
    const auto read = [&](const char* file) {
      system_text path{};
      static_cast<void>(
          std::snprintf(path.data(), path.size(), "%s%.*s/%s", names.root, prefix, group, file));
      return read_system_file(path.data());
    };
    const std::uint64_t limit = number_after(read(names.limit), "");
    if (limit == 0 || limit > no_ceiling / 4) continue;  // no file, "max", or version 1's "none"
    const system_text parts = read("memory.stat");
    const std::uint64_t most =
        limit + number_after(parts, names.caches[0]) + number_after(parts, names.caches[1]);
    room = (std::min)(room, most - (std::min)(most, number_after(read(names.usage), "")));
  }
  return room;
}

inline std::uint64_t page_bytes() { return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)); }

/// Mapped files are not counted as resident, since the system can take their pages back.
inline footprint process_footprint() {
  system_text text = read_system_file("/proc/self/statm");
  std::array<std::uint64_t, 6> bytes{};
  char* rest = text.data();
  for (std::uint64_t& each : bytes) each = std::strtoull(rest, &rest, 10) * page_bytes();
  const auto [mapped, resident, of_files, code, unused, data] = bytes;
  return {.resident = resident - of_files, .mapped = mapped, .data = data};
}

/// The most that the process could use now, with what other processes have left.
inline footprint process_ceiling() {
  const auto limit_on = [](auto resource) {
    rlimit limit{.rlim_cur = RLIM_INFINITY, .rlim_max = RLIM_INFINITY};
    getrlimit(resource, &limit);
    return limit.rlim_cur == RLIM_INFINITY ? no_ceiling : std::uint64_t{limit.rlim_cur};
  };
  const system_text groups = read_system_file("/proc/self/cgroup");
  const system_text machine = read_system_file("/proc/meminfo");
  const std::uint64_t available =
      std::strstr(machine.data(), "MemAvailable:") == nullptr
          ? static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes()
          : number_after(machine, "MemAvailable:") * 1024;
  return {.resident =
              process_footprint().resident + (std::min)({available, cgroup_room(cgroup_v1, groups),
                                                         cgroup_room(cgroup_v2, groups)}),
          .mapped = limit_on(RLIMIT_AS),
          .data = limit_on(RLIMIT_DATA)};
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
  return {.resident = (std::max)(own.resident, own.committed), .mapped = own.committed};
}

/// The most that the process could use now, with what other processes have left.
inline footprint process_ceiling() {
  struct {
    unsigned long size, load;
    std::uint64_t physical, free_physical, commit, free_commit, space, free_space, reserved;
  } all{};
  all.size = sizeof all;
  if (GlobalMemoryStatusEx(reinterpret_cast<_MEMORYSTATUSEX*>(&all)) == 0) {
    return {no_ceiling, no_ceiling, no_ceiling};
  }
  const footprint own = process_footprint();
  return {.resident = (std::min)(own.resident + all.free_physical, all.physical),
          .mapped = (std::min)(own.mapped + all.free_commit, all.space),
          .data = no_ceiling};
}

#else

inline footprint process_footprint() { return {}; }
inline footprint process_ceiling() { return {no_ceiling, no_ceiling, no_ceiling}; }

#endif

}  // namespace lodestar::detail
