#pragma once

// Numbers as spreadsheets write them in much of the world: 2,5.

#include <lodestar/io/number.hpp>
#include <lodestar/io/text.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// A number with a decimal point or a decimal comma.
inline std::optional<double> parse_decimal(std::string_view field) {
  if (const auto value = parse_number<double>(field)) return value;
  std::string pointed(field);
  std::ranges::replace(pointed, ',', '.');
  return parse_number<double>(pointed);
}

/// Whether the one mark in a number, as in 1,250, could as well group thousands.
inline bool could_group_thousands(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  const std::size_t mark = number.find_first_of(".,");
  return mark >= 1 && mark <= 3 && number[0] != '0' && number.size() == mark + 4 &&
         std::ranges::all_of(number.substr(mark + 1), is_digit);
}

/// Tells a decimal comma from a thousands separator, by the other numbers in the file.
class decimal_marks {
 public:
  void note(std::string_view number, std::size_t line) {
    const auto mark = std::ranges::find_if(number, [](char c) { return c == '.' || c == ','; });
    if (mark == number.end()) return;
    use& seen = *mark == ',' ? comma_ : point_;
    if (!could_group_thousands(number)) {
      seen.is_decimal = true;
    } else if (seen.unclear_line == 0) {
      seen.unclear = number;
      seen.unclear_line = line;
    }
  }

  void check(const text_file& file) const {
    const use& suspect = comma_.is_decimal && !point_.is_decimal ? point_ : comma_;
    if (suspect.unclear_line == 0) return;
    file.reject(suspect.unclear_line,
                quote(suspect.unclear) +
                    " could be a decimal or have a thousands separator; write numbers as 1250.5");
  }

 private:
  struct use {
    bool is_decimal = false;
    std::string unclear;
    std::size_t unclear_line = 0;
  };
  use comma_;
  use point_;
};

}  // namespace lodestar::detail
