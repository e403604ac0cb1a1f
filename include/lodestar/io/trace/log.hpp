#pragma once

#include <lodestar/io/number.hpp>
#include <lodestar/io/table.hpp>
#include <lodestar/io/trace/lists.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// The rows of a trace. It knows states only by number and name.
class trace_log {
 public:
  trace_log(trace_style style, std::size_t max_listed)
      : lists_(std::move(style)), max_listed_(max_listed) {}

  /// The name of each state, by number.
  std::vector<std::string> names;

  traced_node node(std::size_t state, double g, double h) const {
    if (style().ignores_h) h = 0;
    return {state, g, h, style().priority(g, h)};
  }

  /// Begins the search, or begins it again, with nothing closed.
  void begin(const std::string& why, const std::vector<traced_node>& starts) {
    end_row();
    lists_.clear();
    if (why.empty() || !style().restarts_in_place) {
      for (const traced_node& start : starts) lists_.add_start(start);
    }
    table_.add({why, "", list(lists_.open(), true), ""});
  }

  void expand(const traced_node& taken) {
    end_row();
    lists_.take(taken);
    taken_ = taken;
  }

  void generate(const traced_node& child, outcome what) {
    successors_.emplace(shown_list::place{static_cast<double>(successors_.size())}, child);
    has_moved_ = has_moved_ || what == outcome::added;
    lists_.generate(child, what);
  }

  void reach_goal(const traced_node& goal) {
    end_row();
    table_.add({scored(goal), "goal", "", ""});
    lists_.bound_by(goal.g);
  }

  /// A last row, where the trace ends before the search.
  void break_off() {
    end_row();
    table_.add({"...", "", "", ""});
  }

  text_table table() const {
    trace_log finished = *this;
    finished.end_row();
    return std::move(finished.table_);
  }

 private:
  const trace_style& style() const { return lists_.style(); }

  void end_row() {
    if (!taken_) return;
    lists_.settle();
    // A local search's choice is explained by the scores of what it passed over.
    const bool scores_successors = style().keeps_only_path && !style().shows_f;
    table_.add({scored(*taken_), list(successors_, scores_successors), list(lists_.open(), true),
                list(lists_.closed(), false)});
    if (style().climbs && !has_moved_) {
      const bool is_level = std::ranges::any_of(
          successors_, [&](const auto& each) { return each.second.h == taken_->h; });
      table_.add({scored(*taken_), is_level ? "plateau" : "peak", "", ""});
    }
    taken_.reset();
    successors_.clear();
    has_moved_ = false;
  }

  /// "B(g=5,h=2,f=7)", with whichever of those the algorithm looks at.
  std::string scored(const traced_node& each) const {
    std::string scores;
    if (style().shows_g) scores += ",g=" + format_number(each.g);
    if (style().shows_h) scores += ",h=" + format_number(each.h);
    if (style().shows_f) scores += ",f=" + format_number(each.f);
    return scores.empty() ? names[each.state] : names[each.state] + '(' + scores.substr(1) + ')';
  }

  /// A long list keeps its two ends, which is where nodes come and go.
  std::string list(const shown_list::nodes& nodes, bool with_scores) const {
    const std::size_t hidden = nodes.size() - (std::min)(nodes.size(), max_listed_);
    std::string text;
    const auto append = [&](auto from, std::size_t count) {
      for (; count-- != 0; ++from) {
        text.append(text.empty() ? "" : " ");
        text += with_scores ? scored(from->second) : names[from->second.state];
      }
    };
    const std::size_t head = hidden == 0 ? nodes.size() : max_listed_ / 2;
    const std::size_t tail = nodes.size() - hidden - head;
    append(nodes.begin(), head);
    if (hidden != 0)
      text.append(text.empty() ? "..." : " ...").append(std::to_string(hidden)).append(" more...");
    append(std::prev(nodes.end(), static_cast<std::ptrdiff_t>(tail)), tail);
    return text;
  }

  trace_lists lists_;
  std::size_t max_listed_;
  text_table table_{{"taken", "successors", "open", "closed"}};
  std::optional<traced_node> taken_;  // whose row is not yet written
  shown_list::nodes successors_;
  bool has_moved_ = false;
};

}  // namespace lodestar::detail
