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
  allowance(const shared_flags& flags, limits whole, session* shown_by)
      : flags_(flags), whole_(std::move(whole)), shown_by_(shown_by) {}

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
    if (shown_by_ == nullptr) return;
    shown_by_->show_progress("building a table to keep for next time: " +
                             std::to_string(100 * now.expanded / now.entries) + "% (Ctrl-C stops)");
  }

  const shared_flags& flags_;
  limits whole_;
  session* shown_by_;  // null to show no progress
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// A problem whose heuristic may be replaced at run time, so that every algorithm is compiled once
/// for all heuristics. Those that must be fast are also compiled for each.
template <has_heuristic Plain>
struct steered : Plain {
  using state = state_t<Plain>;
  using estimate = heuristic_t<Plain>;

  std::function<estimate(state)> guide = nullptr;  ///< null for the problem's own

  estimate heuristic(const state& s) const { return guide ? guide(s) : Plain::heuristic(s); }
  estimate heuristic(const state& child, const state& parent, estimate parent_h) const
    requires has_incremental_heuristic<Plain>
  {
    return guide ? guide(child) : Plain::heuristic(child, parent, parent_h);
  }

  bool consistent() const
    requires declares_consistency<Plain>
  {
    return !guide && Plain::consistent();
  }
};

/// Offers `algorithms` for plain instances, which `guide` gives a better heuristic.
template <problem Plain, problem Guided, std::invocable<const Plain&, table_options> Guide>
menu<Plain> guided_menu(const menu<Guided>& algorithms, const shared_flags& flags, Guide guide) {
  menu<Plain> offered;
  for (std::size_t index = 0; index < algorithms.labels().size(); ++index) {
    offered.offer_solver(algorithms.labels()[index], [=, &flags] {
      return [=, &flags, solve = algorithms.make_solver(index)](
                 const Plain& instance, const limits& bounds, const audience<state_t<Plain>>& who) {
        if constexpr (has_solvable<Plain>) {
          if (!instance.solvable()) return result<Plain>{.partial = {instance.start()}};
        }
        const allowance allowed(flags, bounds, who.shown_by);
        std::optional<Guided> guided;
        const auto stop = allowed.fetch(
            [&](const table_options& options) { guided.emplace(guide(instance, options)); });
        if (stop) return result<Plain>{.status = *stop, .partial = {instance.start()}};
        return solve(*guided, flags.compare ? bounds : allowed.left(), who);
      };
    });
  }
  return offered;
}

}  // namespace lodestar::cli
