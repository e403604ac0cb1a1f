#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

namespace lodestar {

namespace detail {
template <class Number>
concept parsable_number = std::integral<Number> || std::same_as<Number, double>;
}  // namespace detail

/// The finite number that is the whole of `text`, whatever the locale; nothing if there is none or
/// it does not fit.
template <detail::parsable_number Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.substr(1).starts_with('-')) text.remove_prefix(1);
  Number value{};
  const char* const first = text.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  const char* const last = first + text.size();
  if constexpr (requires { std::from_chars(first, last, value); }) {
    const auto [end, error] = std::from_chars(first, last, value);
    if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
  } else {  // libc++ before 20 has none for `double`. A stream would take hexadecimal too.
    if (text.find_first_not_of("0123456789+-.eE") != text.npos) return std::nullopt;
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    if (!(in >> value) || !in.eof()) return std::nullopt;
  }
  return value;
}

/// `value` to 15 significant digits, whatever the locale: "14", "0.3", "1e+20". A whole number
/// that a `double` holds exactly keeps its sixteenth.
inline std::string format_number(double value) {
  std::array<char, 32> text{};
  const int digits = std::abs(value) <= 0x1p53 && value == std::trunc(value) ? 16 : 15;
  const auto written = std::to_chars(text.data(), text.data() + text.size(), value,
                                     std::chars_format::general, digits);
  return {text.data(), written.ptr};
}

}  // namespace lodestar
