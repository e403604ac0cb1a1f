#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/engine/shared/trail.hpp>
#include <lodestar/io/trace/log.hpp>
#include <lodestar/io/trace/style.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <ostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

template <problem P>
struct trace_options {
  /// How a state is written. Without it, the problem's `name(state)` if there is one, else `<<`.
  std::function<std::string(const state_t<P>&)> name = nullptr;
  /// Later expansions are not recorded, and the table ends in "...".
  std::size_t max_rows = 200;
  /// The middle of a longer list is left out.
  std::size_t max_listed = 40;
};

/// An observer that writes the table of a course exercise: for each node taken, its successors,
/// and then the open and closed lists. It borrows the problem, and serves one search.
///
///     trace steps(jugs, dfs{});
///     solve(jugs, dfs{}, {}, steps);
///     std::cout << steps.text();
///
/// For algorithms that store only their path, that path is shown as closed. A climber's last row
/// says "plateau" if a successor is as good as where it stopped, and "peak" if all are worse.
template <problem P>
class trace {
  static_assert(!has_rewards<P>,
                "lodestar: a trace shows costs. For rewards, write an observer with on_expand.");

 public:
  template <algorithm_for<P> Algorithm>
  trace(const P& p, const Algorithm& algorithm, trace_options<P> options = {})
      : problem_(&p),
        options_(std::move(options)),
        log_(detail::style_of(algorithm, engine_of<Algorithm>), options_.max_listed) {
    begin("");
  }

  template <algorithm_for<P> Algorithm>
  trace(const P&& temporary, const Algorithm&, trace_options<P> = {}) = delete;

  void on_expand(const node_view<P>& node) {
    if (!is_recording_) return;
    is_recording_ = rows_++ < options_.max_rows;
    is_recording_ ? log_.expand(traced(node.state, node.g)) : log_.break_off();
  }

  void on_generate(const node_view<P>& /*parent*/, const node_view<P>& child, outcome what) {
    if (is_recording_) log_.generate(traced(child.state, child.g), what);
  }

  void on_solution(const result<P>& found) {
    if (is_recording_) log_.reach_goal(traced(found.path.back(), found.cost));
  }

  void on_restart() {
    if (is_recording_) begin("restart");
  }

  /// The table so far, in aligned columns.
  std::string text() const { return log_.table().text(); }
  std::string markdown() const { return log_.table().markdown(); }

  friend std::ostream& operator<<(std::ostream& out, const trace& steps) {
    return out << steps.text();
  }

 private:
  using state = state_t<P>;

  template <algorithm_for<P> Algorithm>
  static constexpr const typename Algorithm::template engine<P>* engine_of = nullptr;

  void begin(const std::string& why) {
    std::vector<detail::traced_node> starts;
    for_each_start(*problem_, [&](const state& s) { starts.push_back(traced(s, {})); });
    log_.begin(why, starts);
  }

  detail::traced_node traced(const state& s, cost_t<P> g) {
    return log_.node(number_of(s), static_cast<double>(g),
                     static_cast<double>(heuristic_of(*problem_, s)));
  }

  /// States are numbered as they are met.
  std::size_t number_of(const state& s) {
    const std::uint32_t known = met_.push_new(*problem_, s, {}, {});
    if (known != trail<P>::absent) return known;
    log_.names.push_back(name_of(s));
    return met_.size() - 1;
  }

  std::string name_of(const state& s) const {
    if (options_.name) return options_.name(s);
    std::ostringstream out;
    if constexpr (requires { out << problem_->name(s); }) {
      out << problem_->name(s);
    } else if constexpr (requires { out << s; }) {
      out << s;
    } else {
      detail::require(false,
                      "these states have no operator<<, so give the trace a `name` function");
    }
    return out.str();
  }

  const P* problem_;
  trace_options<P> options_;
  detail::trace_log log_;
  trail<P> met_;
  std::size_t rows_ = 0;
  bool is_recording_ = true;
};

}  // namespace lodestar
