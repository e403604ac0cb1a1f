#pragma once

#include "shell/flags.hpp"
#include "shell/report.hpp"

#include <lodestar/core/limits.hpp>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::cli {

class session;

/// The observer of every timed search. It has no per-node member, so it costs nothing.
struct progress_observer {
  session* shown_by;  ///< Null to show nothing.
  void on_progress(const statistics& stats) const;
};

/// One run of the program: its flags, its output and its exit status.
class session {
 public:
  explicit session(shared_flags given);
  ~session() { clear_progress(); }

  const shared_flags flags;

  /// The limits asked for, and Ctrl-C. Under `--compare` there is always one on time.
  lodestar::limits limits() const;
  /// Whether Ctrl-C was pressed, after which a batch should start nothing new.
  bool interrupted() const;

  progress_observer progress() { return {this}; }
  /// Shows `text` on a terminal until the next call or output, once the run has proved long.
  void show_progress(const std::string& text);

  /// Prints for people or as JSON, and counts toward the exit status.
  void print(const report& outcome);
  /// Prints several attempts at one instance side by side; the best counts toward the exit status.
  void print_comparison(const std::vector<report>& outcomes);
  /// Prints text for people: on standard output, unless JSON goes there.
  void say(const std::string& text);

  /// Notes that Ctrl-C kept some instances from being tried, which counts as a limit.
  void leave_unfinished() { exit_status_ = exit_status_of({.status = status::cancelled}); }

  /// That of the instance that fared worst.
  int exit_status() const { return exit_status_; }

 private:
  void clear_progress();

  int exit_status_ = 0;
  std::size_t progress_width_ = 0;
  std::chrono::steady_clock::time_point next_progress_;
};

/// The path that an argument names. From a plain string, MinGW would take each byte for a letter.
inline std::filesystem::path path_of(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

/// Replaces the file at `path` with `text`, or throws.
void write_file(const std::string& path, const std::string& text);

}  // namespace lodestar::cli
