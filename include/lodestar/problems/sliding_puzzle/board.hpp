#pragma once

#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <vector>

namespace lodestar {

/// A sliding puzzle's state: the tile in each cell, row by row, 0 for the blank.
///
/// Up to 16 cells take four bits each, in one word. Up to 25 take five bits each: twelve cells a
/// word, and the last in the bits left over. Cells beyond the board hold 0, so the blank is the
/// first 0.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class board {
 public:
  board() = default;

  /// `numbers` must hold each of 0 to n - 1 once.
  explicit board(const std::vector<int>& numbers) {
    for (unsigned cell = 0; cell < numbers.size(); ++cell) {
      toggle(cell, static_cast<unsigned>(numbers[cell]));
    }
  }

  LODESTAR_HOT unsigned operator[](unsigned cell) const {
    if constexpr (is_small) {
      return (words_[0] >> (4 * cell)) & 15;
    } else if (cell < 24) {
      return (words_[cell / 12] >> (5 * (cell % 12))) & 31;
    } else {
      return static_cast<unsigned>((words_[0] >> 60) | (words_[1] >> 60 << 4));
    }
  }

  LODESTAR_HOT unsigned blank() const {
    if constexpr (is_small) {
      return first_zero(words_[0], 0x1111'1111'1111'1111, 4);
    } else {
      constexpr std::uint64_t ones = 0x084'2108'4210'8421;
      const unsigned in_first = first_zero(words_[0], ones, 5);
      return in_first < 12 ? in_first : 12 + first_zero(words_[1], ones, 5);
    }
  }

  /// The blank of `next`, a board one move from this one.
  LODESTAR_HOT unsigned emptied_in(const board& next) const {
    if constexpr (is_small) {
      const std::uint64_t lost = words_[0] & ~next.words_[0];
      detail::assume(lost != 0);
      return static_cast<unsigned>(std::countr_zero(lost)) / 4;
    } else {
      return next.blank();
    }
  }

  /// This board after the tile in `from` slides into the blank cell `to`.
  LODESTAR_HOT board slid(unsigned from, unsigned to) const {
    const unsigned tile = (*this)[from];
    board next = *this;
    next.toggle(from, tile);
    next.toggle(to, tile);
    return next;
  }

  /// The number of cells.
  unsigned size() const {
    unsigned highest = 0;
    for (unsigned cell = 0; cell < MaxCells; ++cell) highest = (std::max)(highest, (*this)[cell]);
    return highest + 1;
  }

  std::vector<int> numbers() const {
    std::vector<int> list(size());
    for (unsigned cell = 0; cell < list.size(); ++cell)
      list[cell] = static_cast<int>((*this)[cell]);
    return list;
  }

  /// The packed cells, for table lookups on several at once.
  std::uint64_t word(std::size_t index = 0) const { return words_[index]; }

  friend std::size_t hash_value(const board& b) {
    return is_small ? b.words_[0] : detail::mix(b.words_[0]) ^ b.words_.back();
  }

  LODESTAR_HOT friend bool operator==(const board& a, const board& b) {
    return a.words_[0] == b.words_[0] && a.words_.back() == b.words_.back();
  }
  friend auto operator<=>(const board&, const board&) = default;

  /// Prints "806547231", with spaces once tiles have two digits.
  friend std::ostream& operator<<(std::ostream& out, const board& b) {
    const unsigned cells = b.size();
    for (unsigned cell = 0; cell < cells; ++cell) {
      out << (cell != 0 && cells > 10 ? " " : "") << b[cell];
    }
    return out;
  }

 private:
  static constexpr bool is_small = MaxCells == 16;

  /// Subtracting 1 from each field sets the top bit of the first that was 0, and of none before it.
  LODESTAR_HOT static unsigned first_zero(std::uint64_t word, std::uint64_t ones, unsigned bits) {
    const std::uint64_t zeros = (word - ones) & ~word & (ones << (bits - 1));
    if constexpr (is_small) detail::assume(zeros != 0);
    return static_cast<unsigned>(std::countr_zero(zeros)) / bits;
  }

  LODESTAR_HOT void toggle(unsigned cell, std::uint64_t tile) {
    if constexpr (is_small) {
      words_[0] ^= tile << (4 * cell);
    } else if (cell < 24) {
      words_[cell / 12] ^= tile << (5 * (cell % 12));
    } else {
      words_[0] ^= tile << 60;
      words_[1] ^= tile >> 4 << 60;
    }
  }

  std::array<std::uint64_t, is_small ? 1 : 2> words_{};
};

}  // namespace lodestar
