#pragma once

// Names for the library's algorithms. `Open` and `Closed` may be an `open_among` and a
// `closed_among`.

#include "shell/menu.hpp"
#include "shell/structures.hpp"

#include <lodestar/lodestar.hpp>
#include <lodestar/parallel/parallel_astar.hpp>
#include <lodestar/parallel/parallel_idastar.hpp>

#include <string>

namespace lodestar::cli {

template <class Problem>
concept has_move_form = requires(const Problem& p) { improve(p, tabu_search{}); };

/// `astar`, `at` or `idastar`, under `--max-cost`.
template <std::default_initializable Algorithm>
Algorithm within_max_cost(const shared_flags& flags) {
  Algorithm algorithm;
  if (flags.max_cost) algorithm.max_cost = *flags.max_cost;
  return algorithm;
}

/// A parallel algorithm, under `--threads` and `--max-cost`.
template <std::default_initializable Algorithm, problem Problem>
void offer_parallel(menu<Problem>& algorithms, const char* name, const shared_flags& flags) {
  auto algorithm = within_max_cost<Algorithm>(flags);
  algorithm.threads = flags.threads.value_or(0);
  algorithms.template offer<false>({.algorithm = name, .compared = false}, algorithm);
}

template <open_list Open = automatic, closed_list Closed = automatic, problem Problem>
void offer_astar(menu<Problem>& algorithms, const shared_flags& flags) {
  algorithms.template offer_on<Open, Closed>({"astar"},
                                             within_max_cost<astar<Open, Closed>>(flags));
}

/// `astar` on each of the two heaps with `hash_set` and with `avl_tree`.
template <open_list Open = open_among<binary_heap, fibonacci_heap>,
          closed_list Closed = closed_among<hash_set, avl_tree>, problem Problem>
void offer_four_pairs(menu<Problem>& algorithms, const shared_flags& flags) {
  for (const char* open : {"binary_heap", "fibonacci_heap"}) {
    for (const char* closed : {"hash_set", "avl_tree"}) {
      algorithms.offer({"astar", open, closed}, within_max_cost<astar<Open, Closed>>(flags));
    }
  }
}

/// The algorithms that need no heuristic, other than `astar`.
template <open_list Open = automatic, closed_list Closed = automatic, problem Problem>
void offer_blind(menu<Problem>& algorithms, const shared_flags& flags) {
  algorithms.template offer_on<automatic, Closed>({"bfs"}, bfs<Closed>{});
  algorithms.template offer_on<automatic, Closed>({"dfs"}, dfs<Closed>{});
  const std::size_t depth = flags.max_depth.value_or(unbounded<std::size_t>);
  algorithms.offer({.algorithm = "depth_limited", .lacks = flags.max_depth ? "" : "--max-depth"},
                   depth_limited{.max_depth = depth});
  algorithms.offer({"iddfs"}, iddfs{.max_depth = depth});
  algorithms.template offer_on<Open, Closed>({"at"}, within_max_cost<at<Open, Closed>>(flags));
  algorithms.template offer_on<Open, automatic>({"akt"}, akt<Open>{});
  algorithms.offer({"idastar"}, within_max_cost<idastar>(flags));
  algorithms.template offer<false>({"rbfs"}, rbfs{});
  algorithms.offer({"branch_and_bound"}, branch_and_bound{});
  algorithms.offer({"cheapest_step"}, cheapest_step{});
}

/// The algorithms that a heuristic steers. If `lacks` names a flag, they only ask for it.
template <open_list Open = automatic, closed_list Closed = automatic, problem Problem>
void offer_informed(menu<Problem>& algorithms, const shared_flags& flags,
                    const std::string& lacks = "") {
  const auto named = [&](const char* name) { return label{.algorithm = name, .lacks = lacks}; };
  algorithms.template offer_on<Open, Closed>(named("weighted_astar"),
                                             weighted_astar<Open, Closed>{.weight = flags.weight});
  algorithms.template offer_on<Open, Closed>(named("greedy_best_first"),
                                             greedy_best_first<Open, Closed>{});
  algorithms.template offer_on<automatic, Closed>(named("beam"),
                                                  beam<Closed>{.width = flags.beam_width});
  algorithms.template offer_on<automatic, Closed>(named("backtracking_climb"),
                                                  backtracking_climb<Closed>{});
  algorithms.offer(named("hill_climbing"), hill_climbing{});
  algorithms.offer(named("steepest_ascent"), steepest_ascent{});
  algorithms.offer(named("enforced_hill_climbing"), enforced_hill_climbing{});
  algorithms.offer(named("anytime_astar"), anytime_astar{});
  if constexpr (has_move_form<Problem>) {  // `optimising_command` runs these
    for (const char* name : {"simulated_annealing", "tabu_search"})
      algorithms.offer_solver({name}, nullptr);
  } else {
    algorithms.offer({.algorithm = "simulated_annealing", .lacks = lacks, .compared = false},
                     simulated_annealing{});
  }
}

/// Every algorithm that suits the problem. Of two with one name the first counts, so a subcommand
/// offers its default before these.
template <open_list Open = automatic, closed_list Closed = automatic, problem Problem>
void offer_all(menu<Problem>& algorithms, const shared_flags& flags,
               const std::string& lacks = "") {
  offer_astar<Open, Closed>(algorithms, flags);
  offer_blind<Open, Closed>(algorithms, flags);
  if constexpr (has_heuristic<Problem>) offer_informed<Open, Closed>(algorithms, flags, lacks);
  if constexpr (has_predecessors<Problem>) {
    algorithms.template offer<false>({"bidirectional"}, bidirectional{});
  }
  // On what a comparison can finish, this is A* again.
  algorithms.template offer<false>({.algorithm = "astar_then_idastar", .compared = false},
                                   astar_then_idastar{});
  offer_parallel<parallel_idastar>(algorithms, "parallel_idastar", flags);
  offer_parallel<parallel_astar<>>(algorithms, "parallel_astar", flags);
}

/// The same, with `astar` on the four pairs of structures too.
template <problem Problem>
menu<Problem> full_menu(const shared_flags& flags, const std::string& lacks = "") {
  menu<Problem> algorithms;
  offer_all(algorithms, flags, lacks);
  offer_four_pairs(algorithms, flags);
  return algorithms;
}

}  // namespace lodestar::cli
