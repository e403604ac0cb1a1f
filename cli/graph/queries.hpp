#pragma once

// What `lodestar graph --queries` does to go fast.

#include "shell/search.hpp"

#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/io/graph_files.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace lodestar::cli {

struct query_batch {
  graph<> network;
  std::vector<node_pair> pairs;
};

/// How many landmarks repay the search of the whole graph that each costs, judged by the work that
/// a sample of the queries takes without them.
std::size_t worthwhile_landmarks(const session& current, const query_batch& batch);

/// Answers with `int` costs, which is faster. Returns false, having done nothing, unless the costs
/// are whole numbers and the flags ask for no more than `astar` or `at`.
bool answer_in_whole_numbers(session& current, const query_batch& batch,
                             std::size_t landmark_count);

/// Throws if `cost`, a sum of whole costs, is so large that a `double` may have rounded it.
void require_exact(const graph<>& network, double cost);

/// A route that leads to the part of the graph where the queries are.
template <arithmetic Cost>
route<Cost> from_every_start(const graph<Cost>& network, const query_batch& batch) {
  std::vector<graph_node> starts;
  starts.reserve(batch.pairs.size());
  for (const node_pair& pair : batch.pairs) starts.push_back(pair.from);
  return {network, starts, starts};
}

/// That many landmarks, unless that is none or a limit comes first.
template <arithmetic Cost>
std::optional<landmarks<Cost>> landmarks_for(session& current, const route<Cost>& trip,
                                             std::size_t count) {
  std::optional<landmarks<Cost>> table;
  const auto build = [&](const std::function<bool()>& cancel) {
    table.emplace(trip, landmark_settings{.count = count, .cancel = cancel});
  };
  if (count > 0 && !current.try_to_build(build))
    current.say("note: there was no time for landmarks\n");
  return table;
}

/// Prints a line for each pair, which `pose` turns into a problem.
template <problem Problem>
void answer_each(session& current, const query_batch& batch, menu<Problem> algorithms,
                 std::invocable<node_pair> auto pose) {
  const auto name = [&](graph_node node) { return batch.network.name(node); };
  const auto amend = [&](const result<Problem>& found, report& /*outcome*/) {
    require_exact(batch.network, found.cost);
  };
  search(current, std::move(algorithms))
      .all(
          batch.pairs.size(), [&](std::size_t i) { return pose(batch.pairs[i]); },
          [&](std::size_t i, const Problem& /*posed*/) {
            const auto [from, to] = batch.pairs[i];
            return view<Problem>{
                .state = name, .instance = name(from) + " -> " + name(to), .amend = amend};
          });
}

}  // namespace lodestar::cli
