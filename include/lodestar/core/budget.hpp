#pragma once

#include <lodestar/core/limits.hpp>
#include <lodestar/core/result.hpp>
#include <lodestar/core/status.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/memory_watch.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace lodestar {

using progress_report = std::function<void(const statistics&)>;

/// Counts a search's effort and holds it to its limits. An engine asks before each expansion and
/// before it grows; nearly always the answer takes one comparison.
class budget {
 public:
  /// Begins a run, throughout which `kept` bytes are held besides the engine's. The limits and
  /// `report` must last as long as it does.
  void begin_run(const limits& run_limits, const progress_report* report = nullptr,
                 std::size_t kept = 0) {
    limits_ = &run_limits;
    report_ = report != nullptr && *report ? report : nullptr;
    kept_ = kept;
    share_memory(0);
    last_expansion_ = detail::saturating_add(stats_.expanded, run_limits.max_expansions);
    urgent_ = run_limits.cancel || has_timeout();
    stride_ = urgent_ ? 1 : longest_urgent_stride;
    next_check_ = (std::min)(last_expansion_, stats_.expanded + (urgent_ ? 0 : stride_));
    earlier_runs_ = last_check_ = stats_.elapsed;
    began_ = clock::now();
  }

  /// Counts one expansion, or refuses it for `reason()`.
  LODESTAR_HOT bool spend() {
    if (stats_.expanded >= next_check_ && !check()) [[unlikely]] {
      return false;
    }
    ++stats_.expanded;
    return true;
  }

  /// How many expansions may be made before asking again, or 0 for `reason()`. It counts none.
  std::uint64_t allowance() {
    return stats_.expanded < next_check_ || check() ? next_check_ - stats_.expanded : 0;
  }

  /// The count of expansions at which this run must stop.
  std::uint64_t last_expansion() const { return last_expansion_; }

  /// Calls `search()`, which meets `expansion_limit` once `last` expansions have been counted.
  template <std::invocable Search>
  status until(std::uint64_t last, Search search) {
    const std::uint64_t of_run = std::exchange(last_expansion_, (std::min)(last, last_expansion_));
    next_check_ = (std::min)(next_check_, last_expansion_);
    const status why = search();
    last_expansion_ = of_run;
    return why;
  }

  /// Whether structures that hold `held` bytes may grow to `wanted`, which is `unbounded` if they
  /// cannot.
  LODESTAR_COLD bool allows(std::size_t held, std::size_t wanted) {
    record_bytes(held);
    if (wanted >= share_) return refuse(status::memory_limit);
    held += held_elsewhere_;
    wanted += held_elsewhere_;
    if (wanted > limits_->max_memory) return refuse(status::memory_limit);
    if (wanted <= held || wanted < unwatched_) return true;
    if (!process_allows(held, wanted - held)) return false;
    unwatched_ = wanted + (std::size_t{1} << 20);  // looking takes a system call
    return true;
  }

  void record_bytes(std::size_t held) {
    stats_.peak_bytes = (std::max)(stats_.peak_bytes, held + held_elsewhere_);
  }

  /// For an algorithm of several parts: what the others hold, and the most that the next may.
  void share_memory(std::size_t held_elsewhere, std::size_t share = unbounded<std::size_t>) {
    held_elsewhere_ = kept_ + held_elsewhere;
    share_ = share;
  }

  /// Whether the run may go on. For long work between two expansions.
  bool poll() { return check(); }

  /// The same within an expansion, which has been counted already.
  bool may_finish_expansion() { return has_time() && review(); }

  /// Whether neither the timeout nor `cancel` has ended the run.
  LODESTAR_COLD bool has_time() {
    read_clock();
    if (limits_->cancel && limits_->cancel()) return refuse(status::cancelled);
    return stats_.elapsed - earlier_runs_ < limits_->timeout || refuse(status::time_limit);
  }
  /// How long a `partial` path may be. Copying a very long one could itself exhaust the memory.
  std::size_t longest_partial(std::size_t stored_states) const {
    return watch_.affordable_copies(stored_states);
  }

  /// Records why the run must stop, and returns false.
  bool refuse(status reason) {
    reason_ = reason;
    return false;
  }

  bool caps_memory() const { return limits_->max_memory != unbounded<std::size_t>; }
  bool is_sharing_memory() const { return share_ != unbounded<std::size_t>; }
  bool has_timeout() const { return limits_->timeout.count() != unbounded<double>; }

  status reason() const { return reason_; }
  const limits& run_limits() const { return *limits_; }
  statistics& stats() { return stats_; }

  /// The statistics, with the time brought up to now.
  const statistics& snapshot() {
    read_clock();
    return stats_;
  }

 private:
  using clock = std::chrono::steady_clock;
  using seconds = std::chrono::duration<double>;

  // The clock is read once a stride of expansions. The stride doubles while that comes round
  // faster than `period`, and is capped in case expansions suddenly turn slow.
  static constexpr seconds period{100e-6};
  static constexpr std::uint64_t longest_urgent_stride = 64;
  static constexpr std::uint64_t longest_stride = 1024;
  static constexpr seconds review_period{5e-3};
  static constexpr std::uint64_t review_expansions = 65'536;

  void read_clock() { stats_.elapsed = earlier_runs_ + (clock::now() - began_); }

  bool process_allows(std::size_t held, std::size_t more) {
    const std::size_t asked =
        limits_->max_memory == unbounded<std::size_t> ? 0 : limits_->max_memory;
    return watch_.allows(held, more, asked) || refuse(status::memory_limit);
  }

  LODESTAR_COLD bool check() {
    if (stats_.expanded >= last_expansion_) return refuse(status::expansion_limit);
    if (!has_time() || !review()) return false;

    const seconds took = stats_.elapsed - std::exchange(last_check_, stats_.elapsed);
    if (took < period) {
      stride_ = (std::min)(2 * stride_, urgent_ ? longest_urgent_stride : longest_stride);
    } else if (took > 4 * period) {
      stride_ = 1;
    }
    next_check_ = (std::min)(last_expansion_, stats_.expanded + stride_);
    return true;
  }

  /// The slower duties: progress, and the memory of the whole process.
  bool review() {
    const bool due = stats_.elapsed >= next_review_;
    if (report_ != nullptr && (due || stats_.expanded >= next_report_)) {
      next_report_ = stats_.expanded + review_expansions;
      (*report_)(stats_);
    }
    if (!due) return true;
    if (!process_allows(stats_.peak_bytes, 0)) return false;
    next_review_ = stats_.elapsed + review_period;
    return true;
  }

  statistics stats_;
  std::uint64_t next_check_ = 0;
  std::uint64_t last_expansion_ = 0;
  std::uint64_t stride_ = 1;
  std::size_t kept_ = 0;
  std::size_t held_elsewhere_ = 0;
  std::size_t share_ = unbounded<std::size_t>;
  std::size_t unwatched_ = detail::memory_watch::large;
  std::uint64_t next_report_ = review_expansions;
  seconds next_review_ = review_period;
  seconds earlier_runs_{};
  seconds last_check_{};
  clock::time_point began_;
  const limits* limits_ = nullptr;
  const progress_report* report_ = nullptr;
  detail::memory_watch watch_;
  status reason_ = status::expansion_limit;
  bool urgent_ = false;
};

}  // namespace lodestar
