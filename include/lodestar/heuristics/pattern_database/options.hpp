#pragma once

#include <lodestar/heuristics/build_cancelled.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace lodestar {

/// How far the building of one table has come.
struct table_progress {
  std::uint64_t expanded = 0;  ///< it ends below `entries` if some are left at the ceiling
  std::uint64_t entries = 0;
  int cost = 0;  ///< every cheaper state has been expanded
};

/// How tables are built and where they are kept. The functions are called on the caller's thread.
struct table_options {
  /// Tables found here are checked and mapped; missing or bad ones are built and saved. Left empty,
  /// no file is read or written.
  std::filesystem::path folder = {};
  /// 0 means one for each core.
  unsigned threads = 0;
  std::function<void(const table_progress&)> on_progress = nullptr;
  /// Hears why a file in `folder` was not used, or could not be written. Neither is an error.
  std::function<void(const std::string&)> on_warning = nullptr;
  /// Asked every so often; returning true throws `build_cancelled`.
  std::function<bool()> cancel = nullptr;
};

}  // namespace lodestar
