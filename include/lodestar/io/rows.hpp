#pragma once

// The one reader for files of rows: edges, cities, jobs. docs/graphs.md gives its rules.

#include <lodestar/io/decimal_comma.hpp>
#include <lodestar/io/row_fields.hpp>
#include <lodestar/io/row_layout.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {
class row_reader;
}  // namespace detail

/// A row of data. Columns are counted as the reader listed them, whatever their order in the file.
class row {
 public:
  /// False only for an optional column that the file lacks.
  [[nodiscard]] bool has(std::size_t column) const { return !texts_[column].empty(); }
  /// Valid until the next row.
  [[nodiscard]] std::string_view text(std::size_t column) const { return texts_[column]; }
  [[nodiscard]] double number(std::size_t column) const { return numbers_[column]; }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[noreturn]] void reject(const std::string& cause) const { file_->reject(line_, cause); }

 private:
  friend class detail::row_reader;
  row(const text_file& file, std::size_t columns)
      : file_(&file), texts_(columns), numbers_(columns) {}

  const text_file* file_;
  std::vector<std::string_view> texts_;
  std::vector<double> numbers_;
  std::size_t line_ = 0;
};

/// Says, once all rows are read, whether a name occurs in the data.
using name_test = std::function<bool(std::string_view)>;

namespace detail {

class row_reader {
 public:
  row_reader(const text_file& file, std::vector<column> columns, name_test is_known)
      : file_(file),
        columns_(std::move(columns)),
        is_known_(std::move(is_known)),
        layout_(layout_finder(file, columns_, is_known_ != nullptr).find()),
        row_(file, columns_.size()) {}

  /// The row on `line`, or null if it holds no data.
  const row* read(const text_line& line) {
    if (is_filler(line.text)) return nullptr;
    const bool numbered_comment = trim(line.text).starts_with('#');
    if (line.number < layout_.first_line && !numbered_comment) return nullptr;
    const bool well_quoted = fields_.split(line.text, layout_.separator);
    if (numbered_comment && fields_.size() != layout_.width) return nullptr;
    row_.line_ = line.number;
    if (numbered_comment)
      row_.reject("a comment or a name? Put a blank after #, or quote the name");
    check_characters(line.text);
    if (!well_quoted) row_.reject("a quote is not closed on this line, or text follows it");
    if (fields_.size() > layout_.width) {
      reject("there are " + std::to_string(fields_.size()) + " fields where " +
             std::to_string(layout_.width) + " are expected; quote a name or number that holds " +
             (layout_.separator == blanks ? "a blank" : "the separator"));
    }
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (layout_.positions[i] != absent) read_cell(i, fields_[layout_.positions[i]]);
    }
    note_row();
    return &row_;
  }

  /// Rejects what only the whole file shows to be ambiguous.
  void finish() {
    if (rows_ == 0) file_.reject(0, "there are no rows of data");
    marks_.check(file_);
    if (last_is_total_) row_.reject("this looks like a total of the rows above; remove it");
    if (could_be_decimals_ && !counts_up_) {
      file_.reject(layout_.first_line,
                   "these rows could be numbers with a decimal comma; use a "
                   "decimal point, or add the header " +
                       header());
    }
    if (is_known_) std::ranges::for_each(layout_.doubtful, [&](auto line) { check_skipped(line); });
  }

 private:
  void read_cell(std::size_t i, std::string_view field) {
    if (field.empty()) reject("the '" + name_of(columns_[i]) + "' field is missing");
    row_.texts_[i] = field;
    if (columns_[i].kind == column_kind::text) return;
    const auto value = parse_cell(field, columns_[i].kind);
    if (!value) reject("the " + name_of(columns_[i]) + " " + quote(field) + " is not a number");
    row_.numbers_[i] = *value;
    marks_.note(field, row_.line_);
  }

  void note_row() {
    const std::string_view label = row_.texts_.front();
    const double value = row_.numbers_.back();
    last_is_total_ = rows_ > 1 && value != 0 && std::abs(value - sum_) <= 1e-6 * std::abs(sum_) &&
                     (lower_case(label).starts_with("total") || lower_case(label) == "sum");
    sum_ += value;
    // "2,5" is one number or a name and a number. Names that count up by one settle it.
    if (rows_ == 0) {
      could_be_decimals_ = columns_.size() == 2 && columns_[0].optional && layout_.width == 2 &&
                           layout_.separator == ',' && !layout_.has_header;
    }
    if (could_be_decimals_) {
      const auto id = parse_number<std::size_t>(label);
      could_be_decimals_ = id && parse_number<std::size_t>(row_.texts_.back());
      if (rows_ == 0) first_id_ = id == 0U ? 0 : 1;
      counts_up_ = counts_up_ && id == first_id_ + rows_;
    }
    ++rows_;
  }

  void check_characters(std::string_view text) const {
    if (std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; })) {
      return;
    }
    while (!text.empty()) {
      const char32_t c = take_character(text);
      if (c == replacement_character) row_.reject("this is not UTF-8; save the file as UTF-8");
      if (is_control(c) && c != '\t') row_.reject("there is a control character in this line");
    }
  }

  /// A line that was skipped as a title or header, yet is short and names something in the data.
  void check_skipped(const text_line& line) {
    for (const char separator : {layout_.separator, ',', ';', blanks}) {
      fields_.split(line.text, separator);
      if (fields_.size() > columns_.size() + 1) continue;
      if (!is_known_(fields_[0]) && !is_known_(fields_[1])) continue;
      layout_.first_line = line.number;
      layout_.has_header = false;
      read(line);  // Names the fault, if the line has one.
      row_.reject("this could be a header or data; remove it, or put above it " + header());
    }
  }

  [[nodiscard]] std::string header() const {
    std::string names;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (layout_.positions[i] == absent) continue;
      names += (names.empty() ? "" : std::string(1, layout_.separator)) + name_of(columns_[i]);
    }
    return quote(names);
  }

  [[noreturn]] void reject(const std::string& cause) const {
    if (layout_.has_header || row_.line_ != layout_.first_line) row_.reject(cause);
    row_.reject(cause + " (rows are " + header() + "; start a title or other header with #)");
  }

  const text_file& file_;
  std::vector<column> columns_;
  name_test is_known_;
  row_layout layout_;
  row_fields fields_;
  row row_;
  decimal_marks marks_;
  std::size_t rows_ = 0;
  std::size_t first_id_ = 0;
  double sum_ = 0;
  bool last_is_total_ = false;
  bool could_be_decimals_ = false;
  bool counts_up_ = true;
};

}  // namespace detail

/// Calls `take` with each row of data in `file`, or throws a `file_error` at the first bad one.
/// Given `is_known`, titles and headers in any words are skipped unless they name something in the
/// data; without it, only those that cannot be a mistyped row are.
void read_rows(const text_file& file, std::vector<column> columns,
               std::invocable<const row&> auto take, name_test is_known = nullptr) {
  detail::row_reader reader(file, std::move(columns), std::move(is_known));
  for (const text_line& line : file.lines()) {
    if (const row* data = reader.read(line)) take(*data);
  }
  reader.finish();
}

}  // namespace lodestar
