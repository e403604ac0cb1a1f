#pragma once

#include <lodestar/detail/aggregate.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/pack.hpp>
#include <lodestar/state/packed_state.hpp>

#include <concepts>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

// The reverse of pack.hpp. It writes over a state that is already there, and so reuses its memory.
namespace lodestar::detail {

using byte_reader = packed_state::reader;

template <class T>
void read_range(byte_reader& source, T& elements);

template <std::integral T>
LODESTAR_HOT T read_integer(byte_reader& from) {
  using word = std::make_unsigned_t<T>;
  byte next = from.next();
  word bits = next & word{0x7f};
  for (int shift = 7; next >= 0x80; shift += 7) {
    next = from.next();
    bits |= static_cast<word>((next & word{0x7f}) << shift);
  }
  if constexpr (std::is_signed_v<T>) bits = static_cast<word>((bits >> 1) ^ (word{0} - bits % 2));
  return static_cast<T>(bits);
}

template <class T>
concept has_bit_fields = readable_struct<T> && layout_of<T>::has_bit_fields;

template <class T>
LODESTAR_HOT void read_into(byte_reader& from, T& value) {
  if constexpr (std::is_enum_v<T>) {
    std::underlying_type_t<T> number{};
    read_into(from, number);
    value = static_cast<T>(number);
  } else if constexpr (std::integral<T> && sizeof(T) > 1) {
    value = read_integer<T>(from);
  } else if constexpr (std::integral<T>) {
    value = static_cast<T>(from.next());
  } else if constexpr (std::floating_point<T> || bitset<T>) {
    from.copy_to(&value, value_bytes<T>());
  } else if constexpr (has_bit_fields<T>) {
    with_parts(std::as_const(value), [&](auto... parts) {
      (read_into(from, parts), ...);
      value = struct_of<T>(std::move(parts)...);
    });
  } else if constexpr (shape_of<T> == shape::record) {
    with_parts(value, [&](auto&... parts) LODESTAR_HOT_LAMBDA { (read_into(from, parts), ...); });
  } else if constexpr (shape_of<T> == shape::optional) {
    from.next() == 0 ? value.reset() : read_into(from, value ? *value : value.emplace());
  } else if constexpr (shape_of<T> == shape::variant) {
    [&, index = read_integer<std::size_t>(from)]<std::size_t... At>(std::index_sequence<At...>) {
      ((At == index && At != value.index() ? void(value.template emplace<At>()) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<T>>{});
    std::visit([&](auto& held) { read_into(from, held); }, value);
  } else {
    read_range(from, value);
  }
}

/// True only if `a` can stand for `b` in every way, which a user's `==` does not promise.
template <class T>
bool is_copy_of(const T& a, const T& b) {
  if constexpr (facts_of<T>.is_raw) {
    return std::memcmp(&a, &b, sizeof a) == 0;
  } else {
    return !facts_of<T>.has_own_equality && same_state(a, b);
  }
}

/// Fills a set or a map. An ordered one keeps the elements that it has already.
template <keyed T>
void read_keyed(byte_reader& from, T& elements, std::size_t size) {
  if constexpr (unordered<T>) elements.clear();
  auto place = elements.begin();
  for (typename T::key_type key{}; size != 0; --size) {
    read_into(from, key);
    bool is_there = false;
    if constexpr (!unordered<T>) {
      while (place != elements.end() && !(is_there = is_copy_of(key_in<T>(*place), key)) &&
             !elements.key_comp()(key, key_in<T>(*place))) {
        place = elements.erase(place);
      }
    }
    if constexpr (requires { typename T::mapped_type; }) {
      if (!is_there) place = elements.emplace_hint(place, key, typename T::mapped_type{});
      read_into(from, place->second);
    } else if (!is_there) {
      place = elements.emplace_hint(place, key);
    }
    place = unordered<T> ? elements.end() : std::next(place);
  }
  elements.erase(place, elements.end());
}

template <class T>
void read_range(byte_reader& source, T& elements) {
  byte_reader from = source;  // a copy stays in registers
  if constexpr (keyed<T>) {
    read_keyed(from, elements, read_integer<std::size_t>(from));
  } else {
    if constexpr (container<T>) elements.resize(read_integer<std::size_t>(from));
    if constexpr (run_of_bytes<T>) {
      from.copy_to(std::data(elements), std::size(elements));
    } else if constexpr (run_of_bits<T>) {
      for (std::size_t bit = 0, eight = 0; bit < elements.size(); ++bit, eight /= 2) {
        if (bit % 8 == 0) eight = from.next();
        elements[bit] = eight % 2 != 0;
      }
    } else {
      for (auto& element : elements) read_into(from, element);
    }
  }
  source = from;
}

template <plain_state State>
void unpack(const packed_state& packed, State& into) {
  byte_reader::room spare{};
  byte_reader from(packed, spare);
  read_into(from, into);
}

}  // namespace lodestar::detail
