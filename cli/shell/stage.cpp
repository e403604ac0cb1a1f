#include "shell/report.hpp"
#include "shell/stage.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <utility>

namespace lodestar::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

std::atomic<bool> interrupt_seen = false;
std::atomic<steady_clock::time_point> first_interrupt;

// Supervisors such as timeout(1) signal twice at once, which counts as one.
extern "C" void note_interrupt(int) {
  const auto now = steady_clock::now();
  if (!interrupt_seen) first_interrupt = now;
  interrupt_seen = true;
  const bool insists = now - first_interrupt.load() > 200ms;
  std::signal(SIGINT, insists ? SIG_DFL : note_interrupt);
  if (insists) std::raise(SIGINT);
}

}  // namespace

void heed_interrupts() { std::signal(SIGINT, note_interrupt); }
bool is_interrupted() { return interrupt_seen; }

std::optional<status> stage::stop() const {
  if (elapsed() < 250ms) return std::nullopt;
  if (interrupt_seen) return status::cancelled;
  return elapsed() < allowed_ ? std::nullopt : std::optional(status::time_limit);
}

watchdog::watchdog(const stage& watched, std::function<void(status)> report)
    : thread_([this, watched, report = std::move(report)] {
        std::unique_lock lock(mutex_);
        while (!finished_.wait_for(lock, 10ms, [this] { return is_finished_; })) {
          const std::optional<status> why = watched.stop();
          if (!why) continue;
          report(*why);
          std::cout.flush();
          std::_Exit(exit_status_of({.status = *why}));
        }
      }) {}

watchdog::~watchdog() {
  {
    const std::scoped_lock lock(mutex_);
    is_finished_ = true;
  }
  finished_.notify_one();
  thread_.join();
}

}  // namespace lodestar::cli
