// Each closed list alone: insert and find, one state at a time and so without the prefetching that
// a search adds.

#include "support/harness.hpp"

#include <lodestar/closed/avl_tree.hpp>
#include <lodestar/closed/dense_array.hpp>
#include <lodestar/closed/hash_set.hpp>
#include <lodestar/closed/linear_list.hpp>
#include <lodestar/core/random.hpp>

#include <algorithm>
#include <numeric>
#include <span>

namespace lodestar::bench {
namespace {

/// Shuffles of the numbers below twice `size`. Small ones come in numbers, or the processor would
/// learn their branches.
struct numbers {
  using state_type = std::uint32_t;
  std::size_t size;
  std::vector<std::vector<state_type>> shuffles;

  explicit numbers(std::size_t count) : size(count) {
    while (shuffles.size() * size < 20'000) {
      std::vector<state_type>& order = shuffles.emplace_back(2 * size);
      std::iota(order.begin(), order.end(), 0);
      std::shuffle(order.begin(), order.end(), random_bits(shuffles.size()));
    }
  }

  static state_type start() { return 0; }
  static bool is_goal(state_type /*s*/) { return false; }
  static void successors(state_type /*s*/, successor_sink auto /*yield*/) {}
  static std::size_t rank(state_type s) { return s; }
  std::size_t rank_count() const { return 2 * size; }
};

template <closed_list Closed>
struct filled_list {
  /// Starts afresh in the same memory with the first half of `order`. Returns how many it stored.
  std::size_t insert(const numbers& p, std::span<const std::uint32_t> order) {
    nodes.clear();
    set.start(p);
    for (const std::uint32_t& s : order.first(p.size)) {
      if (set.find_or_add(lookup<std::uint32_t>{s, key_of(set, p, s), no_node}, nodes) ==
          nodes.size()) {
        nodes.push_back(stored_node<numbers>{s, no_node, 0});
      }
    }
    return nodes.size();
  }

  /// Looks up all of `order`, so half are missing. Returns how many it found.
  std::size_t find(const numbers& p, std::span<const std::uint32_t> order) const {
    return static_cast<std::size_t>(std::ranges::count_if(order, [&](const std::uint32_t& s) {
      return set.find(lookup<std::uint32_t>{s, key_of(set, p, s), no_node}, nodes) != no_node;
    }));
  }

  typename Closed::template set<numbers> set;
  node_store<numbers> nodes;
};

template <closed_list Closed>
auto time_alone(bool finds) {
  return [finds](const numbers& p) {
    const auto list = std::make_shared<filled_list<Closed>>();
    list->insert(p, p.shuffles.front());
    return [finds, list, &p] {
      std::size_t count = 0;
      for (const auto& order : p.shuffles) {
        count += finds ? list->find(p, order) : list->insert(p, order);
      }
      return answer{static_cast<double>(count) / static_cast<double>(p.shuffles.size()),
                    p.shuffles.size() * p.size * (finds ? 2 : 1), list->set.bytes(0)};
    };
  };
}

const cases closed_lists([] {
  for (const bool finds : {false, true}) {
    for (std::size_t size = 10; size <= (large_cases() ? 1'000'000 : 100'000); size *= 10) {
      race contest(finds ? "closed find" : "closed insert", std::to_string(size) + " states",
                   [=] { return numbers(size); });
      contest.size(size).expect(static_cast<double>(size));
      contest.add("hash_set", time_alone<hash_set>(finds));
      contest.add("dense_array", time_alone<dense_array>(finds));
      contest.add("avl_tree", time_alone<avl_tree>(finds));
      if (size <= 1000) contest.add("linear_list", time_alone<linear_list>(finds));
    }
  }
});

}  // namespace
}  // namespace lodestar::bench
