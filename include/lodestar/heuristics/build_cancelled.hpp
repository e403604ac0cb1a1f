#pragma once

#include <stdexcept>

namespace lodestar {

/// Thrown when `cancel` stops the building of a heuristic's table.
class build_cancelled : public std::runtime_error {
 public:
  build_cancelled() : std::runtime_error("the building of a table was cancelled") {}
};

}  // namespace lodestar
