#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// A round trip in which any stretch can be reversed in O(sqrt n) amortised time.
///
/// The cities lie in an array that a reversal does not touch. It cuts the array into pieces, and
/// the tour is a cyclic sequence of those, each read upwards or downwards. When the pieces have
/// become too many, the array is written out afresh as a single piece.
class reversible_tour {
 public:
  explicit reversible_tour(std::span<const std::size_t> cities)
      : max_pieces_(4 + 2 * static_cast<std::size_t>(std::sqrt(cities.size()))),
        position_(cities.size()),
        piece_at_(cities.size()) {
    lay_out({cities.begin(), cities.end()});
  }

  std::size_t next(std::size_t city) const { return beside(city, !mirrored_); }
  std::size_t previous(std::size_t city) const { return beside(city, mirrored_); }

  /// A test of whether a city is on the way from `from` to `to`, both included. It holds until
  /// the next reversal.
  auto stretch(std::size_t from, std::size_t to) const {
    if (mirrored_) std::swap(from, to);
    const std::uint64_t origin = place(from);
    return [this, origin, extent = place(to) - origin](std::size_t city) {
      return place(city) - origin <= extent;  // wraps round, as the tour does
    };
  }

  bool between(std::size_t from, std::size_t city, std::size_t to) const {
    return stretch(from, to)(city);
  }

  /// Reverses the stretch from `first` on to `last`. `reverse(last, first)` undoes it.
  void reverse(std::size_t first, std::size_t last) {
    if (first == last) return;
    if (pieces_.size() + 2 > max_pieces_) lay_out(cities());
    if (mirrored_) std::swap(first, last);
    cut_beside(first, false);
    cut_beside(last, true);
    std::size_t begin = piece_of(first).rank;
    std::size_t end = wrap(piece_of(last).rank + 1);
    std::size_t count = wrap(piece_of(last).rank + pieces_.size() - begin) + 1;
    // Reversing all the rest gives the same tour, read backwards.
    if (2 * count > pieces_.size()) {
      std::swap(begin, end);
      count = pieces_.size() - count;
      mirrored_ = !mirrored_;
    }
    for (std::size_t i = 0; 2 * i < count; ++i) {
      const std::size_t left = wrap(begin + i);
      const std::size_t right = wrap(begin + count - 1 - i);
      std::swap(sequence_[left], sequence_[right]);
      turn(left);
      if (left != right) turn(right);
    }
  }

  /// The cities in order, from an arbitrary one.
  std::vector<std::size_t> cities() const {
    std::vector<std::size_t> all;
    all.reserve(array_.size());
    for (const piece_id id : sequence_) {
      const piece& part = pieces_[id];
      const auto run = std::span(array_).subspan(part.low, part.high - part.low + 1);
      if (part.upwards) {
        all.insert(all.end(), run.begin(), run.end());
      } else {
        all.insert(all.end(), run.rbegin(), run.rend());
      }
    }
    if (mirrored_) std::ranges::reverse(all);
    return all;
  }

  std::size_t heap_bytes() const {
    return array_.size() * (sizeof(std::size_t) + sizeof(std::uint32_t) + sizeof(piece_id));
  }

 private:
  using piece_id = std::uint16_t;

  struct piece {
    std::size_t low;   // positions in the array, both included
    std::size_t high;  //
    std::size_t rank;  // in the sequence
    bool upwards;
  };

  void lay_out(std::vector<std::size_t> cities) {
    array_ = std::move(cities);
    for (std::uint32_t at = 0; at < array_.size(); ++at) position_[array_[at]] = at;
    std::ranges::fill(piece_at_, piece_id{0});
    pieces_.assign(1, {0, array_.size() - 1, 0, true});
    sequence_.assign(1, 0);
    mirrored_ = false;
  }

  const piece& piece_of(std::size_t city) const { return pieces_[piece_at_[position_[city]]]; }

  std::size_t wrap(std::size_t rank) const {
    return rank < sequence_.size() ? rank : rank - sequence_.size();
  }

  /// A number that grows along the sequence.
  std::uint64_t place(std::size_t city) const {
    const piece& part = piece_of(city);
    return std::uint64_t{part.rank} << 32 | (part.upwards ? position_[city] : ~position_[city]);
  }

  std::size_t beside(std::size_t city, bool after) const {
    const std::size_t at = position_[city];
    const piece& part = piece_of(city);
    const bool up = part.upwards == after;
    if (at != (up ? part.high : part.low)) return array_[up ? at + 1 : at - 1];
    const piece& other = pieces_[sequence_[wrap(part.rank + (after ? 1 : sequence_.size() - 1))]];
    return array_[other.upwards == after ? other.low : other.high];
  }

  /// Makes a piece end after `city`, or before it. The shorter side becomes a new piece.
  void cut_beside(std::size_t city, bool after) {
    const std::size_t at = position_[city];
    piece& kept = pieces_[piece_at_[at]];
    const std::size_t cut = kept.upwards == after ? at + 1 : at;
    if (cut == kept.low || cut > kept.high) return;
    piece added = kept;
    const bool adds_lower = cut - kept.low <= kept.high - cut;
    (adds_lower ? added : kept).high = cut - 1;
    (adds_lower ? kept : added).low = cut;
    if (adds_lower != added.upwards) ++added.rank;

    const auto id = static_cast<piece_id>(pieces_.size());
    std::ranges::fill(std::span(piece_at_).subspan(added.low, added.high - added.low + 1), id);
    pieces_.push_back(added);
    sequence_.insert(sequence_.begin() + static_cast<std::ptrdiff_t>(added.rank), id);
    for (std::size_t rank = added.rank + 1; rank < sequence_.size(); ++rank) {
      pieces_[sequence_[rank]].rank = rank;
    }
  }

  void turn(std::size_t rank) {
    piece& part = pieces_[sequence_[rank]];
    part.rank = rank;
    part.upwards = !part.upwards;
  }

  std::size_t max_pieces_;
  std::vector<std::size_t> array_;
  std::vector<std::uint32_t> position_;  // of each city in the array
  std::vector<piece_id> piece_at_;       // each position
  std::vector<piece> pieces_;
  std::vector<piece_id> sequence_;
  bool mirrored_ = false;  // the tour runs against the sequence
};

}  // namespace lodestar::detail
