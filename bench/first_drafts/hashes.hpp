#pragma once

// The hashes that a newcomer would write for these problems. None is called `hash_value`, which
// the library would find by itself: a problem has a hash only when it is wrapped in `hashed`.

#include "amphipod.hpp"
#include "crafting.hpp"
#include "crucible.hpp"
#include "snake.hpp"
#include "sokoban.hpp"

#include <lodestar/detail/boost_hash.hpp>

#include <cstddef>

namespace lodestar::bench {

std::size_t combined(const auto&... parts) {
  std::size_t seed = 0;
  (boost::hash_combine(seed, parts), ...);
  return seed;
}

/// Boost knows the ordered containers.
std::size_t digest(const auto& s) { return combined(s); }

inline std::size_t digest(const amphipod::state_type& s) { return combined(s.corridor, s.rooms); }
inline std::size_t digest(const snake::state_type& s) { return combined(s.body, s.apples); }

inline std::size_t digest(const crucible::state_type& s) {
  return combined(s.x, s.y, s.heading, s.rolled);
}

inline std::size_t digest(const sokoban::state_type& s) {
  std::size_t seed = combined(s.worker.row, s.worker.column);
  for (const auto& [row, column] : s.boxes) boost::hash_combine(seed, combined(row, column));
  return seed;
}

/// A sum, because equal maps may list their items in different orders.
inline std::size_t digest(const crafting::state_type& s) {
  std::size_t sum = 0;
  for (const auto& [item, count] : s) sum += combined(item, count);
  return sum;
}

template <class P>
struct hashed : P {
  std::size_t hash(const typename P::state_type& s) const { return digest(s); }
};

}  // namespace lodestar::bench
