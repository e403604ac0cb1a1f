#pragma once

// Lines that hold any count of numbers: the rows of a matrix, or a list of durations.

#include <lodestar/io/decimal_comma.hpp>
#include <lodestar/io/row_fields.hpp>
#include <lodestar/io/row_layout.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace lodestar::detail {

/// The lines that are neither blank nor comments; at most `limit`.
inline std::vector<text_line> data_lines(const text_file& file, std::size_t limit = absent) {
  std::vector<text_line> lines;
  for (const text_line& line : file.lines()) {
    if (lines.size() == limit) break;
    if (!is_filler(line.text)) lines.push_back(line);
  }
  return lines;
}

/// Commas separate, unless semicolons or blanks do: "2,5 3,5" is two numbers.
inline bool split_numbers(std::string_view line, row_fields& fields) {
  const auto has = [&](char c) { return line.find(c) != std::string_view::npos; };
  const auto has_blank = [](std::string_view field) {
    return std::ranges::any_of(field, is_blank);
  };
  if (has(';')) return fields.split(line, ';');
  return (has(',') && fields.split(line, ',') && std::ranges::none_of(fields, has_blank)) ||
         fields.split(line, blanks);
}

/// How many numbers are on the line; 0 if anything else is.
inline std::size_t count_numbers(const text_line& line) {
  row_fields fields;
  const auto is_number = [](std::string_view f) { return parse_decimal(f).has_value(); };
  return split_numbers(line.text, fields) && std::ranges::all_of(fields, is_number) ? fields.size()
                                                                                    : 0;
}

/// Adds every number on the line to `numbers`, unless `fault` has something against one. The caller
/// checks `marks` after the last line.
inline void append_numbers(const text_file& file, const text_line& line, std::string_view what,
                           const char* (*fault)(double), decimal_marks& marks,
                           std::vector<double>& numbers) {
  row_fields fields;
  if (!split_numbers(line.text, fields)) file.reject(line.number, "a quote is not closed");
  for (const std::string_view word : fields) {
    const auto decimal = parse_decimal(word);
    const double value = decimal ? *decimal : file.number<double>(line.number, word, what);
    if (const char* cause = fault(value))
      file.reject(line.number, cause + (", not " + quote(word)));
    marks.note(word, line.number);
    numbers.push_back(value);
  }
}

}  // namespace lodestar::detail
