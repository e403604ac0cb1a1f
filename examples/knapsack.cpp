// A knapsack: a path decides on one item after another, and gains the value of each that it takes.

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <iostream>
#include <vector>

struct item {
  int weight, value;
};

struct knapsack {
  struct state_type {
    std::size_t next;  // the item to decide on
    int room;
  };
  using reward_type = int;
  using action_type = bool;  // whether it is taken

  std::vector<item> items;  // the most value for its weight first
  int capacity;

  state_type start() const { return {0, capacity}; }
  bool is_goal(state_type s) const { return s.next == items.size(); }

  void successors(state_type s, auto yield) const {
    if (is_goal(s)) return;
    const auto [weight, value] = items[s.next];
    if (weight <= s.room) yield({s.next + 1, s.room - weight}, value, true);
    yield({s.next + 1, s.room}, 0, false);
  }

  /// As if the room left could be filled with more of the next item, which is the best left.
  double bound(state_type s) const {
    return is_goal(s) ? 0 : 1.0 * s.room * items[s.next].value / items[s.next].weight;
  }
};

int main() {
  const knapsack bag{{{5, 50}, {4, 36}, {6, 48}, {3, 21}, {2, 10}}, 10};
  const auto found = lodestar::solve(bag, lodestar::branch_and_bound{});
  std::cout << "value " << found.reward << ", from the items";
  for (std::size_t i = 0; i < found.actions.size(); ++i) {
    if (found.actions[i]) std::cout << ' ' << i;
  }
  std::cout << '\n';
  return found.reward == 86 && found.upper_bound == 86 ? 0 : 1;
}
