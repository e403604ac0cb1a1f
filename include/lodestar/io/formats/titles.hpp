#pragma once

// Tells a title from a mistyped row of data, which must never be dropped.

#include <lodestar/io/formats/decimal_marks.hpp>
#include <lodestar/io/formats/row_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>

namespace lodestar {

/// Says, once all rows are read, whether a name occurs in the data.
using name_test = std::function<bool(std::string_view)>;

namespace detail {

/// A number, perhaps mistyped or with a unit: "5", "5x", "$5", but not a date or "8-puzzle".
inline bool looks_numeric(std::string_view field) {
  const auto is_date_mark = [](char c) { return c == '-' || c == '/' || c == '.' || c == ':'; };
  return is_number(field) || (std::ranges::any_of(field, is_digit) && !is_letter(field[0]) &&
                              std::ranges::count_if(field, is_letter) < 4 &&
                              std::ranges::count_if(field, is_date_mark) < 2);
}

/// What a spreadsheet shows for a failed formula: #N/A, #REF!, #NAME?.
inline bool is_formula_error(std::string_view field) {
  return field == "#N/A" ||
         (field.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0_") == field.size() - 1 &&
          (field.ends_with('!') || field.ends_with('?')));
}

inline bool begins_with_name(const text_line& line, separator between, const name_test& is_known) {
  const fields cells = split_line(line, between);
  auto words = split(line.text, " \t,;:=->\"");
  const bool is_terse =
      (cells.size() == 1 && words.size() <= 4) || line.text.find_first_of(":>") != line.text.npos;
  words.resize(2);
  return is_known(cells[0]) || is_known(cells[1]) ||
         (is_terse && std::ranges::any_of(words, is_known));
}

/// Judges the rows at the top of a file by a row of `data` from further down.
struct title_rule {
  separator between;
  bool checks_names;  ///< whether a skipped row will be checked against the names in the data
  fields data = {}, latest = {};

  /// Keeps the last row, or the one before if that has more numbers, as the last may be at fault.
  void learn(const fields& row) {
    data = std::exchange(latest, row);
    if (std::cmp_greater_equal(std::ranges::count_if(row, is_number), numbers_in_data()))
      data = row;
  }

  [[nodiscard]] std::size_t numbers_in_data() const {
    return static_cast<std::size_t>(std::ranges::count_if(data, is_number));
  }

  [[nodiscard]] bool is_as_wide_as_data(const fields& row) const {
    return row.size() == data.size() || (keeps_empty_fields(between) && row.size() > 1);
  }

  /// Whether `row` has a number in at least half of the places where the data has one.
  [[nodiscard]] bool has_numbers_of_data(const fields& row) const {
    std::size_t shared = 0;
    for (std::size_t i = 0; i < data.size(); ++i) {
      if (is_number(data[i]) && looks_numeric(row[i])) ++shared;
    }
    return shared > 0 && 2 * shared >= numbers_in_data();
  }

  [[nodiscard]] bool could_be_data(const fields& row) const {
    return looks_numeric(row[0]) || has_numbers_of_data(row) ||
           has_numbers_of_data(split_line({row.text, row.line}, separator::loose));
  }

  /// One word in place of a number could be a slip, and a name alone could have lost its numbers.
  [[nodiscard]] bool is_plainly_no_data(const fields& row) const {
    const bool is_as_wide = row.size() == data.size();
    if (could_be_data(row)) return false;
    if (checks_names) return !is_as_wide || numbers_in_data() > 0;
    return numbers_in_data() > 1 &&
           (is_as_wide ? std::ranges::adjacent_find(row) == row.end() : is_number(data[0]));
  }

  /// Whether the row is a title provided that an empty row sets it apart.
  [[nodiscard]] bool is_prose(const fields& row) const {
    const auto has_word = !std::ranges::search_n(row.text, 3, true, {}, is_letter).empty();
    return has_word && !could_be_data(row) && !fills_columns(row);
  }

  [[nodiscard]] bool fills_columns(const fields& row) const {
    return keeps_empty_fields(between) && row.size() > 1 && row.size() == data.size();
  }
};

}  // namespace detail
}  // namespace lodestar
