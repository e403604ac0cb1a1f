#pragma once

#include <lodestar/algorithms/at.hpp>
#include <lodestar/core/problem.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/build_cancelled.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

namespace lodestar::detail {

enum class direction : std::uint8_t { forward, backward };

/// Visits every state that can be reached from some, nearest first, by running `at` with no goal.
template <has_rank Problem>
class flooder {
  using state = state_t<Problem>;
  using cost = cost_t<Problem>;

 public:
  using visitor = std::function<void(const state&, cost)>;

  explicit flooder(const Problem& space, std::function<bool()> cancel = nullptr)
      : space_(space), search_(goalless{}), limits_{.cancel = std::move(cancel)} {}

  /// Going backward needs `predecessors`.
  void flood(const std::vector<state>& sources, direction way, const visitor& visit) {
    search_.reset({this, &sources, way});
    const auto found = search_.run(limits_, listener{&visit});
    if (found.status == status::cancelled) fail(build_cancelled());
    require(found.status != status::invalid_cost, "a step's cost is negative or not a number");
    if (found.status == status::memory_limit) {
      fail(std::runtime_error("there is too little memory to visit every state"));
    }
  }

  /// The states reached from the start, nearest first. Of several starts, a few are tried, in case
  /// the first lies on an island.
  std::vector<state> widest_reach() {
    constexpr int most_tries = 8;
    std::vector<state> widest;
    int tries = 0;
    for_each_start(space_, [&](const state& start) {
      if (++tries > most_tries || 2 * widest.size() > rank_count()) return;
      std::vector<state> reached;
      flood({start}, direction::forward, [&](const state& s, cost /*g*/) { reached.push_back(s); });
      if (reached.size() > widest.size()) widest = std::move(reached);
    });
    require(!widest.empty(), "the problem has no start");
    return widest;
  }

  /// For floating costs, the least positive step met so far.
  [[nodiscard]] cost smallest_step() const { return smallest_step_; }
  [[nodiscard]] std::size_t rank(const state& s) const {
    return static_cast<std::size_t>(space_.rank(s));
  }
  [[nodiscard]] std::size_t rank_count() const {
    return static_cast<std::size_t>(space_.rank_count());
  }

 private:
  struct goalless {
    using state_type = state;
    using cost_type = cost;

    flooder* owner;
    const std::vector<state>* sources;
    direction way;

    [[nodiscard]] const std::vector<state>& starts() const { return *sources; }
    [[nodiscard]] bool is_goal(const state& /*s*/) const { return false; }
    [[nodiscard]] std::size_t rank(const state& s) const { return owner->rank(s); }
    [[nodiscard]] std::size_t rank_count() const { return owner->rank_count(); }

    LODESTAR_HOT void successors(const state& s, successor_sink auto yield) const {
      if constexpr (has_predecessors<Problem>) {
        if (way == direction::backward) return for_each_predecessor(owner->space_, s, relay(yield));
      }
      for_each_successor(owner->space_, s, relay(yield));
    }
    LODESTAR_HOT void successors(const state& s, const state& parent,
                                 successor_sink auto yield) const {
      if (!has_pruned_successors<Problem> || way == direction::backward)
        return successors(s, yield);
      for_each_successor(owner->space_, s, parent, relay(yield));
    }

    auto relay(successor_sink auto& yield) const {
      return [&](const state& next, arithmetic auto step,
                 const action_t<Problem>& /*action*/) LODESTAR_HOT_LAMBDA {
        if (std::floating_point<cost> && step > 0) {
          owner->smallest_step_ = (std::min)(owner->smallest_step_, static_cast<cost>(step));
        }
        return yield(next, step);
      };
    }
  };

  struct listener {
    const visitor* visit;
    void on_expand(const node_view<goalless>& node) const { (*visit)(node.state, node.g); }
  };

  const Problem& space_;
  searcher<goalless, at<>> search_;
  limits limits_;
  cost smallest_step_ = (std::numeric_limits<cost>::max)();
};

}  // namespace lodestar::detail
