#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/core/state_hash.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <unordered_map>

namespace lodestar::detail {

/// Numbers states from 0 in the order they are met, for those who watch a search from outside.
/// States that have no hash are found by comparing them all.
template <problem P>
class state_numbers {
 public:
  std::size_t number(const P& p, const state_t<P>& s) {
    std::uint32_t hash = 0;
    if constexpr (hashable_problem<P>) hash = hash_of(p, s);
    for (auto [match, end] = by_hash_.equal_range(hash); match != end; ++match) {
      if (states_[match->second] == s) return match->second;
    }
    states_.push_back(s);
    return by_hash_.emplace(hash, states_.size() - 1)->second;
  }

 private:
  std::deque<state_t<P>> states_;
  std::unordered_multimap<std::uint32_t, std::size_t> by_hash_;
};

}  // namespace lodestar::detail
