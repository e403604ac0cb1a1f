#pragma once

// Finds a table's header, and which of its fields is which column.

#include <lodestar/io/formats/columns.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lodestar::detail {

inline constexpr std::size_t absent = std::string_view::npos;

/// A heading as it is compared, without its unit: "Travel time (min)" is "travel_time".
inline std::string heading_of(std::string_view field) {
  const std::string lower = lower_case(field.substr(0, field.find_first_of("([")));
  auto words = split(lower, " \t\r\n_-.?");
  if (words.size() > 1 && is_among(words.back(), columns::units)) words.pop_back();
  std::string heading;
  for (const std::string_view word : words) append_item(heading, word, "_");
  return heading;
}

inline bool has_pattern(const column& c, std::string_view heading) {
  return std::ranges::any_of(split(c.names), [&](std::string_view name) {
    const bool any_start = name.starts_with('*'), any_end = name.ends_with('*');
    name = name.substr(any_start, name.size() - any_start - any_end);
    if (any_start && any_end) return heading.find(name) != heading.npos;
    return (any_start && heading.ends_with(name)) || (any_end && heading.starts_with(name));
  });
}

inline bool could_name(const column& c, std::string_view field) {
  return is_among(heading_of(field), c.names) || has_pattern(c, heading_of(field));
}

inline bool numbers_rows(std::string_view field) {
  return field.empty() || could_name(columns::row_number, field);
}

/// The heading that the user gave for `c`, if any.
inline const std::string* choice_for(const column& c, const read_options& options) {
  const auto is_role = [&](const auto& entry) { return is_among(entry.first, c.names); };
  const auto found = std::ranges::find_if(options.columns, is_role);
  return found == options.columns.end() ? nullptr : &found->second;
}

/// The places among `names` that could be the column `c`: those that match whole, or else loosely.
inline std::vector<std::size_t> candidates(const column& c, std::span<const std::string_view> names,
                                           const read_options& options) {
  const std::string* const choice = choice_for(c, options);
  std::vector<std::size_t> whole, loose;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string heading = heading_of(names[i]);
    const auto claims = [&](const auto& entry) { return heading_of(entry.second) == heading; };
    if (choice == nullptr && std::ranges::any_of(options.columns, claims)) continue;
    if (choice ? lower_case(*choice) == lower_case(trim(names[i])) : is_among(heading, c.names))
      whole.push_back(i);
    if (choice ? heading_of(*choice) == heading : has_pattern(c, heading)) loose.push_back(i);
  }
  if (c.optional && c.kind == column_kind::text && !loose.empty())
    loose = {loose.front()};  // any label will do
  return whole.empty() ? loose : whole;
}

/// A row, read as a header. One unknown heading goes with one column that has none, unless that is
/// a number which the file need not have.
struct header {
  fields row;
  std::vector<std::size_t> places;  ///< of each column among the fields, or `absent`
  std::size_t known = 0, missing = 0;
  std::string fault;

  header(fields names, std::span<const column> columns, const reading& in) : row(std::move(names)) {
    std::vector<std::size_t> open, spare;
    for (const column& c : columns) {
      const auto found = candidates(c, row, *in.options);
      const std::string* const choice = choice_for(c, *in.options);
      if (found.size() > 1)
        ask(c, quote(row[found[0]]) + " and " + quote(row[found[1]]) + " could both be");
      if (found.empty() && choice && *choice != "none")
        fault = "there is no column " + quote(*choice);
      if (found.empty() && !choice && c.is_regular()) open.push_back(places.size());
      places.push_back(found.empty() ? absent : found[0]);
      known += found.size();
      missing += found.empty() && c.is_required();
    }
    if (open.size() != 1 || (missing > 0 && in.title.numbers_in_data() == 0)) return;
    const column& left = columns[open[0]];
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto names_it = [&](const column& c) { return could_name(c, row[i]); };
      if (std::ranges::count(places, i) > 0 || std::ranges::any_of(columns, names_it)) continue;
      if (left.kind == column_kind::text
              ? left.is_required() || i == 0 || !is_number(in.title.data[i])
              : !numbers_rows(row[i]))
        spare.push_back(i);
    }
    if (spare.size() == 1 && (left.is_required() || left.kind == column_kind::text)) {
      places[open[0]] = spare[0];
      missing -= left.is_required();
    } else if (!spare.empty() && left.kind != column_kind::text) {
      ask(left, "it is unclear which column is");
    }
  }

  void ask(const column& c, const std::string& doubt) {
    const std::string name(c.name());
    fault = doubt + " '" + name + "'; give --columns " + name + "=HEADING" +
            (c.is_required() ? "" : " or " + name + "=none");
  }
};

/// Takes the row that names every required column. Whatever stands above it is a title, unless it
/// looks like data. NumPy and gnuplot put this row in a comment, and some call a column "#".
inline std::optional<header> take_header(reading& in, std::span<const column> columns) {
  row_reader ahead = in.rows;
  for (int count = 0; count < 32 && ahead.next(); ++count) {
    const fields& row = ahead.row();
    const bool is_delimited = keeps_empty_fields(ahead.between());
    const bool could_be_data = in.title.has_numbers_of_data(row);
    if (header found(row, columns, in);
        found.missing == 0 && found.known > 0 && (!could_be_data || !in.options->columns.empty()) &&
        (is_delimited || found.known >= row.size() || row.size() == ahead.peek().size())) {
      in.rows = ahead;
      return found;
    }
    if (count == 0 && !ahead.comments().empty()) {
      const auto [text, line] = ahead.comments().back();
      header found(split_line({text.substr(1), line}, ahead.between()), columns, in);
      const bool is_column = is_delimited && found.row[0].empty() && found.row.size() >= row.size();
      const bool is_all_known = found.known >= row.size() && found.row.size() == row.size();
      if (found.missing == 0 && found.known > 0 && (is_column || is_all_known)) return found;
    }
    if (row.size() >= in.title.data.size() && (could_be_data || in.title.numbers_in_data() == 0))
      break;
  }
  return std::nullopt;
}

}  // namespace lodestar::detail
