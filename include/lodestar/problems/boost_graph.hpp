#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/property_map/property_map.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lodestar {
namespace detail {

template <class Graph, class Tag>
concept traversable_as =
    std::convertible_to<typename boost::graph_traits<Graph>::traversal_category, Tag>;

template <class Graph>
concept incidence_graph = traversable_as<Graph, boost::incidence_graph_tag>;

/// Its vertices are their own indices, as in `vecS` adjacency lists and compressed sparse rows.
template <class Graph>
concept numbered_graph = traversable_as<Graph, boost::vertex_list_graph_tag> &&
                         std::integral<typename boost::graph_traits<Graph>::vertex_descriptor>;

template <class Weights, class Graph>
concept weight_map_of =
    arithmetic<typename boost::property_traits<Weights>::value_type> &&
    requires(const Weights& weights, typename boost::graph_traits<Graph>::edge_descriptor edge) {
      get(weights, edge);
    };

template <incidence_graph Graph>
using vertex_of = typename boost::graph_traits<Graph>::vertex_descriptor;

// A problem may not name a member that cannot be called, so those that only some graphs allow are
// added in layers.

template <incidence_graph Graph, weight_map_of<Graph> Weights>
class boost_steps {
 public:
  using state_type = vertex_of<Graph>;
  using cost_type = std::remove_cv_t<typename boost::property_traits<Weights>::value_type>;

  boost_steps(const Graph& graph, Weights weights) : graph_(&graph), weights_(std::move(weights)) {}

  [[nodiscard]] bool symmetric() const { return boost::is_undirected_graph<Graph>::value; }

  void successors(const state_type& vertex, successor_sink auto yield) const {
    for (auto [edge, end] = out_edges(vertex, *graph_); edge != end; ++edge) {
      yield(target(*edge, *graph_), get(weights_, *edge));
    }
  }

 protected:
  const Graph* graph_;
  Weights weights_;
};

template <incidence_graph Graph, has_state_type Base>
struct boost_predecessors : Base {
  using Base::Base;
  void predecessors(const vertex_of<Graph>& vertex, successor_sink auto yield) const {
    const Graph& graph = *this->graph_;
    for (auto [edge, end] = in_edges(vertex, graph); edge != end; ++edge) {
      yield(source(*edge, graph), get(this->weights_, *edge));
    }
  }
};

template <incidence_graph Graph, has_state_type Base>
struct boost_ranks : Base {
  using Base::Base;
  [[nodiscard]] std::size_t rank(vertex_of<Graph> vertex) const {
    return static_cast<std::size_t>(vertex);
  }
  [[nodiscard]] std::size_t rank_count() const { return num_vertices(*this->graph_); }
};

template <incidence_graph Graph, weight_map_of<Graph> Weights>
struct boost_layers {
  using steps = boost_steps<Graph, Weights>;
  using both_ways = std::conditional_t<traversable_as<Graph, boost::bidirectional_graph_tag>,
                                       boost_predecessors<Graph, steps>, steps>;
  using all = std::conditional_t<numbered_graph<Graph>, boost_ranks<Graph, both_ways>, both_ways>;
};

}  // namespace detail

/// The problem of getting from one vertex of a Boost.Graph graph to another. It reads the graph in
/// place, so the graph must outlive it. `weights` is a property map, `get(&road::length, g)` for
/// one, and by default the graph's `edge_weight`.
template <detail::incidence_graph Graph, detail::weight_map_of<Graph> Weights>
class boost_route : public detail::boost_layers<Graph, Weights>::all {
  using base = typename detail::boost_layers<Graph, Weights>::all;

 public:
  using state_type = detail::vertex_of<Graph>;

  boost_route(const Graph& graph, state_type start, state_type goal, Weights weights)
      : base(graph, std::move(weights)), start_(start), goal_(goal) {
    if constexpr (detail::numbered_graph<Graph>) {
      detail::require((std::max)(this->rank(start), this->rank(goal)) < this->rank_count(),
                      "the start or goal is not a vertex of the graph");
    }
  }
  boost_route(const Graph& graph, state_type start, state_type goal)
      : boost_route(graph, start, goal, get(boost::edge_weight, graph)) {}

  /// A temporary graph would be gone before the search.
  boost_route(const Graph&&, state_type, state_type, Weights) = delete;
  boost_route(const Graph&&, state_type, state_type) = delete;

  [[nodiscard]] state_type start() const { return start_; }
  [[nodiscard]] std::array<state_type, 1> goals() const { return {goal_}; }
  [[nodiscard]] bool is_goal(const state_type& vertex) const { return vertex == goal_; }

 private:
  state_type start_;
  state_type goal_;
};

template <detail::incidence_graph Graph>
boost_route(const Graph& graph, detail::vertex_of<Graph>, detail::vertex_of<Graph>)
    -> boost_route<Graph, decltype(get(boost::edge_weight, graph))>;

}  // namespace lodestar
