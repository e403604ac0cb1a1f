#include "graph/queries.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

namespace lodestar::cli {
namespace {

/// The same graph with `int` costs, if they are whole and no path could overflow.
std::optional<graph<int>> in_whole_numbers(const graph<>& network) {
  graph_builder<int> builder(edges::directed, network.node_count());
  double longest_path = 0;
  for (graph_node node = 0; node < network.node_count(); ++node) {
    double dearest = 0;
    for (const auto [next, cost] : network.arcs_from(node)) {
      dearest = std::max(dearest, cost);
      if (cost != std::floor(cost) || longest_path + dearest >= std::numeric_limits<int>::max()) {
        return std::nullopt;
      }
      builder.add_edge(node, next, static_cast<int>(cost));
    }
    longest_path += dearest;
  }
  return std::move(builder).build();
}

}  // namespace

void require_exact(const graph<>& network, double cost) {
  if (cost < 0x1p53 || cost >= 0x1p64) return;
  for (graph_node node = 0; node < network.node_count(); ++node) {
    for (const auto& arc : network.arcs_from(node)) {
      if (arc.cost != std::floor(arc.cost)) return;
    }
  }
  throw std::range_error("the path costs 2^53 or more, and whole numbers that large are rounded");
}

std::size_t worthwhile_landmarks(const session& current, const query_batch& batch) {
  const auto& [network, pairs] = batch;
  const std::size_t samples = std::min<std::size_t>(pairs.size() / 16, 8);
  std::size_t expanded = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const auto [from, to] = pairs[i * pairs.size() / samples];
    const auto found = solve(route(network, from, to), at{}, current.limits());
    expanded += found.stats.expanded * pairs.size() / samples;
  }
  const std::size_t per_landmark = network.node_count() * (network.symmetric() ? 1 : 2);
  const std::size_t most_bytes = current.flags.max_memory.value_or(std::size_t{1} << 31U);
  // Doubling the landmarks doubles their cost and about halves the work that is left.
  for (const std::size_t count : {16U, 8U, 4U}) {
    const bool fits = count * per_landmark * sizeof(double) <= most_bytes;
    if (fits && expanded / per_landmark >= count * count * 3 / 4) return count;
  }
  return 0;
}

bool answer_in_whole_numbers(session& current, const query_batch& batch,
                             std::size_t landmark_count) {
  const shared_flags& flags = current.flags;
  const bool blind = flags.algorithm == "at";
  const bool plain = flags.open.empty() && flags.closed.empty() && !flags.max_cost &&
                     !flags.compare && !flags.trace;
  if (!plain || !(blind || flags.algorithm.empty() || flags.algorithm == "astar")) return false;
  const auto network = in_whole_numbers(batch.network);
  if (!network) return false;

  const auto trip = [&](node_pair pair) { return route(*network, pair.from, pair.to); };
  const auto table =
      landmarks_for(current, from_every_start(*network, batch), blind ? 0 : landmark_count);
  if (!table) {
    menu<route<int>> only;
    only.offer({blind ? "at" : "astar"}, at{});  // Without estimates they are the same.
    answer_each(current, batch, std::move(only), trip);
  } else {
    menu<guided<route<int>, landmarks<int>>> only;
    only.offer({"astar"}, astar{});
    answer_each(current, batch, std::move(only),
                [&](node_pair pair) { return guided(trip(pair), *table); });
  }
  return true;
}

}  // namespace lodestar::cli
