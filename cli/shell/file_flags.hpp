#pragma once

#include "shell/command.hpp"

#include <lodestar/io/read_options.hpp>

#include <string>
#include <vector>

namespace lodestar::cli {

/// The flags of a subcommand that reads files.
class file_flags {
 public:
  /// `own`, and then these. `columns` is an example of `--columns`, or empty if there are none.
  std::vector<argument> after(std::vector<argument> own, const std::string& formats,
                              const std::string& columns = {});

  /// For the main file. The reading is reported to `current`.
  read_options options(session& current) const;
  /// For another file, which has just the columns in `roles`, such as "node estimate".
  read_options options(session& current, const std::string& roles) const;

 private:
  std::string format_, decimal_;
  std::vector<std::string> columns_;
};

}  // namespace lodestar::cli
