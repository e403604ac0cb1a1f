#pragma once

// The rule for every file: try each format. One fits: use it. None, or two: say so.

#include <lodestar/io/formats/reading.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace lodestar::parsing {

/// Formats of one name are forms of the same thing, and the first that fits counts.
template <std::copyable Result>
struct format {
  std::string_view name;
  std::string_view meaning;  ///< completes "this could be ..."
  std::function<void(reading&, Result&)> read;
};

/// What all the formats of a kind of file share.
struct file_kind {
  bool checks_names = false;  ///< whether `conclude` will be given a `name_test`
  std::string_view comment_marks = "#%";
  bool is_main = true;  ///< whether the command's `--format` is for this file
};

/// A start for each separator that the top of the file allows, that of most fields first.
inline std::vector<reading> first_readings(const text_file& file, const read_options& options,
                                           file_kind kind) {
  using enum separator;
  std::vector<reading> all;
  std::string likelier;  // A name that holds one of these was not split properly.
  const auto is_unsplit = [&](auto field) {
    return field.find_first_of(likelier) != field.npos && !detail::is_number(field);
  };
  for (const separator between : {brackets, tab, semicolon, comma, blanks}) {
    detail::title_rule titles{.between = between, .checks_names = kind.checks_names};
    row_reader top(file.text().substr(0, 1 << 20), between, kind.comment_marks);
    bool occurs = between == blanks;
    int balance = 0;
    for (int count = 0; count < 64 && top.next(); ++count) {
      const fields& row = top.row();
      titles.learn(row);
      occurs |= between == brackets ? trim(row.text).find_first_of("[({") == 0
                                    : row.size_with_empty() > 1;
      balance += !row.has_quotes && std::ranges::any_of(row, is_unsplit) ? -1 : 1;
    }
    if ((occurs && balance >= 0) || (between == blanks && all.empty()))
      all.emplace_back(file, options, row_reader(file.text(), between, kind.comment_marks), titles);
    if (between == semicolon || between == comma) likelier += static_cast<char>(between);
  }
  std::ranges::sort(all, std::greater(), [&](const reading& start) {
    const separator between = start.rows.between();
    return std::tuple(between == brackets, between != comma || options.decimal != ',',
                      start.title.data.size(), between == tab, between == semicolon,
                      between == comma);
  });
  return all;
}

/// Moves `start` past the title at its head, if there is one.
inline bool skip_title(reading& start) {
  if (start.title.fills_columns(start.row())) return false;  // What follows a header is data.
  for (bool needs_gap = false; start.rows.next();) {
    const bool is_plain = start.title.is_plainly_no_data(start.row());
    if (!is_plain && !start.title.is_prose(start.row())) break;
    start.skipped.push_back({trim(start.row().text), start.row().line});
    start.remark("line " + std::to_string(start.row().line) + " skipped");
    needs_gap |= !is_plain;
    if (start.skipped.size() > 8) break;
    if (!needs_gap || start.rows.peek().follows_gap) return true;
  }
  return false;
}

/// Reads `file` into a copy of `empty`, in the one format that fits all of it. Throws otherwise.
template <std::copyable Result>
std::pair<Result, reading> choose(const text_file& file, const read_options& options,
                                  file_kind kind, const Result& empty,
                                  std::initializer_list<format<Result>> formats) {
  std::string names;
  for (const auto& each : formats) {
    if (!is_among(each.name, names)) append_item(names, each.name, " ");
  }
  if (!options.format.empty() && !is_among(options.format, names)) {
    file.reject(0, "there is no format " + quote(options.format) + "; choose from: " + names);
  }

  std::optional<reading> nearest;  // of those that do not fit
  const auto is_certain = [](const reading& in) { return in.looks == likeness::certain; };
  for (reading& start : first_readings(file, options, kind)) {
    do {
      std::vector<std::pair<Result, reading>> fits;
      for (const auto& [name, meaning, read] : formats) {
        if ((start.is_chosen() && name != options.format) ||
            (!fits.empty() && fits.back().second.format == name))
          continue;
        auto& [result, in] = fits.emplace_back(empty, start);
        in.format = name;
        in.meaning = meaning;
        read(in, result);
        if (!options.columns.empty() && !in.has_header)
          in.misfit(0, "no header has the headings that --columns names");
        if (in.fits()) continue;
        if (!nearest || in.nearness() > nearest->nearness()) nearest = in;
        fits.pop_back();
      }
      // A format's own mark, such as a known header, rules out those that only happen to fit.
      if ((nearest && is_certain(*nearest)) ||
          std::ranges::any_of(fits, is_certain, &std::pair<Result, reading>::second)) {
        std::erase_if(fits, [&](const auto& fit) { return !is_certain(fit.second); });
      }
      std::string readings;
      for (const auto& [result, in] : fits) {
        append_item(readings,
                    std::string(in.meaning) + " (--format " + std::string(in.format) + ")",
                    ", or ");
      }
      if (fits.size() > 1) file.reject(0, "this could be " + readings);
      if (fits.empty()) continue;
      fits[0].second.reject_if_doubtful();
      if (nearest) fits[0].second.recall(*nearest);
      return std::move(fits[0]);
    } while (!is_certain(*nearest) && skip_title(start));
  }
  nearest->reject(/*names_format=*/kind.is_main && formats.size() > 1);
}

}  // namespace lodestar::parsing
