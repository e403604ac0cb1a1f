#pragma once

// Lines that hold any count of numbers: the rows of a matrix, or a list of durations.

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

inline bool split_numbers(std::string_view line, row_fields& fields) {
  const auto has = [&](char c) { return line.find(c) != std::string_view::npos; };
  return fields.split(line, has(';') ? ';' : has(',') ? ',' : blanks);
}

/// How many numbers are on the line; 0 if anything else is.
inline std::size_t count_numbers(const text_line& line) {
  row_fields fields;
  const auto is_number = [](std::string_view f) { return parse_number<double>(f).has_value(); };
  return split_numbers(line.text, fields) && std::ranges::all_of(fields, is_number) ? fields.size()
                                                                                    : 0;
}

/// Adds every number on the line to `numbers`, unless `fault` has something against one.
inline void append_numbers(const text_file& file, const text_line& line, std::string_view what,
                           const char* (*fault)(double), std::vector<double>& numbers) {
  row_fields fields;
  if (!split_numbers(line.text, fields)) file.reject(line.number, "a quote is not closed");
  for (const std::string_view word : fields) {
    const auto value = file.number<double>(line.number, word, what);
    if (const char* cause = fault(value))
      file.reject(line.number, cause + (", not " + quote(word)));
    numbers.push_back(value);
  }
}

}  // namespace lodestar::detail
