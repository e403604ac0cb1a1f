#pragma once

#include <lodestar/algorithms/bidirectional.hpp>
#include <lodestar/algorithms/branch_and_bound.hpp>
#include <lodestar/algorithms/depth_limited.hpp>
#include <lodestar/algorithms/enforced_hill_climbing.hpp>
#include <lodestar/algorithms/idastar.hpp>
#include <lodestar/engine/graph_search.hpp>
#include <lodestar/engine/local_search.hpp>
#include <lodestar/open/frontiers.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>

namespace lodestar::detail {

/// What a trace must know of an algorithm to follow its lists from the outside.
struct trace_style {
  enum class order : std::uint8_t {
    arrival,            ///< a queue or a stack
    priority,           ///< lowest f first
    siblings_by_score,  ///< a stack with each node's best successor on top
    layers,             ///< a queue that keeps the `width` best of each depth
  };

  order open = order::arrival;
  std::size_t width = 0;
  bool keeps_only_path = false;    ///< closed is the way to the node taken
  bool climbs = false;             ///< it stops where no successor is better
  bool restarts_in_place = false;  ///< it begins again where it stands, not at a start
  bool shows_g = false;
  bool shows_h = false;
  bool shows_f = false;
  bool ignores_h = false;
  std::function<double(double, double)> priority = [](double g, double h) { return g + h; };
  std::function<double(double, double)> priority_once_reopened = nullptr;  ///< if it differs
};

// The style follows from the engine. One that is not listed here shows open as it arrived.

template <std::copyable Algorithm>
trace_style style_of(const Algorithm& /*algorithm*/, const void* /*engine*/) {
  return {.shows_g = true, .shows_h = true};
}

template <graph_algorithm Algorithm, problem P, open_list Open, closed_list Closed>
trace_style style_of(const std::type_identity_t<Algorithm>& algorithm,
                     const graph_search<P, Algorithm, Open, Closed>* /*engine*/) {
  trace_style style{.ignores_h = Algorithm::rules.heuristic == heuristic_use::ignored};
  style.priority = [algorithm](double g, double h) { return 1.0 * algorithm.priority(g, h); };
  if constexpr (requires { algorithm.priority_once_reopened(0.0, 0.0); }) {
    style.priority_once_reopened = [algorithm](double g, double h) {
      return algorithm.priority_once_reopened(g, h);
    };
  }
  style.shows_h = !style.ignores_h;
  if constexpr (std::same_as<Open, beam_frontier>) {
    style.open = trace_style::order::layers;
    style.width = algorithm.width;
    style.shows_g = style.shows_f = true;
  } else if (std::same_as<Open, sorted_stack_frontier>) {
    style.open = trace_style::order::siblings_by_score;
  } else if (!std::same_as<Open, queue_frontier> && !std::same_as<Open, stack_frontier>) {
    style.open = trace_style::order::priority;
    style.shows_g = style.shows_h = style.shows_f = true;
  }
  return style;
}

template <std::copyable Algorithm, problem P>
trace_style style_of(const Algorithm& /*algorithm*/, const depth_limited_search<P>* /*engine*/) {
  return {.keeps_only_path = true};
}

template <std::copyable Algorithm, problem P>
trace_style style_of(const Algorithm& /*algorithm*/, const idastar_search<P>* /*engine*/) {
  return {.keeps_only_path = true, .shows_g = true, .shows_h = true, .shows_f = true};
}

template <problem P>
trace_style style_of(const branch_and_bound& /*algorithm*/,
                     const branch_and_bound_search<P>* /*engine*/) {
  return {.open = trace_style::order::siblings_by_score,
          .keeps_only_path = true,
          .shows_g = true,
          .shows_h = true,
          .shows_f = true};
}

template <std::copyable Algorithm, problem P, move_rule<P> Rule>
trace_style style_of([[maybe_unused]] const Algorithm& algorithm,
                     const local_search<P, Rule>* /*engine*/) {
  constexpr bool climbs = requires { algorithm.max_sideways; };
  return {.keeps_only_path = true,
          .climbs = climbs,
          .shows_g = !Rule::informed,
          .shows_h = Rule::informed};
}

template <std::copyable Algorithm, problem P, open_list Open, closed_list Closed>
trace_style style_of(const Algorithm& /*algorithm*/,
                     const bidirectional_search<P, Open, Closed>* /*engine*/) {
  static_assert(!problem<P>,
                "lodestar: a trace shows one open list, and bidirectional has two. Trace astar "
                "instead, or write an observer with on_expand.");
  return {};
}

template <closed_list Closed>
trace_style style_of(const enforced_hill_climbing<Closed>& /*algorithm*/, const void* /*engine*/) {
  return {.open = trace_style::order::layers,
          .width = unbounded<std::size_t>,
          .restarts_in_place = true,
          .shows_h = true,
          .priority = [](double /*g*/, double h) { return h; }};
}

}  // namespace lodestar::detail
