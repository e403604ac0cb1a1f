#pragma once

// Crafting in a game: start with nothing, and make some lanterns in the fewest minutes.

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

namespace lodestar::bench {

struct crafting {
  using state_type = std::unordered_map<std::string, int>;  // how many of each item
  using cost_type = int;

  struct recipe {
    int minutes;
    state_type uses, makes;
  };

  static inline const std::vector<recipe> recipes{
      {4, {}, {{"log", 1}}},
      {6, {}, {{"ore", 1}}},
      {5, {}, {{"sand", 2}}},
      {2, {{"log", 1}}, {{"charcoal", 2}}},
      {3, {{"ore", 1}, {"charcoal", 1}}, {{"iron", 1}}},
      {3, {{"sand", 1}, {"charcoal", 1}}, {{"glass", 1}}},
      {2, {{"iron", 1}, {"log", 1}}, {{"pickaxe", 1}}},
      {5, {{"pickaxe", 1}}, {{"ore", 4}}},
      {2, {{"iron", 1}, {"glass", 1}}, {{"lantern", 1}}}};

  int lanterns;

  static state_type start() { return {}; }
  bool is_goal(const state_type& s) const { return amount(s, "lantern") >= lanterns; }

  static void successors(const state_type& s, auto yield) {
    const auto in_stock = [&](const auto& need) { return amount(s, need.first) >= need.second; };
    for (const recipe& job : recipes) {
      if (!std::ranges::all_of(job.uses, in_stock)) continue;
      state_type next = s;
      for (const auto& [item, count] : job.uses) {
        next[item] -= count;
        if (next[item] == 0) next.erase(item);  // or equal stocks would compare unequal
      }
      for (const auto& [item, count] : job.makes) next[item] += count;
      yield(next, job.minutes);
    }
  }

  static int amount(const state_type& s, const std::string& item) {
    const auto found = s.find(item);
    return found == s.end() ? 0 : found->second;
  }
};

}  // namespace lodestar::bench
