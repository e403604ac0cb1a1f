#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/equality_probe.hpp>

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace lodestar::detail {

[[noreturn]] LODESTAR_COLD inline void reject_equality() {
  fail(std::logic_error(
      "two states are == yet differ in a member, so the search cannot tell that they are one. Add "
      "`std::size_t hash(const state_type& s) const { return lodestar::hash_members(s.a, s.b); }` "
      "to the problem, listing the members that == compares; for avl_tree, add a < that does"));
}

/// A closed list that goes by all of a state's members makes two nodes of one state if the user's
/// `==` ignores a member. A probe notices that. An `==` may also take two different values for one,
/// so the nodes that are expanded are compared with a few suspects: the first, and later one that
/// changes at each power of two, as in Brent's method of finding cycles.
template <search_state State, bool IsNeeded>
class equality_check {
 public:
  void clear() {
    suspects_.clear();
    seen_ = 0;
    probe_.clear();
  }

  LODESTAR_HOT void see_generated(const State& s) {
    if (probe_.see(s)) reject_equality();
  }

  void see_sought(const State& s) const {
    if (probe_.doubts(s)) reject_equality();
  }

  LODESTAR_HOT void see_expanded([[maybe_unused]] const State& s, [[maybe_unused]] node_id id) {
    if constexpr (IsNeeded) {
      for (const suspect& other : suspects_) {
        if (same_state(other.state, s) && other.id != id) reject_equality();
      }
      ++seen_;
      if (seen_ <= first_suspects || std::has_single_bit(seen_)) remember(s, id);
    }
  }

 private:
  static constexpr std::uint64_t first_suspects = 16;
  static constexpr std::uint64_t first_nodes = 64;

  struct suspect {
    State state;
    node_id id;
  };

  LODESTAR_COLD void remember(const State& s, node_id id) {
    if (seen_ >= first_nodes) suspects_.clear();
    suspects_.reserve(first_suspects + 1);
    suspects_.push_back({s, id});
  }

  std::vector<suspect> suspects_;
  std::uint64_t seen_ = 0;
  LODESTAR_MAY_BE_EMPTY equality_probe<State, IsNeeded> probe_;
};

}  // namespace lodestar::detail
