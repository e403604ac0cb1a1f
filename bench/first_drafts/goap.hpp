#pragma once

// Goal-oriented action planning for a villager in a game. A search is tiny, and there are many.

#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace lodestar::bench {

struct goap {
  using state_type = std::map<std::string, bool>;
  using cost_type = float;
  using action_type = std::string;

  struct chore {
    std::string name;
    float hours;
    state_type before, after;
  };

  static inline const std::vector<chore> chores{
      {"walk_home", 1.5F, {{"at_home", false}}, {{"at_home", true}}},
      {"go_outside", 1, {{"at_home", true}}, {{"at_home", false}}},
      {"borrow_an_axe", 2.5F, {{"has_axe", false}}, {{"has_axe", true}}},
      {"chop_firewood", 2, {{"has_axe", true}, {"at_home", false}}, {{"has_firewood", true}}},
      {"gather_branches", 5, {{"at_home", false}}, {{"has_firewood", true}, {"rested", false}}},
      {"light_the_stove",
       1,
       {{"has_firewood", true}, {"at_home", true}},
       {{"stove_is_burning", true}, {"has_firewood", false}}},
      {"catch_a_fish", 3, {{"at_home", false}}, {{"has_raw_fish", true}}},
      {"cook_the_fish",
       1.5F,
       {{"has_raw_fish", true}, {"stove_is_burning", true}},
       {{"has_cooked_dinner", true}, {"has_raw_fish", false}}},
      {"sell_the_fish",
       2,
       {{"has_raw_fish", true}},
       {{"has_coins", true}, {"has_raw_fish", false}}},
      {"eat_dinner",
       1,
       {{"has_cooked_dinner", true}},
       {{"well_fed", true}, {"has_cooked_dinner", false}}},
      {"buy_roof_tiles", 2, {{"has_coins", true}}, {{"has_tiles", true}, {"has_coins", false}}},
      {"mend_the_roof",
       3.5F,
       {{"has_tiles", true}, {"rested", true}},
       {{"roof_is_watertight", true}, {"has_tiles", false}}},
      {"sleep", 4, {{"at_home", true}}, {{"rested", true}, {"stove_is_burning", false}}}};

  state_type world;  // has every fact
  state_type wish;   // has only the facts that matter

  state_type start() const { return world; }
  bool is_goal(const state_type& s) const { return differences(s, wish) == 0; }

  /// Never too high: a chore takes an hour or more, and grants at most one part of a wish.
  float heuristic(const state_type& s) const { return static_cast<float>(differences(s, wish)); }

  static void successors(const state_type& s, auto yield) {
    for (const chore& job : chores) {
      if (differences(s, job.before) > 0) continue;
      state_type next = s;
      for (const auto& [fact, value] : job.after) next[fact] = value;
      yield(next, job.hours, job.name);
    }
  }

  static int differences(const state_type& s, const state_type& wanted) {
    int count = 0;
    for (const auto& [fact, value] : wanted) {
      if (s.at(fact) != value) ++count;
    }
    return count;
  }
};

/// Villagers with random wishes, in worlds where each fact is true one time in four.
inline std::vector<goap> villagers(std::size_t count, unsigned seed) {
  const std::vector<goap::state_type> wishes{{{"well_fed", true}},
                                             {{"roof_is_watertight", true}},
                                             {{"stove_is_burning", true}, {"rested", true}},
                                             {{"has_coins", true}, {"at_home", true}}};
  std::mt19937 random(seed);
  std::vector<goap> all(count);
  for (goap& villager : all) {
    for (const goap::chore& job : goap::chores) {
      for (const auto& change : job.after) villager.world[change.first] = random() % 4 == 0;
    }
    villager.wish = wishes[random() % wishes.size()];
  }
  return all;
}

}  // namespace lodestar::bench
