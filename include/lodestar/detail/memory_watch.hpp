#pragma once

#include <lodestar/detail/process_memory.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace lodestar::detail {

/// Keeps a search that has no memory limit of its own from exhausting the machine. It looks at the
/// whole process, so it also sees what states own on the heap.
class memory_watch {
 public:
  /// Whether a search that holds `held` bytes may take `more`.
  bool allows(std::size_t held, std::size_t more) {
    const footprint now = process_footprint();
    if (first_resident_ == 0) first_resident_ = now.resident;
    // A small search is not to blame for a full process.
    if (held + more < large && now.resident < first_resident_ + large) return true;
    if (ceiling_.resident == 0) ceiling_ = process_ceiling();
    return now.resident + more <= ceiling_.resident / 4 * 3 &&
           now.mapped + more <= ceiling_.mapped / 4 * 3;
  }

  /// How many states could be copied before the process is nearly full, if the `stored` ones
  /// account for all that it has grown.
  std::size_t affordable_copies(std::size_t stored) const {
    if (ceiling_.resident == 0) return std::numeric_limits<std::size_t>::max();
    const footprint now = process_footprint();
    const auto room = [](std::uint64_t used, std::uint64_t most) {
      return std::max(used, most / 8 * 7) - used;
    };
    const std::uint64_t spare =
        std::min(room(now.resident, ceiling_.resident), room(now.mapped, ceiling_.mapped));
    const std::uint64_t grown = std::max(now.resident, first_resident_) - first_resident_ + large;
    return static_cast<std::size_t>(spare / (grown / (stored + 1) + 1));
  }

  static constexpr std::size_t large = std::size_t{8} << 20;

 private:
  footprint ceiling_;
  std::uint64_t first_resident_ = 0;
};

}  // namespace lodestar::detail
