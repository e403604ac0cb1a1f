#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

namespace lodestar {

/// When a run stops early. After any of these, running again goes on where it stopped.
struct limits {
  /// Exact, and counted from the start of this run.
  std::uint64_t max_expansions = (std::numeric_limits<std::uint64_t>::max)();
  /// Bytes of the searcher's own structures, checked before they grow. The search also stops
  /// when the whole process reaches three quarters of what it could use; a higher limit raises
  /// that.
  std::size_t max_memory = (std::numeric_limits<std::size_t>::max)();
  /// Counted from the start of this run.
  std::chrono::duration<double> timeout{std::numeric_limits<double>::infinity()};
  /// Called every so often; returning true stops the run.
  std::function<bool()> cancel = nullptr;
};

}  // namespace lodestar
