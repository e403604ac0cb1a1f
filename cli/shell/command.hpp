#pragma once

#include "shell/label.hpp"
#include "shell/session.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lodestar::cli {

/// One argument of a subcommand, and the variable that receives it.
struct argument {
  using target =
      std::variant<bool*, int*, std::int64_t*, double*, std::string*, std::optional<int>*,
                   std::optional<double>*, std::vector<int>*, std::vector<std::string>*>;

  std::string name;  ///< "--goal" is an option, "board" a positional. A bool takes no value.
  target into;
  std::string help;
  bool required = false;
  std::vector<std::string> choices = {};  ///< If any, the only words accepted.
};

/// A subcommand. Bad input is an exception, whose message the user sees with exit status 2.
class command {
 public:
  virtual ~command() = default;
  /// Its own arguments; the shared flags come by themselves.
  virtual std::vector<argument> arguments() = 0;
  /// Every algorithm that some instance may be solved with, for `--help`.
  virtual std::vector<label> offered(const shared_flags& flags) = 0;
  virtual void run(session& session) = 0;
};

struct subcommand {
  std::string name;
  std::string summary;
  std::shared_ptr<command> action;
};

/// Parses the arguments, runs one of the subcommands, and returns the exit status.
int run_program(int argc, char** argv, const std::vector<subcommand>& subcommands);

}  // namespace lodestar::cli
