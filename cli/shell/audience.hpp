#pragma once

#include "shell/session.hpp"

#include <lodestar/core/observer.hpp>
#include <lodestar/io/trace.hpp>

#include <functional>
#include <optional>
#include <string>

namespace lodestar::cli {

/// Who watches one search. By default, nobody.
template <search_state State>
struct audience {
  session* shown_by = nullptr;                         ///< for the progress and the trace
  std::function<std::string(const State&)> name = {};  ///< of a state, if there is to be a trace
  std::function<void(const State&)> on_expand = {};    ///< for a picture
};

/// The observer that tells an audience of a search.
template <problem Problem>
class spectator {
 public:
  explicit spectator(const audience<state_t<Problem>>& who) : who_(who) {
    if (who.shown_by != nullptr) observer.on_progress = who.shown_by->progress();
    if (who.on_expand) {
      observer.on_expand = [&who](const node_view<Problem>& node) { who.on_expand(node.state); };
    }
  }

  any_observer<Problem> observer;

  void trace_search(const Problem& instance, const algorithm_for<Problem> auto& algorithm) {
    trace_options<Problem> options{.name = who_.name};
    options.max_rows = who_.shown_by->flags.max_expansions.value_or(options.max_rows);
    steps_.emplace(instance, algorithm, options);
    listen();
  }

  /// A problem that is known to be unsolvable has had no search to show.
  void conclude(const result<Problem>& found) const {
    if (!steps_ || (found.stats.expanded == 0 && found.status == status::no_solution)) return;
    who_.shown_by->say((who_.shown_by->flags.markdown ? steps_->markdown() : steps_->text()) +
                       '\n');
  }

 private:
  void listen() {
    const any_observer<Problem> tracer = as_any_observer<Problem>(*steps_);
    observer.on_generate = tracer.on_generate;
    observer.on_solution = tracer.on_solution;
    observer.on_restart = tracer.on_restart;
    observer.on_expand = [this](const node_view<Problem>& node) {
      steps_->on_expand(node);
      if (who_.on_expand) who_.on_expand(node.state);
    };
  }

  const audience<state_t<Problem>>& who_;
  std::optional<trace<Problem>> steps_;
};

}  // namespace lodestar::cli
