#pragma once

#include "shell/flags.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace lodestar::cli {

/// The words that pick an algorithm.
struct label {
  std::string algorithm;
  std::string open = "automatic";
  std::string closed = "automatic";
  std::string lacks = {};     ///< A flag that it needs and that was not given.
  bool compared = true;       ///< Whether a bare `--compare` runs it.
  bool bounds_cost = false;   ///< Whether it heeds `--max-cost`; `menu::offer` works this out.
  bool bounds_depth = false;  ///< Likewise for `--max-depth`.
  bool traced = false;        ///< Likewise for `--trace`.

  /// "astar", or "astar (binary_heap, avl_tree)".
  std::string text() const;
};

/// `name` with each pair of structures. A bare `--compare` runs only the first.
std::vector<label> with_structures(const label& name, const std::vector<std::string>& opens,
                                   const std::vector<std::string>& closeds);

/// Which of `offered` the flags ask for: one, or under `--compare` several. A flag left out
/// matches anything, and the earliest wins. Throws, listing what there is, when none matches.
std::vector<std::size_t> choose(const std::vector<label>& offered, const shared_flags& flags);

/// "a, b, c": each value that this `part` has among the labels, once.
std::string list_each(const std::vector<label>& labels, std::string label::* part);

}  // namespace lodestar::cli
