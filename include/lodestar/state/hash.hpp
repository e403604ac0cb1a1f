#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/facts.hpp>
#include <lodestar/state/shape.hpp>

#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <type_traits>
#include <variant>

namespace lodestar {

/// It is plain, or has a `std::hash` or a `hash_value`, or is a container of such things.
template <class T>
concept hashable = detail::facts_of<T>.is_hashable;

namespace detail {

/// Takes eight bytes a multiplication, where the standard hashes take an element or a call.
LODESTAR_HOT std::uint64_t hash_bytes(const void* data, std::size_t size) {
  const auto* const bytes = static_cast<const unsigned char*>(data);
  std::uint64_t hash = mix(size);
  std::uint64_t word = 0;
  if (size < sizeof word) {
    for (std::size_t at = 0; at < size; ++at) word |= std::uint64_t{bytes[at]} << (8 * at);
    return hash ^ word;
  }
  for (std::size_t at = 0; at + sizeof word < size; at += sizeof word) {
    std::memcpy(&word, bytes + at, sizeof word);
    hash = mix(hash ^ word);
  }
  std::memcpy(&word, bytes + size - sizeof word, sizeof word);
  return hash ^ word;
}

/// The constant keeps a run of zeros from hashing like a shorter one.
LODESTAR_HOT std::uint64_t combine(std::uint64_t so_far, std::uint64_t next) {
  return mix(so_far + 0x2545f4914f6cdd1d) ^ next;
}

/// Zero has two forms, and NaN has many.
template <std::floating_point T>
LODESTAR_HOT T usual_form(T value) {
  return value == 0 ? 0 : std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value;
}

/// Equal for equal values, and not yet well mixed.
template <class T>
std::uint64_t hash_parts(const T& value) {
  constexpr facts known = facts_of<T>;
  std::uint64_t hash = 0;
  if constexpr (kind_of<T> == shape::bitset || (known.has_own_equality && has_std_hash<T>)) {
    hash = std::hash<T>{}(value);
  } else if constexpr (known.has_own_equality && has_own_hash<T>) {
    hash = hash_value(value);
  } else if constexpr (known.is_raw && !known.uses_own_hash && sizeof value <= sizeof hash) {
    std::memcpy(&hash, static_cast<const void*>(std::addressof(value)), sizeof value);
  } else if constexpr (known.is_raw && !known.uses_own_hash) {
    hash = hash_bytes(std::addressof(value), sizeof value);
  } else if constexpr (std::floating_point<T>) {
    hash = std::bit_cast<std::uint64_t>(static_cast<double>(usual_form(value)));
  } else if constexpr (kind_of<T> == shape::record) {
    with_parts(value,
               [&](const auto&... parts) { ((hash = combine(hash, hash_parts(parts))), ...); });
  } else if constexpr (kind_of<T> == shape::optional) {
    if (value) hash = combine(1, hash_parts(*value));
  } else if constexpr (kind_of<T> == shape::variant) {
    hash = combine(value.index(),
                   std::visit([](const auto& held) { return hash_parts(held); }, value));
  } else if constexpr (unordered<T>) {
    for (const auto& element : value) hash += combine(combine(hash_parts(element), 0), 0);
  } else if constexpr (requires {
                         requires facts_of<typename T::value_type>.is_raw &&
                                      !facts_of<T>.uses_own_hash;
                         value.data();
                       }) {
    hash = hash_bytes(value.data(), value.size() * sizeof *value.data());
  } else {
    for (const element_t<T>& element : value) hash = combine(hash, hash_parts(element));
  }
  return hash;
}

}  // namespace detail

/// A hash of these values, for a problem's `hash(s)`: `hash_members(s.a, s.b)`.
template <hashable... Members>
std::size_t hash_members(const Members&... members) {
  std::uint64_t hash = 0;
  ((hash = detail::combine(hash, detail::hash_parts(members))), ...);
  return static_cast<std::size_t>(detail::mix(hash));
}

}  // namespace lodestar
