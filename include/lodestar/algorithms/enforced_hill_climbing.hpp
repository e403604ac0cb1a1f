#pragma once

#include <lodestar/closed/automatic.hpp>
#include <lodestar/core/searcher.hpp>
#include <lodestar/engine/drivers/escaping_climb.hpp>

namespace lodestar {

/// Enforced hill climbing: search breadth-first for the nearest state that is a goal or has a lower
/// h, move there, forget that search, and repeat. Of equally near states, the lowest h wins.
///
/// It stores its trail and one breadth-first search. Where every move can be undone, it finds a
/// goal if there is one. Otherwise it may climb into a dead end, and says `local_optimum`.
template <closed_list Closed = automatic>
struct enforced_hill_climbing {
  template <problem P>
  using engine = escaping_climb<P, Closed>;
};

}  // namespace lodestar
