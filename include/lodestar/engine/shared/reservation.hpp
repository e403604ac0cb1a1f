#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace lodestar {

/// Takes a count, and bounds the memory that a search would hold with that many more states.
template <class Bytes>
concept byte_count = std::is_invocable_r_v<std::size_t, const Bytes&, std::size_t>;

/// How many states the budget has let a search grow to. It asks well ahead, and so seldom.
template <search_state State>
class reservation {
 public:
  reservation() = default;
  explicit reservation(std::uint64_t unasked) : room_(unasked) {}

  /// Begins a run, which may allow less than the last.
  void resume(const budget& effort) {
    if (effort.caps_memory()) room_ = 0;
  }

  /// Whether a search of `size` states may take `more`. If not, the budget says why.
  LODESTAR_HOT bool allows(budget& effort, std::uint64_t size, std::size_t more,
                           byte_count auto bytes) {
    return size + more <= room_ || ask(effort, size, more, bytes);
  }

 private:
  LODESTAR_COLD bool ask(budget& effort, std::uint64_t size, std::size_t more,
                         byte_count auto bytes) {
    const bool is_capped = effort.caps_memory() || effort.is_sharing_memory();
    auto ahead =
        static_cast<std::size_t>(std::clamp<std::uint64_t>(size, is_capped ? 0 : 16, 4096));
    // What states own is known only once they are there.
    if (is_capped && detail::owns_memory<State>) ahead = 0;
    for (const std::size_t held = bytes(0); !effort.allows(held, bytes(more + ahead)); ahead /= 8) {
      if (ahead == 0) return false;
    }
    room_ = size + more + ahead;
    return true;
  }

  std::uint64_t room_ = 0;
};

}  // namespace lodestar
