#pragma once

// The tokenizer under `read_rows`: one line in, its fields out.

#include <lodestar/detail/boost_hash.hpp>  // Spirit includes it, and old Boost needs our setting.
#include <lodestar/io/text.hpp>

#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/core.hpp>
#include <boost/spirit/home/x3/operator.hpp>

#include <cstddef>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::detail {

/// As a separator, a blank stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// The fields of one line, trimmed and unquoted as in RFC 4180. Empty ones at the end are dropped.
class row_fields {
 public:
  /// False if a quote is not closed, or text follows it.
  bool split(std::string_view line, char separator) {
    namespace x3 = boost::spirit::x3;
    const auto is = [](char c) { return x3::standard::lit(c); };
    const char tab = separator == blanks ? '\t' : separator;
    const auto between = is(separator) | is(tab);
    const auto padding = *((is(' ') | is('\t')) - is(separator == '\t' ? '\t' : '"'));
    const auto quoted = is('"') >> *(~is('"') | (is('"') >> is('"'))) >> is('"');
    const auto bare = !is('"') >> *(~is(separator) - is(tab));

    fields_.clear();
    unescaped_.clear();
    const char* next = line.data();
    const char* const end = next + line.size();
    while (x3::parse(next, end, padding) && next != end) {
      const char* const first = next;
      if (x3::parse(next, end, bare)) {
        const std::string_view field = trim({first, next});
        if (separator == blanks && field == "#") break;  // A comment to the end of the line.
        fields_.push_back(field);
      } else if (x3::parse(next, end, quoted)) {
        fields_.push_back(unescape(trim({first + 1, next - 1})));
        if (separator != blanks) x3::parse(next, end, padding);
      } else {
        return false;
      }
      if (next != end && !x3::parse(next, end, between)) return false;
    }
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    return true;
  }

  [[nodiscard]] std::size_t size() const { return fields_.size(); }
  [[nodiscard]] auto begin() const { return fields_.begin(); }
  [[nodiscard]] auto end() const { return fields_.end(); }

  /// Empty past the last field.
  std::string_view operator[](std::size_t i) const {
    return i < size() ? fields_[i] : std::string_view();
  }

 private:
  std::string_view unescape(std::string_view field) {
    if (field.find('"') == std::string_view::npos) return field;
    std::string& text = unescaped_.emplace_front();
    for (std::size_t i = 0; i < field.size(); i += field[i] == '"' ? 2U : 1U) text += field[i];
    return text;
  }

  std::vector<std::string_view> fields_;
  std::forward_list<std::string> unescaped_;
};

}  // namespace lodestar::detail
