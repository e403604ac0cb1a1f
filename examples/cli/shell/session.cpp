#include "shell/detail/terminal.hpp"
#include "shell/session.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace lodestar::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr double comparison_seconds = 1;

std::atomic<bool> interrupt_seen = false;
std::atomic<steady_clock::time_point> first_interrupt;

// The first Ctrl-C asks the search to stop and report; a second ends the program. Supervisors such
// as timeout(1) signal twice at once, which counts as one.
extern "C" void note_interrupt(int) {
  const auto now = steady_clock::now();
  if (!interrupt_seen) first_interrupt = now;
  interrupt_seen = true;
  const bool insists = now - first_interrupt.load() > 200ms;
  std::signal(SIGINT, insists ? SIG_DFL : note_interrupt);
  if (insists) std::raise(SIGINT);
}

}  // namespace

void progress_observer::on_progress(const statistics& stats) const {
  if (shown_by == nullptr) return;
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(stats.elapsed).count();
  shown_by->show_progress(std::to_string(stats.expanded) + " expanded, " +
                          std::to_string(stats.peak_bytes >> 20) + " MiB, " +
                          std::to_string(seconds) + " s (Ctrl-C stops)");
}

session::session(shared_flags given)
    : flags(std::move(given)),
      next_progress_(detail::is_terminal(stderr) ? steady_clock::now() + 500ms
                                                 : steady_clock::time_point::max()) {
  std::signal(SIGINT, note_interrupt);
}

limits session::limits() const {
  lodestar::limits result;
  if (flags.max_expansions) result.max_expansions = *flags.max_expansions;
  if (flags.max_memory) result.max_memory = *flags.max_memory;
  if (flags.timeout || flags.compare) {
    result.timeout = std::chrono::duration<double>(flags.timeout.value_or(comparison_seconds));
  }
  result.cancel = [] { return interrupt_seen.load(); };
  return result;
}

bool session::interrupted() const { return interrupt_seen; }

void session::show_progress(const std::string& text) {
  const auto now = steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + 100ms;
  clear_progress();
  std::cerr << text;
  progress_width_ = text.size();
}

void session::clear_progress() {
  if (progress_width_ > 0) std::cerr << '\r' + std::string(progress_width_, ' ') + '\r';
  progress_width_ = 0;
}

void session::print(const report& outcome) {
  clear_progress();
  std::cout << (flags.json ? to_json(outcome) : to_text(outcome)) << std::flush;
  exit_status_ = std::max(exit_status_, exit_status_of(outcome));
}

void session::print_comparison(const std::vector<report>& outcomes) {
  if (outcomes.empty()) return;
  clear_progress();
  if (flags.json) {
    for (const report& outcome : outcomes) std::cout << to_json(outcome);
  } else {
    if (!outcomes.front().instance.empty()) std::cout << outcomes.front().instance << ":\n";
    std::cout << to_table(outcomes, flags.markdown);
  }
  std::cout.flush();
  const auto best = std::ranges::min_element(outcomes, {}, exit_status_of);
  exit_status_ = std::max(exit_status_, exit_status_of(*best));
}

void session::say(const std::string& text) {
  clear_progress();
  (flags.json ? std::cerr : std::cout) << text;
}

void write_file(const std::string& path, const std::string& text) {
  std::ofstream file(path_of(path), std::ios::binary);
  file << text;
  file.close();
  if (!file) throw std::runtime_error("cannot write " + path);
}

}  // namespace lodestar::cli
