#pragma once

#include <lodestar/detail/aggregate.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/pack.hpp>
#include <lodestar/state/packed_state.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>
#include <variant>

// The reverse of pack.hpp. It writes over a state that is already there, and so reuses its memory.
namespace lodestar::detail {

// Each of these reads at `at`, and returns where it ended.

template <class T>
const byte* read_range(const byte* at, T& elements);

template <std::integral T>
LODESTAR_HOT const byte* read_integer(const byte* at, T& value) {
  const auto first = static_cast<signed char>(*at);
  if (first >= least_short) [[likely]] {
    value = static_cast<T>(first);  // NOLINT(*-signed-char-misuse): it is a number
    return at + 1;
  }
  const byte* const last = at + (least_short - first);
  value = static_cast<T>(static_cast<signed char>(*last));  // NOLINT(*-signed-char-misuse)
  for (const byte* next = last - 1; next != at; --next) value = static_cast<T>(value << 8 | *next);
  return last + 1;
}

template <class T>
LODESTAR_HOT const byte* read_into(const byte* at, T& value) {
  if constexpr (std::is_enum_v<T>) {
    std::underlying_type_t<T> number{};
    at = read_into(at, number);
    value = static_cast<T>(number);
  } else if constexpr (std::integral<T> && sizeof(T) > 1) {
    at = read_integer(at, value);
  } else if constexpr (std::is_arithmetic_v<T> || bitset<T>) {
    std::memcpy(static_cast<void*>(&value), at, value_bytes<T>());
    at += value_bytes<T>();
  } else if constexpr (has_bit_fields<T>) {
    with_parts(std::as_const(value), [&](auto... parts) {
      ((at = read_into(at, parts)), ...);
      value = struct_of<T>(std::move(parts)...);
    });
  } else if constexpr (kind_of<T> == shape::record) {
    with_parts(value,
               [&](auto&... parts) LODESTAR_HOT_LAMBDA { ((at = read_into(at, parts)), ...); });
  } else if constexpr (kind_of<T> == shape::optional) {
    if (*at++ != 0) return read_into(at, value ? *value : value.emplace(element_t<T>{}));
    value.reset();
  } else if constexpr (kind_of<T> == shape::variant) {
    std::size_t index = 0;
    at = read_integer(at, index);
    [&]<std::size_t... Each>(std::index_sequence<Each...>) {
      ((Each == index && Each != value.index() ? void(value.template emplace<Each>()) : void()),
       ...);
    }(std::make_index_sequence<std::variant_size_v<T>>{});
    at = std::visit([at](auto& held) { return read_into(at, held); }, value);
  } else {
    at = read_range(at, value);
  }
  return at;
}

/// True only if `a` can stand for `b` in every way, which a user's `==` does not promise.
template <class T>
bool is_copy_of(const T& a, const T& b) {
  if constexpr (facts_of<T>.is_raw) {
    return std::memcmp(&a, &b, sizeof a) == 0;  // NOLINT(*-memory-comparison): it is raw
  } else {
    return !facts_of<T>.has_own_equality && same_state(a, b);
  }
}

/// Fills a set or a map. An ordered one keeps the elements that it has already.
template <keyed T>
const byte* read_keyed(const byte* at, T& elements, std::size_t size) {
  // Its order must follow from the bytes alone, or `successors` could differ from call to call.
  if constexpr (unordered<T>) elements = T(size);
  auto place = elements.begin();
  for (typename T::key_type key{}; size != 0; --size) {
    at = read_into(at, key);
    bool is_there = false;
    if constexpr (!unordered<T>) {
      while (place != elements.end() && !(is_there = is_copy_of(key_in<T>(*place), key)) &&
             !elements.key_comp()(key, key_in<T>(*place))) {
        place = elements.erase(place);
      }
    }
    if constexpr (requires { typename T::mapped_type; }) {
      if (!is_there) place = elements.emplace_hint(place, key, typename T::mapped_type{});
      at = read_into(at, place->second);
    } else if (!is_there) {
      place = elements.emplace_hint(place, key);
    }
    place = unordered<T> ? elements.end() : std::next(place);
  }
  elements.erase(place, elements.end());
  return at;
}

template <class T>
const byte* read_range(const byte* at, T& elements) {
  [[maybe_unused]] std::size_t size = 0;
  if constexpr (container<T>) at = read_integer(at, size);
  if constexpr (container<T> && !keyed<T>) elements.resize(size);
  if constexpr (keyed<T>) {
    at = read_keyed(at, elements, size);
  } else if constexpr (run_of_bytes<T>) {
    if (!std::empty(elements)) std::memcpy(std::data(elements), at, std::size(elements));
    at += std::size(elements);
  } else if constexpr (run_of_bits<T>) {
    for (std::size_t bit = 0; bit < size; ++bit)
      elements[bit] = (at[bit / 8] >> (bit % 8)) % 2 != 0;
    at += (size + 7) / 8;
  } else {
    for (auto& element : elements) at = read_into(at, element);
  }
  return at;
}

template <plain_state State>
void unpack(const packed_state& packed, State& into) {
  std::array<byte, 4096> usual;  // NOLINT(*-member-init): only what is written is read
  buffer<byte> large;
  if (packed.expanded_size() > usual.size()) large.reserve(packed.expanded_size());
  read_into(packed.expand_to(large.capacity() == 0 ? usual.data() : large.begin()), into);
}

}  // namespace lodestar::detail
