#pragma once

// Small operations on text, shared by the readers and writers.

#include <boost/nowide/utf/convert.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::parsing {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// Removes from `text` what comes before the first character that `stops`, and returns it.
constexpr std::string_view take_until(std::string_view& text, std::predicate<char> auto stops) {
  const std::string_view taken(text.begin(), std::find_if(text.begin(), text.end(), stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes no-break spaces too, which come with text copied from web pages.
constexpr std::string_view trim(std::string_view text) {
  constexpr std::string_view no_break = "\xC2\xA0";
  for (;;) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    if (text.empty() || (text.front() != no_break.front() && text.back() != no_break.back()))
      return text;
    if (text.starts_with(no_break)) {
      text.remove_prefix(no_break.size());
    } else if (text.ends_with(no_break)) {
      text.remove_suffix(no_break.size());
    } else {
      return text;
    }
  }
}

/// Removes the next blank-separated word from `text` and returns it; empty when none is left.
constexpr std::string_view take_word(std::string_view& text) {
  take_until(text, [](char c) { return !is_blank(c); });
  return take_until(text, [](char c) { return is_blank(c); });
}

/// The pieces of `text` between any of the `marks`, trimmed. None is empty.
inline std::vector<std::string_view> split(std::string_view text, std::string_view marks = " \t") {
  std::vector<std::string_view> pieces;
  for (; !text.empty(); text.remove_prefix(text.empty() ? 0 : 1)) {
    const auto piece =
        trim(take_until(text, [&](char c) { return std::ranges::find(marks, c) != marks.end(); }));
    if (!piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

/// Whether `word` is one of the blank-separated `words`.
constexpr bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_word(words) == word) return true;
  }
  return false;
}

/// Adds `item` to a list for a message.
inline void append_item(std::string& list, std::string_view item, std::string_view joint = ", ") {
  list.append(list.empty() ? "" : joint).append(item);
}

/// "1 edge", "2 edges".
inline std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return std::to_string(count).append(" ").append(count == 1 ? one : many);
}

/// ASCII letters only, so that the locale has no say.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from UTF-8 `text`; a malformed one gives U+FFFD.
inline char32_t take_character(std::string_view& text) {
  namespace utf = boost::nowide::utf;
  auto next = text.begin();
  const utf::code_point point = utf::utf_traits<char>::decode(next, text.end());
  const bool malformed = point == utf::illegal || point == utf::incomplete;
  text.remove_prefix(malformed ? 1 : static_cast<std::size_t>(next - text.begin()));
  return malformed ? replacement_character : point;
}

inline void append_character(std::string& text, char32_t character) {
  boost::nowide::utf::utf_traits<char>::encode(character, std::back_inserter(text));
}

constexpr bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

/// A user's text for a message: in quotes, short, and harmless to a terminal.
inline std::string quote(std::string_view text) {
  std::string quoted = "'";
  while (!text.empty() && quoted.size() < 60) {
    const char32_t c = take_character(text);
    append_character(quoted, is_control(c) ? U' ' : c);
  }
  return quoted + (text.empty() ? "'" : "...'");
}

inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

constexpr bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// The text as UTF-8. Excel's "Unicode text" and PowerShell's `>` write UTF-16.
inline std::string without_byte_order_mark(std::string bytes) {
  if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
  if (!is_utf16(bytes)) return bytes;
  const std::size_t high = bytes[0] == '\xFF' ? 1 : 0;
  const auto at = [&](std::size_t i) { return unsigned{static_cast<unsigned char>(bytes[i])}; };
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    units += static_cast<char16_t>(at(i + high) << 8U | at(i + 1 - high));
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

}  // namespace lodestar::parsing

namespace lodestar::detail {
using namespace parsing;
}
