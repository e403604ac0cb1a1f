#pragma once

#include <lodestar/detail/aggregate.hpp>
#include <lodestar/detail/compiler.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <source_location>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

// Each type has one of a few shapes. Comparing, hashing, packing and measuring each have a case for
// every shape, and call themselves on the parts.
namespace lodestar::detail {

enum class shape : std::uint8_t {
  number,  ///< or an enum
  bitset,
  record,  ///< a struct, pair, tuple or complex; or a stack or queue, of one container
  optional,
  variant,
  range,  ///< an array, a container, or any other class with a `value_type` and `begin()`
  opaque
};

template <class T>
consteval std::string_view signature() {
  return std::source_location::current().function_name();
}

/// Only its name tells a library's container from a class derived from it, which may hold more.
template <class T>
consteval bool is_named(std::string_view prefix) {
  return signature<T>().substr(signature<double>().find("double")).starts_with(prefix);
}

template <class T>
concept unordered = requires { typename T::hasher; };

/// A set or a map.
template <class T>
concept keyed = requires { typename T::key_type; };

/// A `std::filesystem::path` is not one: its parts are paths.
template <class T>
concept range_of_values = !std::same_as<typename T::value_type, T> && requires(const T& range) {
  { *range.begin() } -> std::convertible_to<typename T::value_type>;
};

/// A standard or Boost container that is nothing but its elements.
template <class T>
concept container =
    range_of_values<T> && requires(T& elements) { elements.clear(); } &&
    std::default_initializable<T> &&
    (is_named<T>("std::") || is_named<T>("boost::container::") ||
     is_named<T>("boost::unordered::")) &&
    (!keyed<T> || std::is_empty_v<typename T::key_compare> ||
     (std::is_empty_v<typename T::hasher> && std::is_empty_v<typename T::key_equal>));

template <class T>
concept stack_or_queue = requires(T& elements) {
  typename T::container_type;
  elements.pop();
} && std::equality_comparable<T> && is_named<T>("std::");

template <class T>
concept bitset = requires(const T& bits) { bits.to_ullong(); } && is_named<T>("std::");

template <class T>
concept complex = requires(const T& number) { number.imag(); } && is_named<T>("std::");

/// A shape, and the types of its parts.
template <shape Shape, class... Parts>
struct made_of {
  static constexpr shape kind = Shape;
  using parts = type_list<Parts...>;
};

template <class... Members>
made_of<shape::record, Members...> record_of(type_list<Members...>);

template <class T>
auto describe() {
  if constexpr (std::is_const_v<T> || std::is_reference_v<T>) {
    return made_of<shape::opaque>{};
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return made_of<shape::number>{};
  } else if constexpr (std::is_array_v<T>) {
    return made_of<shape::range, std::remove_extent_t<T>>{};
  } else if constexpr (readable_struct<T>) {
    return decltype(record_of(typename layout_of<T>::parts{})){};
  } else if constexpr (bitset<T>) {
    return made_of<shape::bitset>{};
  } else if constexpr (complex<T>) {
    return made_of<shape::record, typename T::value_type, typename T::value_type>{};
  } else if constexpr (stack_or_queue<T>) {
    return made_of<shape::record, typename T::container_type>{};
  } else if constexpr (range_of_values<T>) {
    return made_of<shape::range, std::remove_cv_t<typename T::value_type>>{};
  } else {
    return made_of<shape::opaque>{};
  }
}

template <class T>
struct anatomy : decltype(describe<T>()) {};
template <class First, class Second>
struct anatomy<std::pair<First, Second>>
    : made_of<shape::record, std::remove_const_t<First>, Second> {};
template <class... Parts>
struct anatomy<std::tuple<Parts...>> : made_of<shape::record, Parts...> {};
template <class Value>
struct anatomy<std::optional<Value>> : made_of<shape::optional, Value> {};
template <class... Alternatives>
struct anatomy<std::variant<Alternatives...>> : made_of<shape::variant, Alternatives...> {};

template <class T>
inline constexpr shape kind_of = anatomy<T>::kind;

template <class Element>
std::type_identity<Element> only(type_list<Element>);

template <class Range>
using element_t = typename decltype(only(typename anatomy<Range>::parts{}))::type;

template <class T>
concept fixed_array =
    std::is_array_v<T> ||
    std::same_as<T, std::array<typename T::value_type, std::tuple_size<T>::value>>;

/// Calls `visit(parts...)` on a record.
template <class Record>
LODESTAR_HOT decltype(auto) with_parts(Record& record, auto&& visit) {
  using type = std::remove_const_t<Record>;
  if constexpr (readable_struct<type>) {
    return members_of<type>::apply(record, visit);
  } else if constexpr (complex<type>) {
    using part = typename type::value_type;  // the standard lays them out as an array of two
    auto* parts =
        reinterpret_cast<std::conditional_t<std::is_const_v<Record>, const part, part>*>(&record);
    return visit(parts[0], parts[1]);
  } else if constexpr (stack_or_queue<type>) {
    struct opened : type {
      using type::c;  // the standard's name for the container
    };
    return visit(record.*&opened::c);
  } else {
    return std::apply(visit, record);
  }
}

}  // namespace lodestar::detail
