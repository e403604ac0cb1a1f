#pragma once

// What the reader of a format works with: the rows, and a place to say how well they fit.

#include <lodestar/io/formats/decimal_marks.hpp>
#include <lodestar/io/formats/row_reader.hpp>
#include <lodestar/io/formats/titles.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar::parsing {

/// How much the file looks like a format, whether or not all of it fits.
enum class likeness : std::uint8_t { none, some, certain };

struct complaint {
  std::size_t line = 0;
  std::string cause;
};

/// One try at reading a file in one format. A misfit throws nothing, since another format may fit
/// and some users build without exceptions. It ends the rows, and the result is discarded.
class reading {
 public:
  reading(const text_file& from, const read_options& with, row_reader start,
          detail::title_rule titles)
      : file(&from), options(&with), rows(std::move(start)), title(std::move(titles)) {}

  const text_file* file;
  const read_options* options;
  row_reader rows;
  detail::title_rule title;
  std::string_view format, meaning;
  likeness looks = likeness::none;
  bool has_header = false;
  std::vector<text_line> skipped;  ///< lines taken for a title or header, which must name nothing
  std::string remarks;             ///< for the report

  [[nodiscard]] bool is_chosen() const { return !options->format.empty(); }
  [[nodiscard]] bool fits() const { return !misfit_; }
  [[nodiscard]] const fields& row() const { return rows.row(); }

  bool next() {
    if (!fits()) return false;
    const bool found = rows.next();
    for (const text_line& comment : rows.comments()) check_comment(comment);
    if (row().fault != nullptr) misfit(row().fault);
    reached_ = found || reached_ == 0 ? row().line : std::string_view::npos;
    return found && fits();
  }

  /// Only the first counts.
  void misfit(std::size_t line, const std::string& cause) {
    if (fits()) misfit_ = {line, cause};
  }
  void misfit(const std::string& cause) { misfit(row().line, cause); }
  void add_to_misfit(const std::string& text) { misfit_->cause += text; }
  /// The file fits, but could mean two things.
  void doubt(std::size_t line, const std::string& cause) {
    if (!doubt_) doubt_ = {line, cause};
  }
  void remark(std::string_view text) { append_item(remarks, text, "; "); }

  /// A number that is known to be small cannot have a thousands separator.
  double number(std::string_view field, std::string_view what, bool is_small = false) {
    if (const auto plain = parse_number<std::uint32_t>(field)) return *plain;  // much quicker
    const auto value = detail::parse_decimal(field, options->decimal);
    if (!value) {
      const bool is_grouped =
          detail::parse_decimal(field, ',') || detail::parse_decimal(field, '.');
      misfit(is_grouped ? quote(field) + " is not a plain number; " + name_the_mark
                        : detail::number_fault(field, what));
    }
    if (value && !is_small && options->decimal == 0) marks_.note(field, row().line);
    return value.value_or(0);
  }

  template <std::integral Whole = std::size_t>
  Whole whole(std::string_view field, std::string_view what) {
    const auto value = parse_number<Whole>(field);
    if (!value) misfit(detail::number_fault(field, what));
    return value.value_or(0);
  }

  /// Takes the next row, if it is a lone whole number.
  std::optional<std::size_t> take_count() {
    const fields first = rows.peek();
    const auto count = first.size() == 1 ? parse_number<std::size_t>(first[0]) : std::nullopt;
    if (count) next();
    return count;
  }
  void check_count(std::size_t line, std::size_t stated, std::size_t found, const char* things) {
    if (stated == found) return;
    misfit(line, "the count of " + std::string(things) + " is " + std::to_string(stated) +
                     ", but the file has " + std::to_string(found));
  }

  /// Of two misfits, the greater says more about what is wrong with the file.
  [[nodiscard]] auto nearness() const { return std::pair(looks, reached_); }

  /// Throws the misfit.
  [[noreturn]] void reject(bool names_format) const {
    const bool is_open =
        names_format && !is_chosen() && looks != likeness::certain && misfit_->line != 0;
    file->reject(misfit_->line, misfit_->cause + (is_open ? " (read as " + std::string(format) +
                                                                "; --format chooses another)"
                                                          : ""));
  }

  void reject_if_doubtful() const {
    if (doubt_) file->reject(doubt_->line, doubt_->cause);
    if (const auto unclear = marks_.unclear(rows.between() == separator::semicolon)) {
      file->reject(unclear->line, quote(unclear->text) +
                                      " could be a decimal or have a thousands separator; " +
                                      name_the_mark);
    }
  }

  /// Keeps the misfit of a reading that failed, which may be of a line that this one has skipped.
  void recall(const reading& failed) { earlier_ = failed.misfit_; }

  /// Once the result is known: checks the skipped lines against its names, and reports.
  void conclude(const std::string& counts, const name_test& is_known = nullptr) const {
    for (const text_line& line : skipped) {
      if (!is_known || !detail::begins_with_name(line, rows.between(), is_known)) continue;
      const bool has_fault = earlier_ && earlier_->line == line.number;
      file->reject(line.number,
                   has_fault
                       ? earlier_->cause + "; if this is a title, start it with '# '"
                       : quote(line.text) +
                             " could be a title, a header or data; mend it, or start it with '# '");
    }
    if (!options->report) return;
    options->report("read " + file->name() + " as " + std::string(format) + ": " + counts +
                    (remarks.empty() ? "" : "; ") + remarks);
  }

 private:
  static constexpr const char* name_the_mark = "give --decimal point or --decimal comma";

  /// "#hub,C,1" could be a row whose name begins with the mark.
  void check_comment(const text_line& comment) {
    const std::string_view text = comment.text;
    if (text.size() < 2 || text[0] != '#' || is_blank(text[1]) || text[1] == '#') return;
    const fields cells = split_line(comment, rows.between());
    if (!title.is_as_wide_as_data(cells)) return;
    if (title.has_numbers_of_data(cells) || detail::is_formula_error(cells[0])) {
      misfit(comment.number, "a comment or a name? Put a blank after #, or quote the name");
    }
    if (title.numbers_in_data() == 0) skipped.push_back(comment);
  }

  std::optional<complaint> misfit_, doubt_, earlier_;
  detail::decimal_marks marks_;
  std::size_t reached_ = 0;
};

}  // namespace lodestar::parsing
