#include "shell/label.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace lodestar::cli {
namespace {

/// Keeps the `candidates` whose `part` is `wanted`, or says what could have been asked for.
void narrow(std::vector<std::size_t>& candidates, const std::vector<label>& offered,
            std::string label::* part, const std::string& flag, const std::string& wanted) {
  if (wanted.empty()) return;
  std::vector<label> before;
  before.reserve(candidates.size());
  for (const std::size_t index : candidates) before.push_back(offered[index]);
  std::erase_if(candidates, [&](std::size_t index) { return offered[index].*part != wanted; });
  if (candidates.empty()) {
    throw std::invalid_argument(flag + " " + wanted + " is not offered here; choose from " +
                                list_each(before, part));
  }
}

/// Keeps the `candidates` that would not ignore a bound.
void keep_heeding(std::vector<std::size_t>& candidates, const std::vector<label>& offered,
                  bool label::* heeds, const std::string& flag) {
  const std::string first = offered[candidates.front()].algorithm;
  std::erase_if(candidates, [&](std::size_t index) { return !(offered[index].*heeds); });
  if (candidates.empty()) throw std::invalid_argument(flag + " does not apply to " + first);
}

}  // namespace

std::string label::text() const {
  if (open == "automatic")
    return closed == "automatic" ? algorithm : algorithm + " (" + closed + ")";
  return algorithm + " (" + open + (closed == "automatic" ? "" : ", " + closed) + ")";
}

std::string list_each(const std::vector<label>& labels, std::string label::* part) {
  std::set<std::string> known;
  std::string listed;
  for (const label& each : labels) {
    if (known.insert(each.*part).second) listed += (listed.empty() ? "" : ", ") + each.*part;
  }
  return listed;
}

std::vector<label> with_structures(const label& name, const std::vector<std::string>& opens,
                                   const std::vector<std::string>& closeds) {
  std::vector<label> labels;
  for (const std::string& open : opens) {
    for (const std::string& closed : closeds) {
      labels.push_back({name.algorithm, open, closed, name.lacks, name.compared && labels.empty()});
    }
  }
  return labels;
}

std::vector<std::size_t> choose(const std::vector<label>& offered, const shared_flags& flags) {
  std::vector<std::size_t> chosen;
  const bool bare = flags.algorithm.empty() && flags.open.empty() && flags.closed.empty();
  for (std::size_t index = 0; index < offered.size(); ++index) {
    const label& each = offered[index];
    const auto is_twin = [&](std::size_t earlier) {
      return offered[earlier].text() == each.text();
    };
    if (flags.compare && std::ranges::any_of(chosen, is_twin)) continue;
    if (!(flags.compare && bare) || (each.compared && each.lacks.empty())) chosen.push_back(index);
  }
  narrow(chosen, offered, &label::algorithm, "--algorithm",
         flags.algorithm == "uniform_cost" ? "at" : flags.algorithm);
  narrow(chosen, offered, &label::open, "--open", flags.open);
  narrow(chosen, offered, &label::closed, "--closed", flags.closed);
  if (flags.max_cost) keep_heeding(chosen, offered, &label::bounds_cost, "--max-cost");
  if (flags.max_depth && !flags.compare) {
    keep_heeding(chosen, offered, &label::bounds_depth, "--max-depth");
  }
  if (!flags.compare) chosen.resize(1);

  const label& first = offered[chosen.front()];
  if (!first.lacks.empty()) throw std::invalid_argument(first.algorithm + " needs " + first.lacks);
  return chosen;
}

}  // namespace lodestar::cli
