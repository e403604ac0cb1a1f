#pragma once

#include <lodestar/detail/boost_hash.hpp>  // Spirit includes it, and old Boost needs our setting.

#include <boost/spirit/home/x3/core/parse.hpp>
#include <boost/spirit/home/x3/numeric/real.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace lodestar {

namespace detail {
template <class Number>
concept parsable_number = std::integral<Number> || std::same_as<Number, double>;

/// Spirit's own count of the exponent and the digits overflows unless both are short.
struct short_exponent : boost::spirit::x3::real_policies<double> {
  static bool parse_exp_n(const char*& first, const char* last, int& exponent) {
    return boost::spirit::x3::extract_int<int, 10, 1, 4>::call(first, last, exponent);
  }
};
inline constexpr std::size_t max_number_length = 300;
}  // namespace detail

/// The finite number that is the whole of `text`, whatever the locale; nothing if there is none or
/// it does not fit.
template <detail::parsable_number Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* first = text.data();
  const char* const last = first + text.size();
  if constexpr (std::integral<Number>) {
    const auto [end, error] = std::from_chars(first, last, value);
    if (error == std::errc{} && end == last) return value;
  } else if (text.size() <= detail::max_number_length) {
    // Spirit, because libc++ has no floating from_chars and strtod obeys the locale.
    namespace x3 = boost::spirit::x3;
    const bool parsed =
        x3::parse(first, last, x3::real_parser<double, detail::short_exponent>(), value);
    if (parsed && first == last && std::isfinite(value)) return value;
  }
  return std::nullopt;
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
