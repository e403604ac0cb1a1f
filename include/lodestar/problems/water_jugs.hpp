#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/packed_tuple.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <ostream>
#include <utility>
#include <vector>

namespace lodestar {

/// One move with water jugs, which are numbered from 1.
struct jug_action {
  enum class kind : std::uint8_t { fill, empty, pour };

  kind what;
  int jug;
  int into = 0;  ///< Only for `pour`.

  friend bool operator==(const jug_action&, const jug_action&) = default;

  /// Prints "fill 1", "empty 2" or "pour 1 into 2".
  friend std::ostream& operator<<(std::ostream& out, const jug_action& action) {
    if (action.what == kind::pour) return out << "pour " << action.jug << " into " << action.into;
    return out << (action.what == kind::fill ? "fill " : "empty ") << action.jug;
  }
};

/// Starting with empty, unmarked jugs, get `target` units of water into any one of them.
///
/// A state is the amount in each jug: `s[0]`, `s[1]`, ... It has 243 bits for them: room for 7 jugs
/// of any size, 24 of up to 1,023 units, or 48 of up to 31.
class water_jugs {
 public:
  using state_type = packed_tuple<4>;
  using action_type = jug_action;

  water_jugs(std::vector<int> capacities, int target)
      : capacities_(std::move(capacities)), target_(target), start_(all_empty(capacities_)) {
    detail::require(target >= 0, "the target must not be negative");
  }

  state_type start() const { return start_; }

  bool is_goal(const state_type& s) const {
    for (std::size_t jug = 0; jug < capacities_.size(); ++jug) {
      if (s[jug] == target_) return true;
    }
    return false;
  }

  /// Fills, then emptyings, then pours, each in the order of the jugs. None leaves `s` as it is.
  void successors(const state_type& s, successor_sink auto yield) const {
    using enum jug_action::kind;
    const std::size_t jugs = capacities_.size();
    const auto number = [](std::size_t jug) { return static_cast<int>(jug) + 1; };
    for (std::size_t jug = 0; jug < jugs; ++jug) {
      const int full = capacities_[jug];
      if (s[jug] < full) yield(s.with(jug, full), jug_action{fill, number(jug)});
    }
    for (std::size_t jug = 0; jug < jugs; ++jug) {
      if (s[jug] > 0) yield(s.with(jug, 0), jug_action{empty, number(jug)});
    }
    for (std::size_t from = 0; from < jugs; ++from) {
      for (std::size_t to = 0; to < jugs; ++to) {
        const int amount = (std::min)(s[from], capacities_[to] - s[to]);
        if (from == to || amount == 0) continue;
        yield(s.with(from, s[from] - amount).with(to, s[to] + amount),
              jug_action{pour, number(from), number(to)});
      }
    }
  }

  /// Whether there is a solution: the target fits the largest jug, and is a multiple of the
  /// capacities' greatest common divisor. It is not called `solvable`, so that a search for an
  /// impossible target can still be watched.
  bool is_measurable() const {
    int unit = capacities_.front();
    for (const int capacity : capacities_) unit = std::gcd(unit, capacity);
    return target_ <= (std::ranges::max)(capacities_) && target_ % unit == 0;
  }

  const std::vector<int>& capacities() const { return capacities_; }
  int target() const { return target_; }

 private:
  static state_type all_empty(const std::vector<int>& capacities) {
    detail::require(!capacities.empty(), "there must be at least one jug");
    const auto [smallest, largest] = std::ranges::minmax(capacities);
    detail::require(smallest > 0, "every jug's capacity must be positive");
    const auto width = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(largest)));
    detail::require(state_type::fits(capacities.size(), width),
                    "too many jugs: their number times the bits of the largest capacity may be "
                    "at most 243");
    return {capacities.size(), width};
  }

  std::vector<int> capacities_;
  int target_;
  state_type start_;
};

}  // namespace lodestar
