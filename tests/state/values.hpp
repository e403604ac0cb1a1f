#pragma once

// Random values of any plain type, and an oracle that shares no code with the library: two values
// are equal if they are written the same.

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <limits>
#include <optional>
#include <random>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace testing {

/// It has no `==`, and has padding if its members differ in size.
template <class First, class Second>
struct both {
  First first;
  Second second;
};

struct narrow_fields {
  int sign : 3;
  unsigned count : 20;
  bool flag : 1;
};

enum class colour : std::int16_t { dark = -300, plain = 0, bright = 5 };

template <class T>
concept two_parts = requires(T value) { value.second; };
template <class T>
concept many_parts = requires(T& value) { std::begin(value); };

/// Small values come often, so that equal ones do too. The rest lie where encodings change.
template <class T>
T random_number(std::mt19937_64& bits) {
  if constexpr (std::is_enum_v<T>) {
    return std::array{colour::dark, colour::plain, colour::bright}[bits() % 3];
  } else if constexpr (std::floating_point<T>) {
    constexpr T nan = std::numeric_limits<T>::quiet_NaN();
    constexpr T infinity = std::numeric_limits<T>::infinity();
    return std::array<T, 7>{0, -T{0}, 1, T{1} / 3, infinity, nan, -nan}[bits() % 7];
  } else {
    if (bits() % 4 != 0) return static_cast<T>(bits() % 3);
    const std::uint64_t edge = bits() % 4 == 0 ? 112 : std::uint64_t{1} << (bits() % 64);
    return static_cast<T>((bits() % 2 == 0 ? edge : 0 - edge) + bits() % 3 - 1);
  }
}

/// Sets every member, and leaves the padding as it was.
template <class T>
void randomise(T& value, std::mt19937_64& bits) {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    value = random_number<T>(bits);
  } else if constexpr (std::same_as<T, narrow_fields>) {
    value.sign = bits() % 2 == 0 ? -4 : 3;
    value.count = bits() % 2 == 0 ? 0xfffff : 0;
    value.flag = bits() % 2 == 0;
  } else if constexpr (requires { value.to_ullong(); }) {
    value = T{bits() % 3} << (bits() % 2 * (value.size() - 2));
  } else if constexpr (two_parts<T>) {
    randomise(value.first, bits);
    randomise(value.second, bits);
  } else if constexpr (requires { value.has_value(); }) {
    bits() % 3 == 0 ? value.reset() : randomise(value.emplace(), bits);
  } else if constexpr (requires { value.index(); }) {
    bits() % 2 == 0 ? randomise(value.template emplace<0>(), bits)
                    : randomise(value.template emplace<1>(), bits);
  } else if constexpr (requires { value.clear(); }) {
    value.clear();
    for (auto left = bits() % (bits() % 8 == 0 ? 20 : 4); left != 0; --left) {
      if constexpr (requires { typename T::mapped_type; }) {
        std::pair<typename T::key_type, typename T::mapped_type> element{};
        randomise(element, bits);
        value.insert(element);
      } else {
        typename T::value_type element{};
        randomise(element, bits);
        value.insert(value.end(), element);
      }
    }
  } else if constexpr (many_parts<T>) {
    for (auto& element : value) randomise(element, bits);
  } else {
    std::apply([&](auto&... parts) { (randomise(parts, bits), ...); }, value);
  }
}

template <class T>
std::string written(const T& value) {
  if constexpr (std::floating_point<T>) {
    return value == 0 ? "0" : std::to_string(std::abs(value));
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    return std::to_string(static_cast<std::int64_t>(value));
  } else if constexpr (std::same_as<T, narrow_fields>) {
    return written(std::tuple<int, unsigned, bool>(value.sign, value.count, value.flag));
  } else if constexpr (requires { value.to_ullong(); }) {
    return value.to_string();
  } else if constexpr (two_parts<T>) {
    return '(' + written(value.first) + ' ' + written(value.second) + ')';
  } else if constexpr (requires { value.has_value(); }) {
    return value ? '?' + written(*value) : "none";
  } else if constexpr (requires { value.index(); }) {
    return value.index() == 0 ? 'a' + written(std::get<0>(value))
                              : 'b' + written(std::get<1>(value));
  } else if constexpr (many_parts<T>) {
    std::vector<std::string> elements;
    elements.reserve(std::size(value));
    using part = std::iter_value_t<decltype(std::begin(value))>;
    for (const auto& element : value) elements.push_back(written<part>(element) + ',');
    if constexpr (requires { typename T::hasher; }) std::sort(elements.begin(), elements.end());
    std::string all = "[";
    for (const std::string& element : elements) all += element;
    return all + ']';
  } else {
    return std::apply([](const auto&... parts) { return ((written(parts) + ';') + ...); }, value);
  }
}

/// Values whose padding, where it can be seen, holds noise.
template <class T>
std::vector<T> random_values(std::size_t count, unsigned seed) {
  std::mt19937_64 bits(seed);
  std::vector<T> values(count);
  for (T& value : values) {
    if constexpr (std::is_trivial_v<T>) {
      std::memset(static_cast<void*>(&value), static_cast<int>(bits() % 256), sizeof value);
    }
    randomise(value, bits);
  }
  return values;
}

}  // namespace testing
