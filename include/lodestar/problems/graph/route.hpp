#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/graph/network.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

/// The problem of getting through a `graph` from any of some nodes to any of some others.
/// It shares the graph's storage, so making one for each query is cheap.
template <arithmetic Cost = double>
class route {
 public:
  using state_type = graph_node;
  using cost_type = Cost;

  route(graph<Cost> network, std::vector<graph_node> starts, std::vector<graph_node> goals)
      : network_(std::move(network)), starts_(std::move(starts)), goals_(std::move(goals)) {
    detail::require(!starts_.empty() && !goals_.empty(), "a route needs a start and a goal");
    std::ranges::sort(goals_);
    goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());
    detail::require((std::max)((std::ranges::max)(starts_), goals_.back()) < rank_count(),
                    "a route's start or goal is not a node of the graph");
  }

  route(const graph<Cost>& network, graph_node start, graph_node goal)
      : route(network, std::vector{start}, std::vector{goal}) {}

  route(const graph<Cost>& network, std::string_view start, std::string_view goal)
      : route(network, network.node(start), network.node(goal)) {}

  [[nodiscard]] const graph<Cost>& network() const { return network_; }
  [[nodiscard]] const std::vector<graph_node>& starts() const { return starts_; }
  [[nodiscard]] const std::vector<graph_node>& goals() const { return goals_; }

  [[nodiscard]] bool is_goal(graph_node node) const {
    if (goals_.size() == 1) return node == goals_.front();
    return std::ranges::binary_search(goals_, node);
  }

  void successors(graph_node node, successor_sink auto yield) const {
    for (const auto& arc : network_.arcs_from(node)) yield(arc.node, arc.cost);
  }

  void predecessors(graph_node node, successor_sink auto yield) const {
    for (const auto& arc : network_.arcs_into(node)) yield(arc.node, arc.cost);
  }

  /// Starts loading a node's arcs when it is opened, so that they are there when it is expanded.
  LODESTAR_HOT void prefetch(graph_node node) const {
    if (outgrows_cache_) detail::prefetch(network_.arcs_from(node).data());
  }

  [[nodiscard]] std::string name(graph_node node) const { return network_.name(node); }
  [[nodiscard]] bool symmetric() const { return network_.symmetric(); }
  [[nodiscard]] std::uint64_t fingerprint() const { return network_.fingerprint(); }
  [[nodiscard]] std::size_t rank(graph_node node) const { return node; }
  [[nodiscard]] std::size_t rank_count() const { return network_.node_count(); }

 private:
  graph<Cost> network_;
  std::vector<graph_node> starts_;
  std::vector<graph_node> goals_;
  bool outgrows_cache_ = network_.arc_count() > 50'000;
};

}  // namespace lodestar
