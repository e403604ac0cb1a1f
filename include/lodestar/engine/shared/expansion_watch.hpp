#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// Lets a limit end an expansion that has very many successors. The engine then undoes it, and the
/// next run does it again. From then on an expansion is given twice as long as the last took, so
/// that short runs get through in the end. It looks once in `Stride` successors, or if that is 0
/// never.
template <std::size_t Stride>
class expansion_watch {
 public:
  /// Whether to take another successor, after `taken` of them. `bytes(more)` is what the search
  /// would hold with more. Once it has refused, it refuses for the rest of the expansion.
  LODESTAR_HOT bool allows(std::uint64_t taken, budget& effort,
                           std::invocable<std::size_t> auto bytes) {
    if (Stride == 0 || taken < Stride) [[likely]] {
      return true;
    }
    return taken % (std::max)(Stride, std::size_t{1}) != 0 || ask(effort, bytes);
  }

  bool has_refused() const { return has_refused_; }

  /// Ends an expansion. Returns false, and takes it off the count, if it was cut short.
  LODESTAR_HOT bool finish(std::uint64_t taken, budget& effort) {
    return Stride == 0 || taken < Stride || finish_long(effort);
  }

 private:
  using clock = std::chrono::steady_clock;
  static constexpr clock::duration least_patience = std::chrono::milliseconds(2);

  LODESTAR_COLD bool ask(budget& effort, std::invocable<std::size_t> auto bytes) {
    if (has_refused_) return false;
    const clock::time_point now = clock::now();
    if (!std::exchange(is_long_, true)) began_ = now;
    if (now - began_ < std::chrono::microseconds(100)) return true;
    const bool fits = effort.allows(bytes(0), bytes(Stride));
    if (fits && (now - began_ < patience_ || effort.may_finish_expansion())) return true;
    has_refused_ = true;
    return false;
  }

  LODESTAR_COLD bool finish_long(budget& effort) {
    const bool ran_out_of_time = has_refused_ && effort.reason() != status::memory_limit;
    if (ran_out_of_time || (is_long_ && patience_ > least_patience)) {
      patience_ = (std::max)(least_patience, 2 * (clock::now() - began_));
    }
    is_long_ = false;
    if (!std::exchange(has_refused_, false)) return true;
    --effort.stats().expanded;
    return false;
  }

  clock::time_point began_;
  clock::duration patience_ = least_patience;
  bool is_long_ = false;
  bool has_refused_ = false;
};

}  // namespace lodestar::detail
