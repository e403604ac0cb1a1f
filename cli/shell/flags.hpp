#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace lodestar::cli {

/// The flags that every subcommand takes.
struct shared_flags {
  // The library's names, in lower case with underscores. Empty leaves the choice to the subcommand.
  std::string algorithm{};
  std::string open{};
  std::string closed{};

  std::optional<std::size_t> max_depth{};
  std::optional<double> max_cost{};
  double weight = 2;
  std::size_t beam_width = 100;

  std::optional<double> timeout{};
  std::optional<std::uint64_t> max_expansions{};
  std::optional<std::size_t> max_memory{};
  std::optional<unsigned> threads{};

  bool trace = false;
  bool compare = false;
  bool markdown = false;
  bool json = false;
  std::string svg{};  ///< The file to draw in, or empty.
};

/// Rejects bad input.
inline void require(bool holds, const char* cause) {
  if (!holds) throw std::invalid_argument(cause);
}

}  // namespace lodestar::cli
