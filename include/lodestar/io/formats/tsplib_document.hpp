#pragma once

// The syntax that TSPLIB's instances and tours share: `KEY : value` lines, then sections of
// numbers.

#include <lodestar/io/text.hpp>
#include <lodestar/io/text_file.hpp>

#include <concepts>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar::detail {

class tsplib_document {
 public:
  /// A keyword as the file has it, with the rest of its line and, for a section, its data.
  struct entry {
    std::string_view keyword;
    text_line value;
    std::vector<text_line> data = {};

    /// In lower case. One word, because a remark may follow: "TYPE: TSP (M.~Hofmeister)".
    std::string word() const {
      std::string_view rest = value.text;
      return lower_case(take_word(rest));
    }

    /// Line breaks in the data mean nothing.
    void for_each_word(std::invocable<std::string_view, std::size_t> auto take) const {
      for (auto [rest, line] : data) {
        while (!rest.empty()) take(take_word(rest), line);
      }
    }

    std::size_t last_line() const { return data.empty() ? value.number : data.back().number; }
  };

  /// Whether the top of the file has a line that only TSPLIB would.
  static bool recognises(const text_file& file) {
    for (const text_line& line : file.lines()) {
      const std::string key = lower_case(split(line).keyword);
      if (key == "edge_weight_type" || key == "node_coord_section" ||
          key == "edge_weight_section" || key == "tour_section") {
        return true;
      }
      if (line.number > 1000) break;
    }
    return false;
  }

  /// Borrows `file`.
  explicit tsplib_document(const text_file& file) : file_(file) {
    entry* section = nullptr;
    for (const text_line& line : file.lines()) {
      const std::string_view text = trim(line.text);
      if (text.empty() || text.starts_with('#')) continue;
      const bool numeric = is_digit(text[0]) || text[0] == '-' || text[0] == '+' || text[0] == '.';
      if (numeric && section != nullptr) {
        section->data.push_back({text, line.number});
        continue;
      }
      const entry found = split(line);
      const std::string key = lower_case(found.keyword);
      if (key == "eof") break;
      const bool begins_section = key.ends_with("_section");
      if (!begins_section && text.find(':') == std::string_view::npos &&
          (numeric || section != nullptr)) {
        file.reject(line.number,
                    "expected 'KEY : value', a section's name or its numbers, not " + quote(text));
      }
      const auto [kept, is_new] = entries_.emplace(key, found);
      if (!is_new && key != "comment" && (begins_section || kept->second.word() != found.word())) {
        file.reject(line.number, quote(found.keyword) + " is given twice");
      }
      section = begins_section ? &kept->second : nullptr;
      if (begins_section && !found.value.text.empty()) section->data.push_back(found.value);
    }
  }

  /// Null if the file lacks `keyword`.
  const entry* find(std::string_view keyword) const {
    const auto found = entries_.find(lower_case(keyword));
    return found == entries_.end() ? nullptr : &found->second;
  }

  const entry& need(std::string_view keyword) const {
    const entry* found = find(keyword);
    if (found == nullptr) file_.reject(0, "there is no " + std::string(keyword));
    return *found;
  }

  [[noreturn]] void reject_value(const entry& bad, const std::string& accepted) const {
    file_.reject(bad.value.number, "the " + std::string(bad.keyword) + " " + quote(bad.value.text) +
                                       " is not supported; use " + accepted);
  }

  /// Reads the number of one of `seen.size()` cities, each of which may occur once; counts from 0.
  std::size_t city(std::string_view word, std::size_t line, std::vector<bool>& seen) const {
    const auto id = file_.number<std::size_t>(line, word, "city number");
    if (id == 0 || id > seen.size()) {
      file_.reject(line,
                   "city " + quote(word) + " is not from 1 to " + std::to_string(seen.size()));
    }
    if (seen[id - 1]) file_.reject(line, "city " + quote(word) + " occurs twice");
    seen[id - 1] = true;
    return id - 1;
  }

 private:
  static entry split(const text_line& line) {
    std::string_view rest = trim(line.text);
    const std::string_view key = take_until(rest, [](char c) { return c == ':' || is_blank(c); });
    rest = trim(rest);
    if (rest.starts_with(':')) rest.remove_prefix(1);
    return {key, {trim(rest), line.number}};
  }

  const text_file& file_;
  std::map<std::string, entry> entries_;
};

}  // namespace lodestar::detail
