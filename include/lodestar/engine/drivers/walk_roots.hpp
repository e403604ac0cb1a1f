#pragma once

#include <lodestar/core/budget.hpp>
#include <lodestar/core/problem.hpp>

#include <concepts>
#include <vector>

namespace lodestar {

/// Where each depth-first pass begins. Every solution passes through a root.
///
///   least_cost(p)             a lower bound that is known before the first pass
///   begin_pass(p, walk)       gives the walk its first roots
///   are_spent()               whether this pass has had them all
///   add_more(p, walk, budget) gives it some more, unless the budget refuses
///   from_start(p, path)       a path from a root, extended back to a start
///   partial(p, path, budget)  as much of that as there is memory to copy
template <class Roots, class P>
concept walk_roots = requires(Roots& roots, const P& p, std::vector<state_t<P>> path) {
  { roots.least_cost(p) } -> std::same_as<cost_t<P>>;
  { roots.are_spent() } -> std::same_as<bool>;
  { roots.from_start(p, path) } -> std::same_as<std::vector<state_t<P>>>;
};

/// The usual roots: the problem's starts, all at once.
struct problem_starts {
  template <problem P>
  static cost_t<P> least_cost(const P& /*p*/) {
    return {};
  }

  static void begin_pass(const problem auto& p, std::movable auto& walk) { walk.add_starts(p); }
  static bool are_spent() { return true; }

  static bool add_more(const problem auto& /*p*/, std::movable auto& /*walk*/, budget& /*effort*/) {
    return true;
  }

  template <problem P>
  static std::vector<state_t<P>> from_start(const P& /*p*/, std::vector<state_t<P>> path) {
    return path;
  }

  template <problem P>
  static std::vector<state_t<P>> partial(const P& /*p*/, std::vector<state_t<P>> path,
                                         const budget& /*effort*/) {
    return path;
  }
};

}  // namespace lodestar
