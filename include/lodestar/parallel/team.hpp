#pragma once

#include <lodestar/detail/attempt.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lodestar::detail {

/// What one thread writes often is kept this far from what the others use.
inline constexpr std::size_t cache_line = 128;

/// The longest that a thread works or sleeps without looking at the limits.
inline constexpr std::chrono::milliseconds heartbeat{1};

/// The number of threads for a setting in which 0 means one a core.
inline unsigned team_size(unsigned threads) {
  require(threads <= 4096, "there can be at most 4096 threads");
  static const unsigned cores = (std::max)(1U, std::thread::hardware_concurrency());
  return threads != 0 ? threads : cores;
}

/// Calls `work(0)` on this thread and `work(1)` to `work(size - 1)` on new ones, and waits for all.
/// A member whose work throws calls `resign`, which must bring the others to an end; the first
/// exception is rethrown here. If a thread cannot be started, no member begins.
inline void run_team(unsigned size, const std::function<void(unsigned)>& work,
                     const std::function<void(unsigned)>& resign) {
  std::mutex gate;
  std::exception_ptr failure;
  bool is_complete = false;
  const auto serve = [&](unsigned member) {
    if (const std::scoped_lock lock(gate); !is_complete) return;
    const std::exception_ptr thrown = attempt([&] { work(member); });
    if (!thrown) return;
    if (const std::scoped_lock lock(gate); !failure) failure = thrown;
    resign(member);
  };

  std::vector<std::thread> threads;
  {
    const std::scoped_lock lock(gate);
    failure = attempt([&] {
      for (unsigned member = 1; member < size; ++member) threads.emplace_back(serve, member);
    });
    is_complete = !failure;
  }
  serve(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace lodestar::detail
