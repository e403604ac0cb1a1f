#include "shell/file_flags.hpp"

#include <lodestar/io/text.hpp>

#include <algorithm>
#include <stdexcept>

namespace lodestar::cli {

std::vector<argument> file_flags::after(std::vector<argument> own, const std::string& formats,
                                        const std::string& columns) {
  own.push_back({"--format", &format_, "How to read the file: " + formats});
  if (!columns.empty())
    own.push_back({"--columns", &columns_, "Which heading is which column: " + columns});
  own.push_back({.name = "--decimal",
                 .into = &decimal_,
                 .help = "The decimal mark; the other may group thousands",
                 .choices = {"point", "comma"}});
  return own;
}

read_options file_flags::options(session& current) const {
  read_options chosen{.format = parsing::lower_case(format_)};
  std::ranges::replace(chosen.format, '_', '-');
  if (!decimal_.empty()) chosen.decimal = decimal_ == "comma" ? ',' : '.';
  chosen.report = [&current](const std::string& line) { current.say(line + '\n'); };
  for (const std::string& list : columns_) {
    for (const std::string_view entry : parsing::split(list, ",")) {
      const std::size_t equals = entry.find('=');
      if (equals == entry.npos ||
          !chosen.columns
               .emplace(parsing::lower_case(parsing::trim(entry.substr(0, equals))),
                        parsing::trim(entry.substr(equals + 1)))
               .second) {
        throw std::invalid_argument(
            "--columns takes one heading for each column, as in cost=minutes, not " +
            parsing::quote(entry));
      }
    }
  }
  return chosen;
}

read_options file_flags::options(session& current, const std::string& roles) const {
  read_options chosen = options(current);
  chosen.format.clear();
  std::erase_if(chosen.columns,
                [&](const auto& entry) { return !parsing::is_among(entry.first, roles); });
  return chosen;
}

}  // namespace lodestar::cli
