#pragma once

#include "shell/flags.hpp"
#include "shell/report.hpp"
#include "shell/stage.hpp"

#include <lodestar/core/limits.hpp>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace lodestar::cli {

/// One run of the program: its flags, its output and its exit status.
class session {
 public:
  explicit session(shared_flags given);
  ~session() { clear_progress(); }

  const shared_flags flags;

  /// The limits asked for, and Ctrl-C. Under `--compare` there is always one on time.
  lodestar::limits limits() const;
  /// Whether Ctrl-C was pressed, after which a batch should start nothing new.
  bool interrupted() const { return is_interrupted(); }

  /// What `work()` returns. If `--timeout` or Ctrl-C comes first, the program says so and ends.
  template <std::invocable Work>
  auto read(Work work) {
    std::optional<std::invoke_result_t<Work>> made;
    watch_reading([&] { made.emplace(work()); });
    return *std::move(made);
  }

  /// Calls `build(cancel)`, for tables that a search can do without. False if it was cancelled.
  bool try_to_build(const std::function<void(const std::function<bool()>&)>& build);

  /// Writes `picture()` to `path`. It has the whole `--timeout` again, as a search may use all its
  /// own.
  void draw(const std::string& path, const std::function<std::string()>& picture) const;

  stage new_stage() const { return stage(whole_time()); }

  /// Reading and building count toward the time of one search, but not of each in a batch.
  void begin_batch() { spent_ = {}; }
  /// An `on_progress` that shows a search's effort.
  std::function<void(const statistics&)> progress();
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
  stage::seconds whole_time() const {
    return stage::seconds(flags.timeout.value_or(unbounded<double>));
  }
  stage::seconds time_left() const { return whole_time() - spent_; }
  void watch_reading(const std::function<void()>& work);
  void clear_progress();
  stage::seconds spent_{};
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
