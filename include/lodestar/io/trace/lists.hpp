#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/io/trace/style.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <map>
#include <utility>

namespace lodestar::detail {

/// A node in a trace. Its state is a number.
struct traced_node {
  std::size_t state = 0;
  double g = 0;
  double h = 0;
  double f = 0;
  std::size_t depth = 0;
  double arrival = 0;
  bool was_closed = false;
};

/// Nodes in the order they are shown, which can also be found by state.
class shown_list {
 public:
  using place = std::array<double, 4>;
  using nodes = std::map<place, traced_node>;

  const nodes& all() const { return nodes_; }
  const traced_node& last() const { return nodes_.rbegin()->second; }
  void pop() { erase(last().state, last().g); }

  void add(const place& at, const traced_node& node) {
    nodes_.emplace(at, node);
    places_.emplace(std::pair(node.state, node.g), at);
  }

  /// Some node of this state, or null.
  const traced_node* find(std::size_t state) const {
    const auto found = places_.lower_bound({state, 0});
    return found != places_.end() && found->first.first == state ? &nodes_.at(found->second)
                                                                 : nullptr;
  }

  /// Removes the newest such node, as a tree search may hold several, and returns its depth.
  std::size_t erase(std::size_t state, double g) {
    const auto [first, end] = places_.equal_range({state, g});
    if (first == end) return 0;
    const std::size_t depth = nodes_.extract(std::prev(end)->second).mapped().depth;
    places_.erase(std::prev(end));
    return depth;
  }

 private:
  nodes nodes_;
  std::multimap<std::pair<std::size_t, double>, place> places_;
};

/// A search's open and closed lists as a textbook draws them, rebuilt from what an observer hears.
class trace_lists {
 public:
  explicit trace_lists(trace_style style) : style_(std::move(style)) {}

  const trace_style& style() const { return style_; }
  const shown_list::nodes& closed() const { return closed_.all(); }

  /// Best first where there is a priority; a queue's head is on the left, a stack's top on the
  /// right.
  const shown_list::nodes& open() const { return open_.all(); }

  void clear() {
    open_ = closed_ = {};
    depth_ = 0;
  }

  void add_start(const traced_node& node) {
    if (open_.find(node.state) == nullptr) push(node);
  }

  void take(const traced_node& node) {
    depth_ = open_.erase(node.state, node.g);
    if (style_.keeps_only_path) {
      // Nodes at a bound leave the stack without being expanded.
      while (!open().empty() && open_.last().depth > depth_) open_.pop();
      while (closed().size() > depth_) closed_.pop();
    }
    closed_.add({++arrivals_}, node);
  }

  void generate(traced_node child, outcome what) {
    if (what == outcome::duplicate || what == outcome::pruned) return;
    shown_list& holder = what == outcome::reopened ? closed_ : open_;
    const traced_node* const old = what == outcome::added ? nullptr : holder.find(child.state);
    child.was_closed = what == outcome::reopened || (old != nullptr && old->was_closed);
    if (child.was_closed && style_.priority_once_reopened) {
      child.f = style_.priority_once_reopened(child.g, child.h);
    }
    if (old != nullptr) holder.erase(old->state, old->g);
    child.depth = depth_ + 1;
    push(child);
  }

  /// After an expansion: a beam that has finished a depth narrows the next.
  void settle() {
    if (style_.open != order::layers || open().empty() || open().begin()->second.depth == depth_)
      return;
    for (const shown_list layer = std::exchange(open_, {}); const auto& [at, node] : layer.all()) {
      open_.add({at[0], node.f, -node.g, -node.arrival}, node);
    }
    while (open().size() > style_.width) open_.pop();
  }

  /// After a solution: branch and bound gives up what cannot beat it.
  void bound_by(double cost) {
    if (!style_.keeps_only_path || !style_.shows_f) return;
    for (const shown_list before = std::exchange(open_, {});
         const auto& [at, node] : before.all()) {
      if (node.f < cost) open_.add(at, node);
    }
  }

 private:
  using order = trace_style::order;

  void push(traced_node node) {
    node.arrival = ++arrivals_;
    const auto depth = static_cast<double>(node.depth);
    if (style_.open == order::priority) {
      open_.add({node.f, -node.g, -node.arrival}, node);
    } else if (style_.open == order::siblings_by_score) {
      open_.add({depth, -node.f, node.g, node.arrival}, node);
    } else {
      open_.add({style_.open == order::layers ? depth : 0, node.arrival}, node);
    }
  }

  trace_style style_;
  shown_list open_;
  shown_list closed_;
  std::size_t depth_ = 0;  // of the node last taken
  double arrivals_ = 0;
};

}  // namespace lodestar::detail
