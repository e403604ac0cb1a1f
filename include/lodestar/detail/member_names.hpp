#pragma once

#include <concepts>
#include <type_traits>

// `names_heuristic<T>` and the like: whether T has a member of that name at all, of any kind or
// signature. It tells a mistyped optional member from an absent one. In a class derived from both
// T and `every_name`, such a name is ambiguous.
namespace lodestar::detail {

struct every_name {
  int heuristic, bound, reverse_heuristic, hash, rank, rank_count, solvable, predecessors,
      random_successor, prefetch, prefetch_heuristic, owner_hash, move_pattern, fill_path,
      random_move, delta, is_goal, on_expand, on_generate, on_solution, on_progress, on_restart;
};

template <class T>
concept derivable = std::is_class_v<T> && !std::is_final_v<T>;

template <derivable T>
struct with_every_name : T, every_name {};  // NOLINT(*-virtual-class-destructor): never made

#define LODESTAR_NAMES(member) \
  template <class T>           \
  concept names_##member =     \
      requires { &T::member; } || (derivable<T> && !requires { &with_every_name<T>::member; })

LODESTAR_NAMES(heuristic);
LODESTAR_NAMES(bound);
LODESTAR_NAMES(reverse_heuristic);
LODESTAR_NAMES(hash);
LODESTAR_NAMES(rank);
LODESTAR_NAMES(rank_count);
LODESTAR_NAMES(solvable);
LODESTAR_NAMES(predecessors);
LODESTAR_NAMES(random_successor);
LODESTAR_NAMES(prefetch);
LODESTAR_NAMES(prefetch_heuristic);
LODESTAR_NAMES(owner_hash);
LODESTAR_NAMES(move_pattern);
LODESTAR_NAMES(fill_path);
LODESTAR_NAMES(random_move);
LODESTAR_NAMES(delta);
LODESTAR_NAMES(is_goal);
LODESTAR_NAMES(on_expand);
LODESTAR_NAMES(on_generate);
LODESTAR_NAMES(on_solution);
LODESTAR_NAMES(on_progress);
LODESTAR_NAMES(on_restart);

#undef LODESTAR_NAMES

}  // namespace lodestar::detail
