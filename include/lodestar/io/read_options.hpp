#pragma once

#include <functional>
#include <map>
#include <string>

namespace lodestar {

/// Settles what a file leaves open. Messages name these as the command does: `--format` and so on.
struct read_options {
  /// One of the names in docs/files.md. Left empty, it is the only format that fits.
  std::string format = {};
  /// The heading of a column, or "none": `{{"from", "origin"}, {"cost", "minutes"}}`.
  std::map<std::string, std::string> columns = {};
  /// The decimal mark, '.' or ','. The other may then group thousands.
  char decimal = 0;
  /// Is given one line that says how the file was read.
  std::function<void(const std::string&)> report = nullptr;
};

}  // namespace lodestar
