#pragma once

// Rows whose fields are known columns: edges, cities, jobs.

#include <lodestar/io/formats/columns.hpp>
#include <lodestar/io/formats/header.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar::detail {

inline bool is_infinity(std::string_view field) {
  return is_among(lower_case(field), "inf infinity \xE2\x88\x9E");
}

/// Whether `numbers` go up by one, as those of rows do, from `highest_start` or below.
inline bool counts_up(const std::vector<double>& numbers, double highest_start = HUGE_VAL) {
  const auto breaks = [](double a, double b) { return b != a + 1; };
  return numbers.size() > 2 && numbers[0] <= highest_start &&
         std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

/// Columns are counted as the reader listed them, whatever their order in the file.
class table {
 public:
  /// With `needs_names`, a header must name every required column.
  table(reading& in, std::vector<column> columns, bool needs_names = false)
      : in_(in),
        columns_(std::move(columns)),
        places_(columns_.size(), absent),
        numbers_(columns_.size()) {
    std::string roles;
    for (const column& c : columns_) append_item(roles, c.name());
    for (const auto& [role, heading] : in.options->columns) {
      if (std::ranges::none_of(columns_,
                               [&](const column& c) { return is_among(role, c.names); })) {
        in.misfit(0, "--columns has " + quote(role) + ", which is none of " + roles);
      }
    }
    if (!in.fits()) return;
    if (const auto found = take_header(in, columns_)) {
      go_by_header(*found);
    } else if (needs_names) {
      in.misfit(0, "no header names the columns");
    } else {
      go_by_order();
    }
  }

  bool next() {
    if (!in_.next()) return finish();
    const fields& row = in_.row();
    if (row.size() > width_ || (row.size() < width_ && !in_.has_header)) misfit_width();
    for (const std::size_t c : used_) read_cell(c);
    if (!in_.fits() && rows_ == 0 && !in_.has_header && may_have_header_) suggest_columns();
    note_total();
    return in_.fits();
  }

  [[nodiscard]] bool has(std::size_t c) const { return places_[c] != absent; }
  /// Empty for a column that the file lacks.
  [[nodiscard]] std::string_view text(std::size_t c) const { return in_.row()[places_[c]]; }
  [[nodiscard]] double number(std::size_t c) const { return numbers_[c]; }

 private:
  void go_by_header(const header& found) {
    in_.has_header = true;
    in_.looks = likeness::certain;
    header_ = found.row;
    width_ = header_.size();
    places_ = found.places;
    if (!found.fault.empty()) in_.misfit(header_.line, found.fault);
    const bool could_be_data = in_.title.numbers_in_data() == 0 || found.known < 2;
    if (could_be_data && in_.options->columns.empty())
      in_.skipped.push_back({trim(header_.text), header_.line});
    std::string used, unused;
    for (std::size_t i = 0; i < width_; ++i) {
      const auto c = static_cast<std::size_t>(std::ranges::find(places_, i) - places_.begin());
      if (std::ranges::count(places_, i) > 1)
        in_.misfit(header_.line, quote(header_[i]) + " cannot be two columns");
      if (c < columns_.size()) used_.push_back(c);
      if (c < columns_.size() && columns_[c].kind != column_kind::unsupported) {
        append_item(used, std::string(columns_[c].name()) + '=' + quote(header_[i]));
      } else if (!header_[i].empty()) {
        append_item(unused, quote(header_[i]));
      }
    }
    in_.remark(used + (unused.empty() ? "" : "; not used: " + unused));
  }

  void go_by_order() {
    in_.looks = likeness::some;
    const auto required =
        static_cast<std::size_t>(std::ranges::count_if(columns_, &column::is_required));
    const std::size_t first = in_.rows.peek().size(),
                      size = first < required ? in_.title.data.size() : first;
    for (std::size_t c = 0; c < columns_.size(); ++c) {
      if (!columns_[c].is_regular() || (columns_[c].optional && size <= required)) continue;
      places_[c] = width_++;
      used_.push_back(c);
      append_item(order_, columns_[c].name());
    }
    in_.remark("columns " + order_);
    may_have_header_ =
        in_.row().size() == first || std::ranges::none_of(in_.rows.peek(), looks_numeric);
    if (in_.row().size() == width_) check_order(in_.row());
  }

  /// A header in unknown words has been skipped as a title. "to_city,from_city" must not be.
  void check_order(const fields& skipped) {
    for (std::size_t i = 0; i < width_; ++i) {
      const std::string heading = heading_of(skipped[i]);
      const auto words = split(heading, "_");
      const auto is_meant = [&](const column& c) {
        return has_pattern(c, heading) ||
               std::ranges::any_of(words, [&](auto word) { return is_among(word, c.names); });
      };
      const column& own = columns_[used_[i]];
      const bool is_index = i == 0 && width_ > 2 && !own.optional && !heading.ends_with("_id") &&
                            numbers_rows(heading);
      if (is_meant(own) || (!is_index && std::ranges::none_of(columns_, is_meant))) continue;
      in_.looks = likeness::certain;
      in_.misfit(skipped.line, "it is unclear whether the columns are " + order_ +
                                   "; name them with --columns, or start a title with '# '");
    }
  }

  void misfit_width() {
    const std::size_t size = in_.row().size();
    const std::string wanted = in_.has_header
                                   ? "the header has " + std::to_string(width_)
                                   : (rows_ == 0 ? "rows have " : "the rows above have ") + order_;
    in_.misfit("the row has " + counted(size, "field", "fields") + ", but " + wanted +
               (size > width_ ? "; quote a name that holds the separator" : ""));
  }

  /// The first row does not fit, so it may be a header, or lie below one, in words that we lack.
  void suggest_columns() {
    std::string example;
    for (const std::size_t c : used_)
      append_item(example, std::string(columns_[c].name()) + "=HEADING", ",");
    in_.add_to_misfit("; or name the columns with --columns " + example);
  }

  void read_cell(std::size_t c) {
    const std::string_view field = text(c);
    const column_kind kind = columns_[c].kind;
    const std::string_view name = columns_[c].name();
    if (field.empty()) {
      if (columns_[c].is_regular()) in_.misfit("the '" + std::string(name) + "' field is missing");
    } else if (kind == column_kind::unsupported) {
      in_.misfit("the column " + quote(header_[places_[c]]) +
                 " changes the problem, and is not supported; to leave it out, give --columns " +
                 std::string(name) + "=none");
    } else if (kind == column_kind::number_or_infinity && is_infinity(field)) {
      numbers_[c] = std::numeric_limits<double>::infinity();
    } else if (kind != column_kind::text && kind != column_kind::extra) {
      last_ = numbers_[c] = in_.number(field, name, kind == column_kind::degrees);
    }
  }

  void note_total() {
    const bool is_sum =
        rows_++ > 1 && last_ != 0 && std::abs(last_ - sum_) <= 1e-6 * std::abs(sum_);
    const auto is_label = [](std::string_view field) {
      return lower_case(field).find("total") != std::string::npos || lower_case(field) == "sum";
    };
    total_line_ = is_sum && std::ranges::any_of(in_.row(), is_label) ? in_.row().line : 0;
    sum_ += last_;
  }

  bool finish() {
    if (rows_ == 0) in_.misfit(0, "there are no rows of data");
    if (total_line_ != 0)
      in_.doubt(total_line_, "this looks like a total of the rows above; remove it");
    return false;
  }

  reading& in_;
  std::vector<column> columns_;
  std::vector<std::size_t> places_, used_;
  std::vector<double> numbers_;
  fields header_;
  std::string order_;
  std::size_t width_ = 0, rows_ = 0, total_line_ = 0;
  bool may_have_header_ = false;
  double last_ = 0, sum_ = 0;
};

}  // namespace lodestar::detail
