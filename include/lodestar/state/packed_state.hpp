#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/state/hash.hpp>

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>

namespace lodestar::detail {

using byte = unsigned char;

/// A state as a string of small numbers, which all take as many bits as the largest needs: its
/// width. Equal states have equal strings, and no string begins another.
///
/// Up to 11 bytes lie in the object itself. A longer string is *far*: the object then points to it,
/// as a `string_view` would. Whoever holds those bytes leaves `slack` after them, so that they can
/// be read a word at a time.
class packed_state {
 public:
  static constexpr std::size_t slack = 16;

  /// Narrows `size` bytes where they lie. There must be `slack` after them.
  LODESTAR_HOT static packed_state squeeze(byte* bytes, std::size_t size) {
    std::memset(bytes + size, 0, slack);
    std::uint64_t all = 1;
    for (std::size_t at = 0; at < size; at += 8) all |= load(bytes + at);
    for (const int half : {32, 16, 8}) all |= all >> half;
    const auto width = static_cast<unsigned>(std::bit_width(all & 0xff));

    std::uint64_t head = 0;  // the first 16 bytes also stay in registers
    std::uint64_t rest = 0;
    for (std::size_t group = (size + 7) / 8; group-- != 0 && size * width <= near_bits;) {
      rest = (rest << (8 * width - 1) << 1) | (head >> (64 - 8 * width));
      head = (head << (8 * width - 1) << 1) | narrow(load(bytes + 8 * group), width);
    }
    const std::uint32_t tag = (width - 1) << width_shift;
    if (size * width <= near_bits) return {head, tag | static_cast<std::uint32_t>(rest)};

    if (size > size_mask) reject_size();
    for (std::size_t group = 0; 8 * group < size; ++group) {
      boost::endian::store_little_u64(bytes + width * group,
                                      narrow(load(bytes + 8 * group), width));
    }
    const auto narrowed = static_cast<std::uint32_t>((size * width + 7) / 8);
    return packed_state{0, far_flag | tag | narrowed}.moved_to(bytes);
  }

  packed_state() = default;

  bool is_far() const { return tail_ >= far_flag; }

  /// The bytes that lie outside the object.
  std::span<const byte> far_bytes() const {
    if (!is_far()) return {};
    const byte* first = nullptr;
    std::memcpy(static_cast<void*>(&first), head_.data(), sizeof first);
    return {first, tail_ & size_mask};
  }

  /// The same far state, given a copy of its bytes.
  packed_state moved_to(const byte* copy) const {
    packed_state moved = *this;
    std::memcpy(moved.head_.data(), static_cast<const void*>(&copy), sizeof copy);
    return moved;
  }

  LODESTAR_HOT std::uint64_t hash() const {
    return is_far() ? hash_bytes(far_bytes().data(), far_bytes().size()) : combine(head(), tail_);
  }

  LODESTAR_HOT bool operator==(const packed_state& other) const {
    return tail_ == other.tail_ && (is_far() ? compare_far(other) == 0 : head() == other.head());
  }

  /// An order with no meaning, for a tree.
  bool operator<(const packed_state& other) const {
    if (tail_ != other.tail_) return tail_ < other.tail_;
    return is_far() ? compare_far(other) < 0 : head() < other.head();
  }

  /// Gives back the bytes that were squeezed, in order.
  class reader;

 private:
  static constexpr std::size_t near_bits = 88;
  static constexpr int width_shift = 28;
  static constexpr std::uint32_t size_mask = (std::uint32_t{1} << width_shift) - 1;
  static constexpr std::uint32_t far_flag = std::uint32_t{1} << 31;

  packed_state(std::uint64_t head, std::uint32_t tail)
      : head_(std::bit_cast<std::array<std::uint32_t, 2>>(head)), tail_(tail) {}

  static std::uint64_t load(const byte* bytes) { return boost::endian::load_little_u64(bytes); }

  /// Closes the gaps between eight numbers: within pairs, then fours, then all.
  LODESTAR_HOT static std::uint64_t narrow(std::uint64_t word, unsigned width) {
    const auto close_up = [&](std::uint64_t low, unsigned gap) {
      word = (word & low) | ((word & ~low) >> gap);
    };
    close_up(0x00ff00ff00ff00ff, 8 - width);
    close_up(0x0000ffff0000ffff, 16 - 2 * width);
    close_up(0x00000000ffffffff, 32 - 4 * width);
    return word;
  }

  /// The reverse.
  LODESTAR_HOT static std::uint64_t widen(std::uint64_t word, unsigned width) {
    const auto move_apart = [&](unsigned count, std::uint64_t places) {
      const std::uint64_t low = ((std::uint64_t{1} << (count * width)) - 1) * places;
      word = (word & low) | (((word >> (count * width)) & low) << (8 * count));
    };
    move_apart(4, 1);
    move_apart(2, 0x0000000100000001);
    move_apart(1, 0x0001000100010001);
    return word;
  }

  [[noreturn]] LODESTAR_COLD static void reject_size() {
    fail(std::length_error("a state takes more than 256 MiB"));
  }

  std::uint64_t head() const { return std::bit_cast<std::uint64_t>(head_); }

  int compare_far(const packed_state& other) const {
    return std::memcmp(far_bytes().data(), other.far_bytes().data(), tail_ & size_mask);
  }

  std::array<std::uint32_t, 2> head_{};  // eight bytes, or their address; in halves, to pad no node
  std::uint32_t tail_ = 0;               // whether far, the width, and three more bytes or the size
};

class packed_state::reader {
 public:
  /// Room for a near state's bytes, which must last as long as the reader.
  using room = std::array<byte, 3 * sizeof(std::uint64_t)>;

  reader(const packed_state& packed, room& spare)
      : bytes_(packed.is_far() ? packed.far_bytes().data() : spare.data()),
        width_((packed.tail_ >> width_shift) % 8 + 1) {
    boost::endian::store_little_u64(&spare[0], packed.head());
    boost::endian::store_little_u64(&spare[8], packed.tail_);
  }

  LODESTAR_HOT byte next() {
    const unsigned bits = boost::endian::load_little_u16(bytes_ + bit_ / 8) >> (bit_ % 8);
    bit_ += width_;
    return static_cast<byte>(bits & ((1U << width_) - 1));
  }

  LODESTAR_HOT void copy_to(void* target, std::size_t count) {
    auto* out = static_cast<byte*>(target);
    for (; count >= 8; count -= 8, out += 8, bit_ += 8 * std::size_t{width_}) {
      boost::endian::store_little_u64(out, widen(load(bytes_ + bit_ / 8) >> (bit_ % 8), width_));
    }
    while (count-- != 0) *out++ = next();
  }

 private:
  const byte* bytes_;
  std::size_t bit_ = 0;
  unsigned width_;
};

}  // namespace lodestar::detail
