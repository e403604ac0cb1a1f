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
#include <utility>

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
    const unsigned width = size <= near_size ? 8 : width_of(bytes, size);
    if (width != 8) {
      narrow_all(bytes, size, width);
      size = (size * width + 7) / 8;
    }
    const std::uint32_t tag = (width - 1) << width_shift;
    if (size <= near_size)
      return {load(bytes), tag | (boost::endian::load_little_u32(bytes + 8) & 0xffffff)};
    if (size > size_mask) reject_size();
    return packed_state{0, far_flag | tag | static_cast<std::uint32_t>(size)}.moved_to(bytes);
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

  /// Enough room for `expand_to`.
  std::size_t expanded_size() const { return 8 * (far_bytes().size() + near_size) + 2 * slack; }

  /// The bytes that were squeezed, which are written to `room` if need be.
  LODESTAR_HOT const byte* expand_to(byte* room) const {
    const unsigned width = (tail_ >> width_shift) % 8 + 1;
    store(room, head());
    store(room + 8, tail_);
    store(room + 16, 0);
    const std::span<const byte> bytes =
        is_far() ? far_bytes() : std::span<const byte>(room, near_size);
    if (width == 8) return bytes.data();
    widen_all(bytes, width, room + 24);
    return room + 24;
  }

 private:
  static constexpr std::size_t near_size = 11;
  static constexpr int width_shift = 28;
  static constexpr std::uint32_t size_mask = (std::uint32_t{1} << width_shift) - 1;
  static constexpr std::uint32_t far_flag = std::uint32_t{1} << 31;

  packed_state(std::uint64_t head, std::uint32_t tail)
      : head_(std::bit_cast<std::array<byte, 8>>(head)), tail_(tail) {}

  static std::uint64_t load(const byte* bytes) { return boost::endian::load_little_u64(bytes); }

  static void store(byte* bytes, std::uint64_t word) {
    boost::endian::store_little_u64(bytes, word);
  }

  /// Seven bits save too little for the time, so text keeps eight.
  LODESTAR_HOT static unsigned width_of(const byte* bytes, std::size_t size) {
    std::uint64_t all = 1;
    for (std::size_t at = 0; at < size; at += 8) {
      all |= load(bytes + at);
      if ((all & 0xc0c0c0c0c0c0c0c0) != 0) return 8;
    }
    all |= all >> 32;
    all |= all >> 16;
    return static_cast<unsigned>(std::bit_width((all | all >> 8) & 0xff));
  }

  // These two load and store whole words at the same places. A load that straddles two recent
  // stores would have to wait for both.

  LODESTAR_HOT static void narrow_all(byte* bytes, std::size_t size, unsigned width) {
    byte* out = bytes;
    std::uint64_t word = 0;
    unsigned filled = 0;
    for (std::size_t at = 0; at < size; at += 8) {
      const std::uint64_t eight = narrow(load(bytes + at), width);
      word |= eight << filled;
      if ((filled += 8 * width) < 64) continue;
      store(std::exchange(out, out + 8), word);
      filled -= 64;
      word = eight >> (8 * width - filled);
    }
    store(out, word);
    store(out + 8, 0);
  }

  LODESTAR_HOT static void widen_all(std::span<const byte> bytes, unsigned width, byte* out) {
    for (std::size_t at = 0; at < bytes.size(); at += width, out += 8) {
      const byte* const word = &bytes[at - at % 8];
      const std::size_t shift = 8 * (at % 8);
      store(out, widen(load(word) >> shift | load(word + 8) << 1 << (63 - shift), width));
    }
  }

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

  std::array<byte, 8> head_{};  // the first bytes, or their address; unaligned, to pad no node
  std::uint32_t tail_ = 0;      // whether far, the width, and three more bytes or the size
};

}  // namespace lodestar::detail
