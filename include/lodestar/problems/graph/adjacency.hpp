#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/problems/graph/names.hpp>

#include <algorithm>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <type_traits>
#include <vector>

namespace lodestar {

/// An edge, as seen from one of its ends.
template <arithmetic Cost>
struct graph_arc {
  graph_node node;  ///< the other end
  Cost cost;
  auto operator<=>(const graph_arc&) const = default;
};

namespace detail {

/// Each node's arcs, side by side in one array (compressed sparse rows).
template <arithmetic Cost>
class adjacency {
 public:
  adjacency() = default;

  /// `list(add)` calls `add(from, to, cost)` for every arc. It runs twice: to count, then to fill.
  adjacency(std::size_t node_count,
            std::invocable<void (*)(graph_node, graph_node, Cost)> auto list)
      : first_(node_count + 2) {
    list([&](graph_node from, graph_node /*to*/, Cost /*cost*/) { ++first_[from + 2]; });
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    arcs_.resize(first_.back());
    list(
        [&](graph_node from, graph_node to, Cost cost) { arcs_[first_[from + 1]++] = {to, cost}; });
  }

  [[nodiscard]] std::size_t arc_count() const { return arcs_.size(); }

  std::span<const graph_arc<Cost>> operator[](graph_node node) const {
    const std::uint32_t* const bounds = first_.data() + node;
    return {arcs_.data() + bounds[0], arcs_.data() + bounds[1]};
  }

  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t sum = first_.size();
    for (graph_node node = 0; node + 2 < first_.size(); ++node) {
      for (const auto [to, cost] : (*this)[node]) {
        using wide = std::conditional_t<std::integral<Cost>, std::uint64_t, double>;
        sum += mix(mix(std::uint64_t{node} << 32 | to) ^
                   std::bit_cast<std::uint64_t>(static_cast<wide>(cost)));
      }
    }
    return sum;
  }

  /// Whether each node has the same arcs in both, in any order.
  [[nodiscard]] bool same_arcs(const adjacency& other) const {
    if (first_ != other.first_) return false;
    std::vector<graph_arc<Cost>> ours;
    std::vector<graph_arc<Cost>> theirs;
    for (graph_node node = 0; node + 2 < first_.size(); ++node) {
      sorted_arcs(node, ours);
      other.sorted_arcs(node, theirs);
      if (ours != theirs) return false;
    }
    return true;
  }

 private:
  void sorted_arcs(graph_node node, std::vector<graph_arc<Cost>>& into) const {
    into.assign((*this)[node].begin(), (*this)[node].end());
    std::sort(into.begin(), into.end());
  }

  std::vector<std::uint32_t> first_;
  std::vector<graph_arc<Cost>> arcs_;
};

}  // namespace detail
}  // namespace lodestar
