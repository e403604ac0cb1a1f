#pragma once

// Pattern databases on the command line: where they are kept, and how a search waits for them.

#include "shell/menu.hpp"
#include "shell/session.hpp"

#include <lodestar/heuristics/pattern_database/options.hpp>

#include <chrono>
#include <concepts>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace lodestar::cli {

/// Whether the user wants only the answer, and not to watch or choose a way to it.
inline bool leaves_the_choice(const shared_flags& flags) {
  return flags.algorithm.empty() && flags.open.empty() && flags.closed.empty() && !flags.trace &&
         !flags.compare;
}

/// Lodestar's part of the user's cache folder; empty if there is none.
inline std::filesystem::path cache_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "lodestar"},
                                        {"LOCALAPPDATA", "lodestar"},
                                        {"HOME", ".cache/lodestar"}}) {
    const char* const root = std::getenv(variable);
    if (root != nullptr && path_of(root).has_root_directory()) return path_of(root) / below;
  }
  return {};
}

/// One instance's limits, of which getting tables uses up part.
class allowance {
 public:
  allowance(const shared_flags& flags, limits whole, progress_observer observer)
      : flags_(flags), whole_(std::move(whole)), observer_(observer) {}

  limits left() const {
    limits rest = whole_;
    rest.timeout -= std::chrono::steady_clock::now() - began_;
    return rest;
  }

  /// Calls `get(options)`. If a limit stopped its tables from being built, returns which.
  std::optional<status> fetch(const std::function<void(const table_options&)>& get) const {
    try {
      get(for_tables());
      return std::nullopt;
    } catch (const build_cancelled&) {
      return is_out_of_time() ? status::time_limit : status::cancelled;
    } catch (const std::length_error&) {
      return status::memory_limit;
    }
  }

 private:
  /// The second that a comparison gives each algorithm is not for building.
  bool is_out_of_time() const { return flags_.timeout && left().timeout.count() <= 0; }

  table_options for_tables() const {
    return {.folder = cache_folder(),
            .threads = flags_.threads.value_or(0),
            .on_progress = [this](const table_progress& now) { show(now); },
            .on_warning = [](const std::string& text) { std::cerr << "lodestar: " + text + '\n'; },
            .cancel = [this] { return is_out_of_time() || (whole_.cancel && whole_.cancel()); }};
  }

  void show(const table_progress& now) const {
    if (observer_.shown_by == nullptr) return;
    observer_.shown_by->show_progress("building a table to keep for next time: " +
                                      std::to_string(100 * now.expanded / now.entries) +
                                      "% (Ctrl-C stops)");
  }

  const shared_flags& flags_;
  limits whole_;
  progress_observer observer_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// Offers `algorithms` for plain instances, which `guide` gives a better heuristic.
template <problem Plain, problem Guided, std::invocable<const Plain&, table_options> Guide>
menu<Plain> guided_menu(const menu<Guided>& algorithms, const shared_flags& flags, Guide guide) {
  menu<Plain> offered;
  for (std::size_t index = 0; index < algorithms.labels().size(); ++index) {
    offered.offer_solver(algorithms.labels()[index], [=, &flags] {
      return [=, &flags, solve = algorithms.make_solver(index)](
                 const Plain& instance, const limits& bounds, progress_observer observer) {
        if constexpr (has_solvable<Plain>) {
          if (!instance.solvable()) return result<Plain>{.partial = {instance.start()}};
        }
        const allowance allowed(flags, bounds, observer);
        std::optional<Guided> guided;
        const auto stop = allowed.fetch(
            [&](const table_options& options) { guided.emplace(guide(instance, options)); });
        if (stop) return result<Plain>{.status = *stop, .partial = {instance.start()}};
        return solve(*guided, flags.compare ? bounds : allowed.left(), observer);
      };
    });
  }
  return offered;
}

}  // namespace lodestar::cli
