#pragma once

// Works out, from the top of a file of rows, its separator, its header and where its data begins.

#include <lodestar/io/decimal_comma.hpp>
#include <lodestar/io/row_fields.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

enum class column_kind : std::uint8_t { text, number, number_or_infinity };

/// A column that a reader expects.
struct column {
  /// What a header may call it: lower-case words, the best first. Messages use the first.
  std::string_view names;
  column_kind kind = column_kind::text;
  /// A file has an optional column in every row or in none. At most one column is optional.
  bool optional = false;
};

namespace detail {

inline std::string name_of(const column& c) {
  std::string_view names = c.names;
  return std::string(take_word(names));
}

/// Whether `word` is one of the blank-separated `words`.
constexpr bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_word(words) == word) return true;
  }
  return false;
}

/// The name that a field of a header gives its column: "Cost (km)" gives "cost".
inline std::string heading_of(std::string_view field) {
  return lower_case(trim(field.substr(0, field.find_first_of("([_"))));
}

/// Whether a heading is that of a column which only numbers the rows, as "edge_id" does.
inline bool heads_row_numbers(std::string_view field) {
  const std::string heading = lower_case(field);
  return heading.starts_with("unnamed:") ||  // pandas
         is_among(heading.substr(heading.find_last_of(" _") + 1),
                  "# id edgeid fid objectid index idx key row edge no no. nr nr.");
}

/// A header whose first column is called "#" looks like a comment.
constexpr bool has_hash_column(std::string_view line) {
  return line.starts_with("#,") || line.starts_with("#;");
}

inline std::optional<double> parse_cell(std::string_view field, column_kind kind) {
  if (const auto value = parse_decimal(field)) return value;
  const std::string word = lower_case(field);
  const bool infinite = word == "inf" || word == "infinity" || word == "\xE2\x88\x9E";
  if (infinite && kind == column_kind::number_or_infinity) {
    return std::numeric_limits<double>::infinity();
  }
  return std::nullopt;
}

/// Whether a line begins as a spreadsheet's failed formula does.
inline bool is_formula_error(std::string_view line) {
  const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0_", 1);
  return line.starts_with("#N/A") ||
         (end > 1 && end < line.size() && (line[end] == '!' || line[end] == '?'));
}

/// Whether a line holds no data whatever the layout. "#1" and "#N/A" may stand for names, so they
/// are not among them.
inline bool is_filler(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#'))
    return line.size() == 1 || !(is_digit(line[1]) || is_formula_error(line));
  return line.starts_with("```") || line.find_first_not_of(",;\t \"") == std::string_view::npos;
}

inline constexpr std::size_t absent = (std::numeric_limits<std::size_t>::max)();

struct row_layout {
  char separator = blanks;
  std::size_t width = 0;
  std::vector<std::size_t> positions;  ///< of each column among the fields, or `absent`
  std::size_t first_line = 0;          ///< of data
  bool has_header = false;
  /// Lines above the data that pass for a title or header, but could be mistyped data.
  std::vector<text_line> doubtful;
};

class layout_finder {
 public:
  /// With `can_check`, the caller will test the `doubtful` lines against the names it has read.
  layout_finder(const text_file& file, std::span<const column> columns, bool can_check)
      : file_(file), columns_(columns), can_check_(can_check) {
    for (const text_line& line : file.lines()) {
      const std::string_view text = trim(line.text);
      if (sample_.empty() && text.starts_with('#')) comment_ = {text.substr(1), line.number};
      const bool skipped = is_filler(text) || text.starts_with('#') || text.starts_with("sep=");
      const bool header = sample_.empty() && has_hash_column(text) &&
                          fields_.split(text, text[1]) && names_required_columns();
      if (header || !skipped) sample_.push_back(line);
      if (sample_.size() == sample_size) break;
    }
  }

  row_layout find() {
    if (auto layout = from_header()) return *std::move(layout);
    if (auto layout = from_comment()) return *std::move(layout);
    row_layout layout = best_fit();
    const auto data = std::ranges::find_if(sample_, [&](auto line) { return fits(line, layout); });
    if (data == sample_.end()) return layout;  // Reading will say what is wrong.
    for (auto above = sample_.begin(); above != data; ++above) {
      const bool header = above + 1 == data && is_unknown_header(*above, layout);
      if (!header && !is_title(*above, layout, above[1].number > above->number + 1)) break;
      layout.has_header = header;
      layout.doubtful.push_back(*above);
      layout.first_line = above[1].number;
    }
    return layout;
  }

