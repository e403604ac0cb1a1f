#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/facts.hpp>
#include <lodestar/state/packed_state.hpp>
#include <lodestar/state/shape.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <limits>
#include <type_traits>
#include <variant>

// A plain state as bytes. Its parts follow each other, with these before them:
//
//   a container   its size
//   an optional   whether it has a value
//   a variant     its index
//
// An integer from -112 to 127 takes one byte. For any other, a byte below that range says how many
// follow, lowest first. Bytes, floating numbers and bitsets are copied.
namespace lodestar::detail {

/// Copying it whole would allocate, or at least do more than copy bytes.
template <class State>
concept worth_packing = plain_state<State> && !plain_data<State>;

template <class T>
concept run_of_bytes = std::is_integral_v<element_t<T>> && sizeof(element_t<T>) == 1 &&
                       requires(T& elements) { std::data(elements); };

/// `vector<bool>`, whose elements go eight to a byte.
template <class T>
concept run_of_bits = requires(T& elements) { elements.flip(); };

inline constexpr int least_short = -112;

/// Of a type that is copied. The x87 `long double` is padded.
template <class T>
constexpr std::size_t value_bytes() {
  if constexpr (bitset<T>) return T{}.size() == 0 ? 0 : sizeof(T);
  return std::floating_point<T> && std::numeric_limits<T>::digits == 64 ? 10 : sizeof(T);
}

template <plain_state State>
class packer {
 public:
  /// If it is far, it is valid until the next call.
  LODESTAR_HOT packed_state operator()(const State& s) {
    promised_ = packed_state::slack;
    const byte* const end = write(make_room_for<State>(bytes_.begin(), 1), s);
    return packed_state::squeeze(bytes_.begin(), offset_of(end));
  }

  std::size_t bytes() const { return bytes_.bytes() + pieces_.bytes(); }

 private:
  struct piece {
    std::size_t offset;
    std::size_t size;
  };

  // Each writes at `at`, and returns where it ended.

  template <class T>
  LODESTAR_HOT byte* write(byte* at, const T& value) {
    if constexpr (std::is_enum_v<T>) {
      return write(at, static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::integral<T> && sizeof(T) > 1) {
      return write_integer(at, value);
    } else if constexpr (std::floating_point<T>) {
      const T same = usual_form(value);
      return copy(at, &same, value_bytes<T>());
    } else if constexpr (std::integral<T> || bitset<T>) {
      return copy(at, &value, value_bytes<T>());
    } else if constexpr (kind_of<T> == shape::record) {
      if constexpr (has_bit_fields<T>) at = make_room_for<T>(at, 4);
      with_parts(value,
                 [&](const auto&... parts) LODESTAR_HOT_LAMBDA { ((at = write(at, parts)), ...); });
      return at;
    } else if constexpr (kind_of<T> == shape::optional) {
      return value ? write(write(at, true), *value) : write(at, false);
    } else if constexpr (kind_of<T> == shape::variant) {
      return std::visit([&](const auto& held) { return write(write(at, value.index()), held); },
                        value);
    } else {
      return write_range(at, value);
    }
  }

  template <std::integral T>
  LODESTAR_HOT byte* write_integer(byte* at, T value) {
    auto rest = static_cast<std::make_signed_t<T>>(value);
    if (rest >= least_short && rest < 128) [[likely]] {
      *at = static_cast<byte>(rest);
      return at + 1;
    }
    byte* last = at + 1;
    for (; rest < -128 || rest >= 128; rest >>= 8) *last++ = static_cast<byte>(rest);
    *last = static_cast<byte>(rest);
    *at = static_cast<byte>(least_short - (last - at));
    return last + 1;
  }

  template <class T>
  byte* write_range(byte* at, const T& elements) {
    const auto size = static_cast<std::size_t>(std::ranges::distance(elements));
    if constexpr (container<T>) at = write(make_room_for<element_t<T>>(at, size), size);
    if constexpr (unordered<T>) {
      const std::size_t first = pieces_.size();
      for (const auto& element : elements) {
        const std::size_t offset = offset_of(at);
        at = write(at, element);
        pieces_.push_back(offset, offset_of(at) - offset);
      }
      if (size != 0) at = sort_pieces(at, first);
    } else if constexpr (run_of_bytes<T>) {
      if (size != 0) at = copy(at, std::data(elements), size);
    } else if constexpr (run_of_bits<T>) {
      for (std::size_t bit = 0; bit < size; ++bit) {
        if (bit % 8 == 0) at = write(at, byte{0});
        at[-1] |= static_cast<byte>(elements[bit] << (bit % 8));
      }
    } else {
      for (const auto& element : elements) at = write(at, element);
    }
    return at;
  }

  /// Equal unordered containers may list their elements differently, so those are put in order.
  byte* sort_pieces(byte* at, std::size_t first) {
    const std::size_t size = offset_of(at) - pieces_[first].offset;
    at = make_room_for<byte>(at, size);
    std::sort(&pieces_[first], pieces_.end(), [all = bytes_.begin()](piece a, piece b) {
      return std::memcmp(all + a.offset, all + b.offset, (std::min)(a.size, b.size)) < 0;
    });
    byte* sorted = at;
    for (const piece* next = &pieces_[first]; next != pieces_.end(); ++next) {
      sorted = std::copy_n(&bytes_[next->offset], next->size, sorted);
    }
    std::copy(at, sorted, at - size);
    pieces_.truncate(first);
    return at;
  }

  LODESTAR_HOT static byte* copy(byte* at, const void* source, std::size_t size) {
    std::memcpy(at, source, size);
    return at + size;
  }

  std::size_t offset_of(const byte* at) const {
    return static_cast<std::size_t>(at - bytes_.begin());
  }

  /// Returns the same place. Apart from its containers' elements and its bit-fields, nothing packs
  /// to more than twice its size. So room is made once for many numbers.
  template <class T>
  LODESTAR_HOT byte* make_room_for(byte* at, std::size_t count) {
    promised_ += 2 * sizeof(T) * count;
    return promised_ <= bytes_.size() ? at : grow(offset_of(at));
  }

  LODESTAR_COLD byte* grow(std::size_t used) {
    bytes_.reserve(promised_ + 512);
    bytes_.extend_uninitialized(bytes_.capacity());
    return bytes_.begin() + used;
  }

  buffer<byte> bytes_;
  buffer<piece> pieces_;  // the elements of the unordered containers being written
  std::size_t promised_ = 0;
};

}  // namespace lodestar::detail
