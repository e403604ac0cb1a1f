#pragma once

// Cuts text into rows of fields. It is told the separator, and decides nothing.

#include <lodestar/io/text.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::parsing {

enum class separator : char {
  tab = '\t',
  semicolon = ';',
  comma = ',',
  blanks = ' ',    ///< any run of spaces and tabs
  loose = '*',     ///< any run of those four, and quotes mean nothing
  brackets = '[',  ///< lists as programs print them: a closing bracket ends a row
};

/// Whether two separators in a row have an empty field between them.
constexpr bool keeps_empty_fields(separator s) {
  return s == separator::tab || s == separator::semicolon || s == separator::comma;
}

/// The fields of one row. Those past the last that holds text are empty, and are not counted.
class fields {
 public:
  std::string_view text;
  std::size_t line = 0;
  bool follows_gap = false;  ///< whether an empty row lies above
  bool has_quotes = false;
  const char* fault = nullptr;  ///< why the fields cannot be trusted

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t size_with_empty() const { return all_.size(); }
  [[nodiscard]] auto begin() const { return all_.begin(); }
  [[nodiscard]] auto end() const { return all_.begin() + static_cast<std::ptrdiff_t>(size_); }
  std::string_view operator[](std::size_t i) const {
    return i < size_ ? all_[i] : std::string_view();
  }

 private:
  friend class row_reader;
  std::vector<std::string_view> all_;
  std::size_t size_ = 0;
  // Shared by all the rows of a reader and of its copies, so that a field outlives its row.
  std::shared_ptr<std::forward_list<std::string>> unescaped_;
};

/// Reads rows as RFC 4180 has them, but trims what is not in quotes. A copy reads on by itself.
class row_reader {
 public:
  /// A line is a comment if it begins with the first of the `comment_marks`, or with another
  /// and a blank.
  row_reader(std::string_view text, separator between, std::string_view comment_marks = "#",
             std::size_t first_line = 1)
      : rest_(text), separator_(between), comment_marks_(comment_marks), line_(first_line) {
    for (std::size_t code = 0; code < kinds_.size(); ++code) {
      kinds_[code] = (code >= ' ' && code <= '~') || code == '\t' ? plain : unusual;
    }
    row_.unescaped_ = std::make_shared<std::forward_list<std::string>>();
    mark("\r\n", ends_row);
    mark(" \t", keeps_empty_fields(between) ? pads : pads | ends_field);
    if (keeps_empty_fields(between)) mark(std::string(1, static_cast<char>(between)), ends_field);
    if (between == separator::loose) mark(",;\"", pads | ends_field);
    if (between == separator::brackets) {
      mark(",'[({", pads | ends_field);
      mark("])};=", ends_row);
    }
  }

  /// Moves to the next row that holds anything. If there is none, the row is empty.
  bool next() {
    comments_.clear();
    row_.follows_gap = false;
    while (!rest_.empty()) {
      // Files that were joined end to end each bring a byte-order mark.
      if (at(unusual) && rest_.starts_with(utf8_mark)) rest_.remove_prefix(utf8_mark.size());
      if (at_comment()) {
        comments_.push_back({trim(take_line()), line_});
        end_row();
        continue;
      }
      split_row();
      if (row_.size_ > 0) return true;
      row_.follows_gap = true;
    }
    row_.all_.clear();
    row_.text = {};
    row_.size_ = row_.line = 0;
    row_.fault = nullptr;
    return false;
  }

  [[nodiscard]] const fields& row() const { return row_; }
  [[nodiscard]] fields peek() const {
    row_reader ahead = *this;
    ahead.next();
    return ahead.row_;
  }
  /// Those between the row and the one before.
  [[nodiscard]] const std::vector<text_line>& comments() const { return comments_; }
  [[nodiscard]] separator between() const { return separator_; }

  /// What is still to be read, as lines or by other rules.
  [[nodiscard]] line_iterator lines() const { return line_iterator(rest_, line_); }
  [[nodiscard]] row_reader rest(separator between, std::string_view comment_marks) const {
    return {rest_, between, comment_marks, line_};
  }

 private:
  enum kind : std::uint8_t { plain = 0, pads = 1, ends_field = 2, ends_row = 4, unusual = 8 };

  void mark(std::string_view characters, int kinds) {
    for (const char c : characters) {
      kinds_[static_cast<unsigned char>(c)] = static_cast<std::uint8_t>(kinds);
    }
  }
  [[nodiscard]] int kind_of(char c) const { return kinds_[static_cast<unsigned char>(c)]; }
  [[nodiscard]] bool at(int kinds) const {
    return ((rest_.empty() ? int{ends_row} : kind_of(rest_[0])) & kinds) != 0;
  }
  std::string_view take_line() { return take_until(rest_, is_line_end); }

