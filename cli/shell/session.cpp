#include "shell/session.hpp"
#include "shell/terminal.hpp"

#include <lodestar/heuristics/build_cancelled.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace lodestar::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr double comparison_seconds = 1;

}  // namespace

std::function<void(const statistics&)> session::progress() {
  return [this](const statistics& stats) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(stats.elapsed).count();
    show_progress(std::to_string(stats.expanded) + " expanded, " +
                  std::to_string(stats.peak_bytes >> 20) + " MiB, " + std::to_string(seconds) +
                  " s (Ctrl-C stops)");
  };
}

session::session(shared_flags given)
    : flags(std::move(given)),
      next_progress_(is_terminal(stderr) ? steady_clock::now() + 500ms
                                         : steady_clock::time_point::max()) {
  heed_interrupts();
}

limits session::limits() const {
  lodestar::limits result;
  if (flags.max_expansions) result.max_expansions = *flags.max_expansions;
  if (flags.max_memory) result.max_memory = *flags.max_memory;
  result.timeout =
      flags.compare ? stage::seconds(flags.timeout.value_or(comparison_seconds)) : time_left();
  result.cancel = is_interrupted;
  return result;
}

void session::watch_reading(const std::function<void()>& work) {
  const stage reading(time_left());
  const watchdog guard(reading, [&](status why) {
    print({.algorithm = "reading", .status = why, .seconds = reading.elapsed().count()});
  });
  work();
  spent_ += reading.elapsed();
}

bool session::try_to_build(const std::function<void(const std::function<bool()>&)>& build) {
  const stage building(time_left());
  bool is_built = true;
  try {
    build(building.as_cancel());
  } catch (const build_cancelled&) {
    is_built = false;
  }
  spent_ += building.elapsed();
  return is_built;
}

void session::draw(const std::string& path, const std::function<std::string()>& picture) const {
  std::string text;
  {
    const watchdog guard(new_stage(), [&](status why) {
      std::cerr << "lodestar: " << path << " was not drawn (" << why << ")\n";
    });
    text = picture();
  }
  write_file(path, text);
}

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
  flags.json ? write_json(std::cout, outcome) : write_text(std::cout, outcome);
  std::cout.flush();
  exit_status_ = std::max(exit_status_, exit_status_of(outcome));
}

void session::print_comparison(const std::vector<report>& outcomes) {
  if (outcomes.empty()) return;
  clear_progress();
  if (flags.json) {
    for (const report& outcome : outcomes) write_json(std::cout, outcome);
  } else {
    if (!outcomes.front().instance.empty()) std::cout << outcomes.front().instance << ":\n";
    std::cout << outcomes.front().note << to_table(outcomes, flags.markdown);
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
