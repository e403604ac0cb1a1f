#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/io/text.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

/// Rows of text under headings, written in aligned columns or as Markdown.
class text_table {
 public:
  using row = std::vector<std::string>;

  explicit text_table(row headings) : rows_{std::move(headings)}, first_right_(columns()) {}

  /// Aligns this column and those after it to the right, as suits numbers.
  void align_right_from(std::size_t column) { first_right_ = column; }

  void add(row cells) {
    detail::require(cells.size() == columns(), "a row must have a cell for each heading");
    rows_.push_back(std::move(cells));
  }

  std::string text() const {
    std::string lines;
    stream(
        rows_.size() - 1, [&](std::size_t at) { return rows_[at + 1]; },
        [&](const std::string& line) { lines += line; });
    return lines;
  }

  /// The text of a table too long to hold, a line at a time: the headings, then the `count` rows
  /// that `row_at` makes. It asks for each twice.
  void stream(std::size_t count, std::invocable<std::size_t> auto row_at,
              std::invocable<std::string> auto write) const {
    std::vector<std::size_t> widths(columns());
    for (std::size_t at = 0; at <= count; ++at) {
      const row cells = at == count ? rows_.front() : row_at(at);
      for (std::size_t i = 0; i < columns(); ++i)
        widths[i] = (std::max)(widths[i], width(cells.at(i)));
    }
    row rule;
    for (const std::size_t each : widths) rule.emplace_back(each, '-');
    write(aligned(rows_.front(), widths) + aligned(rule, widths));
    for (std::size_t at = 0; at < count; ++at) write(aligned(row_at(at), widths));
  }

  std::string markdown() const {
    std::string lines = piped(rows_.front());
    for (std::size_t i = 0; i < columns(); ++i) lines += i < first_right_ ? "|---" : "|--:";
    lines += "|\n";
    for (std::size_t i = 1; i < rows_.size(); ++i) lines += piped(rows_[i]);
    return lines;
  }

 private:
  std::size_t columns() const { return rows_.front().size(); }

  static std::size_t width(std::string_view cell) {
    std::size_t characters = 0;
    for (; !cell.empty(); ++characters) detail::take_character(cell);
    return characters;
  }

  /// `cell` on one line, with a backslash before each of the characters in `special`.
  static std::string escaped(std::string_view cell, std::u32string_view special = {}) {
    std::string safe;
    while (!cell.empty()) {
      const char32_t c = detail::take_character(cell);
      if (special.find(c) != special.npos) safe += '\\';
      detail::append_character(safe, detail::is_control(c) ? U' ' : c);
    }
    return safe;
  }

  std::string aligned(const row& cells, const std::vector<std::size_t>& widths) const {
    std::string line;
    for (std::size_t i = 0; i < columns(); ++i) {
      const std::string padding(widths[i] - width(cells[i]), ' ');
      line += i < first_right_ ? escaped(cells[i]) + padding : padding + escaped(cells[i]);
      line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
  }

  static std::string piped(const row& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) {
      if (!cell.empty()) line.append(" ").append(escaped(cell, U"\\|`*_[]<>&~$"));
      line += " |";
    }
    return line + '\n';
  }

  std::vector<row> rows_;
  std::size_t first_right_;
};

}  // namespace lodestar
