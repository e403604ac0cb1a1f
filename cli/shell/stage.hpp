#pragma once

#include <lodestar/core/status.hpp>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

// `--timeout` and Ctrl-C, for work that is not a search.
namespace lodestar::cli {

/// Makes the first Ctrl-C ask the work to stop and report, and a second end the program.
void heed_interrupts();
bool is_interrupted();

/// A stretch of such work, from now on. It always gets a quarter of a second, so that the fate of a
/// small job does not hang on the clock.
class stage {
 public:
  using seconds = std::chrono::duration<double>;

  explicit stage(seconds allowed) : allowed_(allowed) {}

  seconds elapsed() const { return std::chrono::steady_clock::now() - began_; }

  /// Why the work should stop, if it should.
  std::optional<status> stop() const;

  /// The same, for the library.
  std::function<bool()> as_cancel() const {
    return [*this] { return stop().has_value(); };
  }

 private:
  seconds allowed_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// Holds work that cannot be asked to stop, such as a read from a pipe, to its stage. If that ends
/// first, another thread calls `report` and ends the program. The work must print nothing.
class watchdog {
 public:
  watchdog(const stage& watched, std::function<void(status)> report);
  watchdog(const watchdog&) = delete;
  watchdog& operator=(const watchdog&) = delete;
  ~watchdog();

 private:
  std::mutex mutex_;
  std::condition_variable finished_;
  bool is_finished_ = false;
  std::thread thread_;
};

}  // namespace lodestar::cli
