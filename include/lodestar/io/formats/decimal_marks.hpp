#pragma once

// Numbers as spreadsheets write them in much of the world: 2,5 and 1.250.

#include <lodestar/io/number.hpp>
#include <lodestar/io/text.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// A number with either decimal mark. If the `decimal` mark is known, the other groups thousands.
inline std::optional<double> parse_decimal(std::string_view field, char decimal = 0) {
  if (decimal != ',') {
    if (const auto value = parse_number<double>(field)) return value;
  }
  std::string plain(trim(field));
  if (plain.starts_with(',') || plain.ends_with(',')) return std::nullopt;
  const char group = decimal == ',' ? '.' : ',';
  for (std::size_t at = 0; decimal != 0 && (at = plain.find(group)) != plain.npos;) {
    const std::size_t end = (std::min)(plain.find_first_not_of("0123456789", at + 1), plain.size());
    if (at == 0 || end != at + 4 || plain.find(decimal) < at) return std::nullopt;
    plain.erase(at, 1);
  }
  std::ranges::replace(plain, ',', '.');
  return parse_number<double>(plain);
}

inline bool is_number(std::string_view field) { return parse_decimal(field).has_value(); }

/// Tells a decimal mark from a thousands separator, by the other numbers in the file.
class decimal_marks {
 public:
  struct sighting {
    std::string text;
    std::size_t line = 0;
  };

  void note(std::string_view number, std::size_t line) {
    const auto mark = std::ranges::find_if(number, [](char c) { return c == '.' || c == ','; });
    if (mark == number.end()) return;
    use& seen = *mark == ',' ? comma_ : point_;
    if (seen.is_decimal) return;
    const auto first = std::ranges::find_if(number, is_digit);
    seen.is_decimal = mark - first < 1 || mark - first > 3 || *first == '0' ||
                      number.end() - mark != 4 || !std::all_of(mark + 1, number.end(), is_digit);
    if (seen.first.line == 0) seen.first = {std::string(number), line};
  }

  /// The first number that could be read either way. Semicolons go with decimal commas.
  [[nodiscard]] std::optional<sighting> unclear(bool among_semicolons) const {
    if (comma_.first.line != 0 && !comma_.is_decimal) return comma_.first;
    const bool expects_comma = among_semicolons || comma_.is_decimal;
    if (point_.first.line != 0 && !point_.is_decimal && expects_comma) return point_.first;
    return std::nullopt;
  }

 private:
  struct use {
    bool is_decimal = false;
    sighting first;
  };
  use comma_, point_;
};

}  // namespace lodestar::detail
