#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/io/trace_style.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// A node in a trace. Its state is a number.
struct traced_node {
  std::size_t state = 0;
  double g = 0;
  double h = 0;
  double f = 0;
  std::size_t depth = 0;
  std::ptrdiff_t arrival = 0;
  bool was_closed = false;
};

/// A search's open and closed lists as a textbook draws them, rebuilt from what an observer hears.
class trace_lists {
 public:
  explicit trace_lists(trace_style style) : style_(std::move(style)) {}

  const trace_style& style() const { return style_; }
  const std::vector<traced_node>& closed() const { return closed_; }

  /// Best first where there is a priority; a queue's head is on the left, a stack's top on the
  /// right.
  std::vector<traced_node> open() const {
    std::vector<traced_node> shown = open_;
    if (style_.open == order::priority) std::ranges::sort(shown, {}, urgency);
    if (style_.open == order::siblings_by_score) {
      std::ranges::sort(shown, {}, [](const traced_node& node) {
        return std::tuple(node.depth, -node.f, node.g, node.arrival);
      });
    }
    return shown;
  }

  void clear() {
    open_.clear();
    closed_.clear();
    depth_ = 0;
  }

  void add_start(const traced_node& node) {
    if (std::ranges::count(open_, node.state, &traced_node::state) == 0) push(node);
  }

  void take(traced_node node) {
    // A tree search may hold a state several times.
    const auto held = std::find_if(open_.rbegin(), open_.rend(), [&](const traced_node& each) {
      return each.state == node.state && each.g == node.g;
    });
    if (held != open_.rend()) {
      node.depth = held->depth;
      open_.erase(std::next(held).base());
    }
    depth_ = node.depth;
    if (style_.keeps_only_path) {
      // Nodes at a bound leave the stack without being expanded.
      std::erase_if(open_, [&](const traced_node& each) { return each.depth > depth_; });
      closed_.resize((std::min)(closed_.size(), depth_));
    }
    closed_.push_back(node);
  }

  void generate(traced_node child, outcome what) {
    if (what == outcome::duplicate || what == outcome::pruned) return;
    const auto is_old_copy = [&](const traced_node& each) { return each.state == child.state; };
    child.was_closed =
        what == outcome::reopened || std::ranges::any_of(open_, [&](const traced_node& each) {
          return each.was_closed && is_old_copy(each);
        });
    if (child.was_closed && style_.priority_once_reopened) {
      child.f = style_.priority_once_reopened(child.g, child.h);
    }
    if (what == outcome::improved) std::erase_if(open_, is_old_copy);
    if (what == outcome::reopened) std::erase_if(closed_, is_old_copy);
    child.depth = depth_ + 1;
    push(child);
  }

  /// After an expansion: a beam that has finished a depth narrows the next.
  void settle() {
    if (style_.open != order::layers || open_.empty() || open_.front().depth == depth_) return;
    std::ranges::sort(open_, {}, urgency);
    open_.resize((std::min)(open_.size(), style_.width));
  }

  /// After a solution: branch and bound gives up what cannot beat it.
  void bound_by(double cost) {
    if (!style_.keeps_only_path || !style_.shows_f) return;
    std::erase_if(open_, [&](const traced_node& each) { return each.f >= cost; });
  }

 private:
  using order = trace_style::order;

  /// Lower f, then higher g, then the newest.
  static std::tuple<double, double, std::ptrdiff_t> urgency(const traced_node& node) {
    return {node.f, -node.g, -node.arrival};
  }

  void push(traced_node node) {
    node.arrival = arrivals_++;
    open_.push_back(node);
  }

  trace_style style_;
  std::vector<traced_node> open_;
  std::vector<traced_node> closed_;
  std::size_t depth_ = 0;  // of the node last taken
  std::ptrdiff_t arrivals_ = 0;
};

}  // namespace lodestar::detail
