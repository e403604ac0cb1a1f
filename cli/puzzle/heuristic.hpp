#pragma once

#include <lodestar/io/number.hpp>
#include <lodestar/io/text.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/sliding_puzzle/partition.hpp>

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace lodestar::cli {

/// What `--heuristic` asks for.
struct puzzle_heuristic {
  explicit puzzle_heuristic(const std::string& word) : name(parsing::lower_case(word)) {
    std::ranges::replace(name, '_', '-');
    if (is_plain() || name == "linear-conflict" || name == "patterns") return;
    std::vector<std::string> parts;
    for (const std::string& part : boost::split(parts, name, [](char c) { return c == '-'; })) {
      const auto size = parse_number<int>(part);
      if (!size) {
        throw std::invalid_argument("--heuristic " + parsing::quote(word) +
                                    " is not one of manhattan, misplaced, linear-conflict, "
                                    "patterns, or sizes such as 7-8");
      }
      sizes.push_back(*size);
    }
  }

  /// Throws unless the sizes suit this board.
  void check(const puzzle_layout& layout) const {
    if (!sizes.empty()) partition_tiles(sliding_puzzle<25>(layout), sizes);
  }

  /// Whether `sliding_puzzle` itself provides it.
  bool is_plain() const { return name.empty() || name == "manhattan" || name == "misplaced"; }

  tile_heuristic plain() const {
    return name == "misplaced" ? tile_heuristic::misplaced : tile_heuristic::manhattan;
  }

  std::string name;        ///< Empty if the flag was not given.
  std::vector<int> sizes;  ///< Of the patterns, if it gave them.
};

}  // namespace lodestar::cli