  /// NumPy and gnuplot put the header in a comment. One counts if it is the last above the data,
  /// holds nothing but names of columns, and the first row agrees.
  std::optional<row_layout> from_comment() {
    for (const char separator : separators) {
      if (!fields_.split(comment_.text, separator) || !names_required_columns()) continue;
      const auto names_once = [&](const column& c) { return named(c).size() == 1; };
      if (std::ranges::count_if(columns_, names_once) != std::ssize(fields_)) continue;
      row_layout layout = by_names(comment_, separator, false);
      if (!sample_.empty() && fits(sample_[0], layout) && number_columns(layout) != 0)
        return layout;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t sample_size = 64;
  static constexpr std::array separators{'\t', ';', ',', blanks};

  /// The first row that names every required column, unless data comes before it.
  std::optional<row_layout> from_header() {
    for (auto line = sample_.begin(); line != sample_.end(); ++line) {
      for (const char separator : separators) {
        if (!fields_.split(line->text, separator) || !names_required_columns()) continue;
        // A title such as "Roads from here to there" is no header to rows with commas.
        const bool last = line + 1 == sample_.end();
        if (separator == blanks && fields_.size() > columns_.size() && !last &&
            !fits(line[1], by_names(*line, separator, false))) {
          continue;
        }
        row_layout layout = by_names(*line, separator, true);
        if (std::any_of(sample_.begin(), line, [&](auto above) { return fits(above, layout); })) {
          return std::nullopt;
        }
        if (number_columns(layout) == 0) layout.doubtful.push_back(*line);
        return layout;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool names_required_columns() const {
    return std::ranges::none_of(fields_, [](auto f) { return parse_decimal(f).has_value(); }) &&
           std::ranges::all_of(columns_,
                               [&](const column& c) { return c.optional || !named(c).empty(); });
  }

  /// The positions of the fields that name `c`, the best first.
  [[nodiscard]] std::vector<std::size_t> named(const column& c) const {
    std::vector<std::size_t> found;
    for (std::string_view names = c.names; !names.empty();) {
      const std::string_view name = take_word(names);
      for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (heading_of(fields_[i]) == name) found.push_back(i);
      }
      if (found.size() == 1 && name == name_of(c)) break;
    }
    return found;
  }

  row_layout by_names(const text_line& header, char separator, bool strict) {
    fields_.split(header.text, separator);
    row_layout layout{separator, fields_.size(), {}, header.number + 1, true, {}};
    for (const column& c : columns_) {
      const auto found = named(c);
      const bool unclear = found.size() > 1 || (found.empty() && layout.width > columns_.size());
      if (strict && unclear && c.kind != column_kind::text) {
        file_.reject(header.number, "it is unclear which column is the " + name_of(c) +
                                        "; name exactly one '" + name_of(c) + "'");
      }
      layout.positions.push_back(found.empty() ? absent : found.front());
    }
    // One column and one field left over belong together, but a row's number is no cost.
    const auto unnamed = std::ranges::find(layout.positions, absent);
    if (unnamed != layout.positions.end() && layout.width == columns_.size()) {
      std::size_t spare = 0;
      while (std::ranges::count(layout.positions, spare) > 0) ++spare;
      const column& left = columns_[static_cast<std::size_t>(unnamed - layout.positions.begin())];
      const bool fits_kind = left.kind == column_kind::text || !heads_row_numbers(fields_[spare]);
      if (!fields_[spare].empty() && fits_kind) *unnamed = spare;
    }
    return layout;
  }

  /// The separator, with or without the optional column, that makes sense of the most rows.
  row_layout best_fit() {
    row_layout best;
    std::array<std::size_t, 3> best_score{};
    for (const bool with_optional : {true, false}) {
      for (const char separator : separators) {
        row_layout layout{separator, 0, {}, sample_.empty() ? 0 : sample_[0].number, false, {}};
        for (const column& c : columns_) {
          layout.positions.push_back(with_optional || !c.optional ? layout.width++ : absent);
        }
        // When nothing fits, the nearest miss gives the most useful message.
        std::array<std::size_t, 3> score{};
        for (const text_line& line : sample_) {
          if (fits(line, layout)) ++score[0];
          if (fields_.size() == layout.width) ++score[1];
          score[2] += fields_.size();
        }
        if (score[0] > 0) score[1] = score[2] = 0;
        if (best.width == 0 || score > best_score) {
          best = layout;
          best_score = score;
        }
      }
    }
    return best;
  }

  bool has_width(const text_line& line, const row_layout& layout) {
    return fields_.split(line.text, layout.separator) && fields_.size() == layout.width;
  }

  /// Whether a line reads as data. A name with a likelier separator in it counts against it.
  bool fits(const text_line& line, const row_layout& layout) {
    if (!has_width(line, layout)) return false;
    const std::string_view likelier = layout.separator == blanks ? ",;" : ";";
    const bool unquoted = line.text.find('"') == std::string_view::npos;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (layout.positions[i] == absent) continue;
      const std::string_view field = fields_[layout.positions[i]];
      const column_kind kind = columns_[i].kind;
      if (kind != column_kind::text ? !parse_cell(field, kind)
                                    : unquoted && field.find_first_of(likelier) != field.npos) {
        return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::size_t number_columns(const row_layout& layout) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (layout.positions[i] != absent && columns_[i].kind != column_kind::text) ++count;
    }
    return count;
  }

  /// A header in words we do not know. One word in place of a number could be a slip, so there
  /// must be a second sign: another such word, a known name, or the caller's check.
  bool is_unknown_header(const text_line& line, const row_layout& layout) {
    if (!has_width(line, layout)) return false;
    std::size_t signs = number_columns(layout) + (can_check_ ? 1 : 0);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const std::size_t position = layout.positions[i];
      if (position == absent) continue;
      const auto found = named(columns_[i]);
      if (!found.empty() && std::ranges::count(found, position) == 0) return false;
      if (!found.empty()) ++signs;
      const bool number = columns_[i].kind != column_kind::text;
      if (number && std::ranges::any_of(fields_[position], is_digit)) return false;
    }
    return signs >= 2;
  }

  /// Without the caller's check, a title needs a gap below it and may not end like a row of data.
  bool is_title(const text_line& line, const row_layout& layout, bool gap_below) {
    if (!fields_.split(line.text, layout.separator)) return false;
    if (layout.separator != blanks && fields_.size() > 1) return false;
    const std::string_view text = trim(line.text);
    const bool wordy = std::ranges::count(text, ' ') >= std::ssize(columns_);
    return (wordy || !is_digit(text.back())) && !is_digit(text.front()) &&
           (can_check_ || gap_below);
  }

  const text_file& file_;
  std::span<const column> columns_;
  bool can_check_;
  std::vector<text_line> sample_;
  text_line comment_;  // the last above the sample, without its #
  row_fields fields_;
};

}  // namespace detail
}  // namespace lodestar
