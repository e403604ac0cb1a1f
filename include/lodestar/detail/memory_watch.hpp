#pragma once

#include <lodestar/detail/process_memory.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace lodestar::detail {

/// Keeps a search from exhausting the machine. It looks at the whole process, so it also sees what
/// states own on the heap.
class memory_watch {
 public:
  /// Whether a search that holds `held` bytes may take `more`. The process may fill three quarters
  /// of what it could have or, if the user has `asked` for more, all but a sixteenth or 64 MiB.
  bool allows(std::size_t held, std::size_t more, std::size_t asked = 0) {
    const footprint now = process_footprint();
    if (first_.resident == 0) first_ = now;
    // A small search is not to blame for a full process.
    if (held + more < large && now.resident < first_.resident + large) return true;
    if (ceiling_.resident == 0 || now.resident + more >= next_look_) {  // others grow too
      ceiling_ = process_ceiling();
      next_look_ = now.resident + large;
    }
    const bool fits = std::all_of(measures.begin(), measures.end(), [&](measure each) {
      const std::uint64_t most = ceiling_.*each;
      const std::uint64_t margin =
          (std::min)(most / 4, (std::max)(most / 16, std::uint64_t{8} * large));
      const std::uint64_t wanted =
          asked == 0 ? 0 : (std::max)(first_.*each + asked, std::uint64_t{asked});
      return now.*each + more <= std::clamp(wanted, most / 4 * 3, most - margin);
    });
    if (!fits) next_look_ = 0;
    return fits;
  }

  /// How many states could be copied before the process is nearly full, if the `stored` ones
  /// account for all that it has grown.
  std::size_t affordable_copies(std::size_t stored) const {
    if (ceiling_.resident == 0) return (std::numeric_limits<std::size_t>::max)();
    const footprint now = process_footprint();
    std::uint64_t spare = no_ceiling;
    for (const measure each : measures) {
      spare = (std::min)(spare, (std::max)(now.*each, ceiling_.*each / 8 * 7) - now.*each);
    }
    const std::uint64_t grown = (std::max)(now.resident, first_.resident) - first_.resident + large;
    return static_cast<std::size_t>(spare / (grown / (stored + 1) + 1));
  }

  static constexpr std::size_t large = std::size_t{8} << 20;

 private:
  using measure = std::uint64_t footprint::*;
  static constexpr std::array measures{&footprint::resident, &footprint::mapped, &footprint::data};

  footprint ceiling_;
  std::uint64_t next_look_ = 0;
  footprint first_;
};

}  // namespace lodestar::detail
