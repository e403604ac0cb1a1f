#pragma once

#include "puzzle/guides.hpp"
#include "shell/offers.hpp"

#include <cstddef>

namespace lodestar::cli {

/// The algorithms for `count` boards of `cells` cells. The first that fits the flags is used.
template <std::size_t MaxCells>
menu<sliding_puzzle<MaxCells>> puzzle_menu(const shared_flags& flags,
                                           puzzle_guides<MaxCells>& guides, int cells,
                                           std::size_t count) {
  using puzzle = sliding_puzzle<MaxCells>;
  menu<puzzle> algorithms;
  if (guides.heuristic().is_plain()) {
    if (guides.heuristic().name.empty() && leaves_the_choice(flags)) algorithms = guides.fastest();
    // Beyond 12 cells A* may run out of memory, which IDA* never does.
    if (cells > 12 && !flags.trace && !flags.compare) {
      if (flags.threads.value_or(1) > 1 && count == 1) {
        offer_parallel<parallel_idastar>(algorithms, "parallel_idastar", flags);
      }
      algorithms.offer({"idastar"}, within_max_cost<idastar>(flags));
    }
    offer_astar(algorithms, flags);
  } else {
    algorithms = guides.algorithms();
  }

  using open = open_among<binary_heap, fibonacci_heap, bucket_queue, sorted_list>;
  using closed = closed_among<hash_set, avl_tree, dense_array, linear_list, no_closed>;
  menu<steered<puzzle>> others;
  offer_four_pairs<open, closed>(others, flags);
  offer_all<open, closed>(others, flags);
  algorithms.append(guided_menu<puzzle>(
      others, flags, [&guides](const puzzle& instance, const table_options& options) {
        return guides.steer(instance, options);
      }));
  return algorithms;
}

// Each size is compiled in a file of its own, so that two cores share the work.
extern template menu<sliding_puzzle<16>> puzzle_menu(const shared_flags&, puzzle_guides<16>&, int,
                                                     std::size_t);
extern template menu<sliding_puzzle<25>> puzzle_menu(const shared_flags&, puzzle_guides<25>&, int,
                                                     std::size_t);

}  // namespace lodestar::cli
