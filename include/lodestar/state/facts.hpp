#pragma once

#include <lodestar/state/shape.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <type_traits>

// What can be known of a type from its parts, to any depth.
namespace lodestar {
namespace detail {

template <class T>
concept has_std_hash = requires(const T& value) {
  { std::hash<T>{}(value) } -> std::convertible_to<std::size_t>;
};

/// `hash_value` is Boost's name for a type's hash.
template <class T>
concept has_own_hash = has_std_hash<T> || requires(const T& value) { hash_value(value); };

template <class T>
concept has_less = requires(const T& value) {
  { value < value } -> std::convertible_to<bool>;
};

template <class T>
concept has_mutable_equality =
    !std::equality_comparable<T> &&
    (requires(T& a, const T& b) { a == b; } || requires(T& a) { a == a; });

/// `heap_bytes()` is what it owns beyond its `sizeof`.
template <class T>
concept tells_heap_bytes = requires(const T& value) {
  { value.heap_bytes() } -> std::convertible_to<std::size_t>;
};

struct facts {
  // True if true of every part.
  bool is_plain = true;
  bool is_comparable = true;  ///< by `==` or by its parts
  bool is_hashable = true;
  bool has_equality = true;  ///< `==` compiles, which a container's claims even when it does not
  bool has_order = true;     ///< `<` does
  bool is_raw = true;        ///< its bytes in memory are its value: no padding, and no -0.0

  // True if true of any part.
  bool owns_memory = false;
  bool may_be_nan = false;        ///< which `==` finds unlike itself
  bool has_own_equality = false;  ///< a user's `==` has a say, and may ignore a member
  bool uses_own_hash = false;     ///< such an `==` comes with a hash
  bool guesses_hash = false;      ///< such an `==` comes without one

  constexpr facts operator+(const facts& part) const {
    return {is_plain && part.is_plain,
            is_comparable && part.is_comparable,
            is_hashable && part.is_hashable,
            has_equality && part.has_equality,
            has_order && part.has_order,
            is_raw && part.is_raw,
            owns_memory || part.owns_memory,
            may_be_nan || part.may_be_nan,
            has_own_equality || part.has_own_equality,
            uses_own_hash || part.uses_own_hash,
            guesses_hash || part.guesses_hash};
  }
};

/// The facts of a type that the user wrote, given those of its parts.
template <class T>
constexpr facts with_own_members(facts all) {
  all.has_equality = std::equality_comparable<T>;
  all.is_plain = all.is_plain && !has_mutable_equality<T>;
  all.is_comparable = all.has_equality || all.is_plain;
  all.may_be_nan = all.may_be_nan && !all.has_equality;
  all.has_order = has_less<T>;
  all.has_own_equality = all.has_own_equality || (all.has_equality && !std::is_empty_v<T>);
  if (kind_of<T> != shape::range) all.is_hashable = all.is_plain;
  if (kind_of<T> == shape::record && all.has_equality && !std::is_empty_v<T>)
    all.guesses_hash = true;
  return all;
}

template <class T, class... Parts>
constexpr bool is_filled_by_parts() {
  if constexpr (readable_struct<T>) {
    return !layout_of<T>::has_bit_fields && (sizeof(Parts) + ... + 0) == sizeof(T);
  } else if constexpr (std::is_array_v<T>) {
    return true;
  } else if constexpr (fixed_array<T>) {
    return std::tuple_size_v<T> * (sizeof(Parts) + ...) == sizeof(T);
  } else if constexpr (kind_of<T> == shape::record) {
    return (sizeof(Parts) + ... + 0) == sizeof(T);
  } else {
    return std::is_integral_v<T> || std::is_enum_v<T>;
  }
}

/// `Outer` are the types that `T` lies within. A tree lies within itself.
template <class T, class... Outer, class... Parts>
constexpr facts survey(type_list<Parts...> /*of T*/) {
  if constexpr ((std::same_as<T, Outer> || ...)) {
    return {};
  } else {
    facts all = (facts{} + ... + survey<Parts, T, Outer...>(typename anatomy<Parts>::parts{}));
    all.is_raw = all.is_raw && is_filled_by_parts<T, Parts...>();
    const bool is_view =
        kind_of<T> == shape::range && !fixed_array<T> && std::is_trivially_destructible_v<T>;
    all.owns_memory = (all.owns_memory && !is_view) || container<T> || tells_heap_bytes<T>;
    all.may_be_nan = all.may_be_nan || std::floating_point<T>;
    if constexpr (readable_struct<T>) {
      // Only a new struct can be given its bit-fields, and that cannot be given an array.
      if (layout_of<T>::has_bit_fields && (std::is_array_v<Parts> || ...)) all.is_plain = false;
      all = with_own_members<T>(all);
    } else if constexpr (kind_of<T> == shape::opaque ||
                         (kind_of<T> == shape::range && !container<T> && !fixed_array<T>)) {
      all.is_plain = false;
      all = with_own_members<T>(all);
    }
    all.has_equality = all.has_equality && !std::is_array_v<T>;
    all.has_order = all.has_order && has_less<std::remove_all_extents_t<T>>;
    if constexpr (has_own_hash<T>) {
      if (all.has_own_equality)
        all.is_hashable = all.uses_own_hash = true, all.guesses_hash = false;
    }
    return all;
  }
}

template <class T>
inline constexpr facts facts_of = survey<T>(typename anatomy<T>::parts{});

}  // namespace detail

/// Built, to any depth, from numbers, enums, structs with no constructor or base, arrays, `pair`,
/// `tuple`, `optional`, `variant`, `bitset`, and the standard or Boost containers. It needs no
/// `hash`, `==` or `<`.
template <class State>
concept plain_state = detail::facts_of<State>.is_plain;

}  // namespace lodestar
