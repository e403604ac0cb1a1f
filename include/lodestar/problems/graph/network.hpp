#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/graph/adjacency.hpp>
#include <lodestar/problems/graph/names.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace lodestar {

enum class edges : std::uint8_t { directed, undirected };

template <arithmetic Cost>
class graph_builder;

/// Named nodes joined by weighted edges. A graph never changes, so copies and threads share its
/// storage. `graph_builder` and `read_graph` make one; a `route` through it is a search problem.
template <arithmetic Cost = double>
class graph {
 public:
  using cost_type = Cost;

  [[nodiscard]] std::size_t node_count() const { return shared_->names.size(); }
  /// An undirected edge between two nodes is two arcs.
  [[nodiscard]] std::size_t arc_count() const { return shared_->out.arc_count(); }
  [[nodiscard]] bool directed() const { return shared_->kind == edges::directed; }
  /// Whether every arc has a twin of the same cost the other way, as in any undirected graph.
  [[nodiscard]] bool symmetric() const { return shared_->symmetric; }

  /// A hash of the arcs.
  [[nodiscard]] std::uint64_t fingerprint() const { return shared_->fingerprint; }

  /// The arcs that leave `node`, in the order they were added.
  [[nodiscard]] std::span<const graph_arc<Cost>> arcs_from(graph_node node) const {
    return shared_->out[node];
  }
  [[nodiscard]] std::span<const graph_arc<Cost>> arcs_into(graph_node node) const {
    return symmetric() ? shared_->out[node] : shared_->in[node];
  }

  [[nodiscard]] std::string name(graph_node node) const {
    detail::require(node < node_count(), "the graph has no node of that index");
    return shared_->names.name(node);
  }
  [[nodiscard]] std::optional<graph_node> find(std::string_view name) const {
    return shared_->names.find(name);
  }
  /// Like `find`, but an unknown name is an error.
  [[nodiscard]] graph_node node(std::string_view name) const {
    if (const auto found = find(name)) return *found;
    detail::fail(std::invalid_argument("the graph has no node '" + std::string(name) + "'"));
  }

 private:
  friend class graph_builder<Cost>;

  struct storage {
    detail::adjacency<Cost> out;
    detail::adjacency<Cost> in;  // empty if symmetric
    detail::node_names names;
    edges kind;
    bool symmetric;
    std::uint64_t fingerprint = out.hash();
  };

  explicit graph(storage built) : shared_(std::make_shared<const storage>(std::move(built))) {}

  std::shared_ptr<const storage> shared_;
};

}  // namespace lodestar