  /// A Markdown fence and Excel's "sep=" count too.
  [[nodiscard]] bool at_comment() const {
    std::string_view text = rest_;
    take_until(text, [](char c) { return !is_blank(c); });
    if (text.empty() || is_digit(text[0])) return false;
    if ((text[0] == '`' && text.starts_with("```")) || (text[0] == 's' && text.starts_with("sep=")))
      return true;
    return std::ranges::count(comment_marks_, text[0]) > 0 &&
           (text[0] == comment_marks_[0] || text.size() == 1 ||
            (kind_of(text[1]) & (pads | ends_row)) != 0);
  }

  void split_row() {
    row_.all_.clear();
    row_.size_ = 0;
    row_.fault = nullptr;
    row_.has_quotes = false;
    row_.line = line_;
    is_open_ = false;
    if (separator_ == separator::brackets && rest_.starts_with("array("))
      rest_.remove_prefix(5);  // NumPy
    const std::string_view whole = rest_;
    for (const bool counts_each = keeps_empty_fields(separator_);;) {
      skip_padding();
      if (!counts_each && at(ends_row)) break;
      row_.all_.push_back(rest_.starts_with('"') ? take_quoted() : take_bare());
      if (!row_.all_.back().empty()) row_.size_ = row_.all_.size();
      if (counts_each && at(ends_row)) break;
      if (counts_each) rest_.remove_prefix(1);
    }
    row_.text = whole.substr(0, whole.size() - rest_.size());
    end_row();
  }

  void skip_padding() {
    for (;; rest_.remove_prefix(1)) {
      if (separator_ == separator::brackets && !rest_.empty()) {
        is_open_ |= rest_[0] == '[' || rest_[0] == '(' || rest_[0] == '{';
        if (is_open_ && is_line_end(rest_[0])) {
          line_ += rest_[0] == '\n' ? 1U : 0U;
          continue;
        }
      }
      if (!at(pads)) break;
    }
    const bool remark = rest_.starts_with('#') && (rest_.size() == 1 || rest_[1] <= ' ');
    if (remark && !keeps_empty_fields(separator_) && !comment_marks_.empty()) take_line();
  }

  std::string_view take_bare() {
    int seen = plain;
    const std::string_view field = take_until(rest_, [&](char c) {
      seen |= kind_of(c);
      return (seen & (ends_field | ends_row)) != 0;
    });
    if ((seen & unusual) != 0) check_characters(field);
    return (seen & (pads | unusual)) != 0 ? trim(field) : field;
  }

  std::string_view take_quoted() {
    const std::string_view whole = rest_;
    std::size_t close = whole.find('"', 1);
    while (close != whole.npos && whole.substr(close + 1).starts_with('"')) {
      close = whole.find('"', close + 2);
    }
    if (close != whole.npos) rest_.remove_prefix(close + 1);
    while (keeps_empty_fields(separator_) && at(pads)) rest_.remove_prefix(1);
    if (close == whole.npos || !at(ends_field | ends_row)) {
      row_.fault = "a quote is not closed, or text follows it";
      rest_ = whole;
      return take_line();
    }
    const std::string_view field = whole.substr(1, close - 1);
    row_.has_quotes = true;
    if (std::ranges::any_of(field,
                            [&](char c) { return (kind_of(c) & (unusual | ends_row)) != 0; })) {
      check_characters(field);
      line_ += static_cast<std::size_t>(std::ranges::count(field, '\n'));
    }
    if (field.find('"') == field.npos) return field;
    std::string& text = row_.unescaped_->emplace_front();
    for (std::size_t i = 0; i < field.size(); i += field[i] == '"' ? 2U : 1U) text += field[i];
    return text;
  }

  void check_characters(std::string_view field) {
    while (!field.empty()) {
      const char32_t c = take_character(field);
      if (c == replacement_character) row_.fault = "this is not UTF-8; save the file as UTF-8";
      if (is_control(c) && c != '\t' && c != '\n' && c != '\r') {
        row_.fault = "there is a control character in this line";
      }
    }
  }

  void end_row() {
    if (rest_.empty()) return;
    if (is_line_end(rest_[0])) ++line_;
    rest_.remove_prefix(rest_[0] == '\r' && rest_.substr(1).starts_with('\n') ? 2 : 1);
  }

  std::string_view rest_;
  separator separator_;
  std::string_view comment_marks_;
  std::size_t line_;
  bool is_open_ = false;  // whether a bracket is, so that the row goes on past the line's end
  std::array<std::uint8_t, 256> kinds_{};
  fields row_;
  std::vector<text_line> comments_;
};

/// The first row of `text`, with no comments.
inline fields split_line(const text_line& line, separator between) {
  return row_reader(line.text, between, "", line.number).peek();
}

}  // namespace lodestar::parsing
