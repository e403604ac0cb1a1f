#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/open/buckets/bucket_stacks.hpp>
#include <lodestar/open/open_list.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lodestar::detail {

/// A priority queue that sorts only what is about to be taken. An entry is in one of three places:
///
///   front  the next few entries, sorted, best last
///   ring   later buckets, each an unsorted stack
///   spill  a heap, for what is beyond the ring or would go deep into the front
///
/// A small queue has no ring and is one sorted array. Work that better buckets would have saved is
/// counted, and once it outweighs rebuilding, the bucket width is fitted to the keys again. Keys
/// that no width suits end up in the heap, so this is never much slower than one.
template <open_entry Entry>
class bucket_ring {
 public:
  LODESTAR_HOT void push(const Entry& entry) {
    ++size_;
    const double turn = turn_of(entry);
    if (is_due(turn)) {
      insert_in_front(entry);
    } else if (!link_if_in_reach(turn, entry)) {
      place_beyond_ring(entry);
    }
  }

  LODESTAR_HOT const Entry& top() {
    if (front_.empty()) advance();
    return spill_is_first() ? spill_[0] : front_.back();
  }

  /// Removes the entry that `top` has just returned.
  LODESTAR_HOT void pop() {
    --size_;
    if (spill_is_first()) {
      pop_spill();
    } else {
      front_.pop_back();
    }
  }

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  std::size_t front_size() const { return front_.size(); }

  /// Keeps the bucket width: the next query is likely to suit it.
  void clear() {
    ring_.clear();
    front_.clear();
    spill_.clear();
    size_ = in_ring_ = wasted_ = 0;
    origin_ = -unbounded<double>;  // so that the first entry is beyond the ring, and anchors it
  }

  std::size_t bytes(std::size_t more) const {
    // Any of the three places may come to hold every entry.
    const std::size_t most = more == 0 ? 0 : size_ + more;
    return front_.bytes_at(most) + spill_.bytes_at(most) +
           ring_.bytes_at(most, bucket_count_for(most));
  }

 private:
  struct link {
    Entry entry;
    std::uint32_t next;
    std::uint32_t bucket;
  };

  static constexpr std::size_t deepest_insertion = 24;
  static constexpr std::size_t smallest_ring = 16;  // entries; fewer stay in one sorted array
  static constexpr std::size_t spill_waste = 16;    // in entries moved
  static constexpr std::size_t sharing_waste = 4;   // likewise, for a second key in a bucket
  static constexpr std::size_t rebuild_cost = 32;   // likewise, for each entry

  static std::size_t bucket_count_for(std::size_t entries) {
    if (entries < smallest_ring) return 0;
    const std::size_t fitting_cache = std::min<std::size_t>(32 * entries, 1 << 15);
    return std::bit_ceil(std::clamp<std::size_t>(4 * entries, fitting_cache, 1 << 20));
  }

  LODESTAR_HOT double turn_of(const Entry& entry) const {
    return (static_cast<double>(entry.f) - origin_) * buckets_per_unit_;
  }

  std::size_t bucket_of(std::uint64_t turn) const { return turn & (buckets_ - 1); }

  /// Whether that turn belongs in the front. So does NaN, from an infinite key with no ring.
  LODESTAR_HOT bool is_due(double turn) const { return !(turn >= next_turn_); }

  LODESTAR_HOT bool link_if_in_reach(double turn, const Entry& entry) {
    if (!(turn < end_turn_)) return false;
    const auto whole = static_cast<std::int64_t>(turn);  // quicker than to an unsigned type
    const std::size_t bucket = bucket_of(static_cast<std::uint64_t>(whole));
    ring_.push(bucket, {entry, 0, static_cast<std::uint32_t>(bucket)});
    ++in_ring_;
    return true;
  }

  LODESTAR_HOT void insert_in_front(const Entry& entry) {
    if (front_.empty() || entry < front_.back()) {
      front_.push_back(entry);
    } else {
      insert_deeper(entry);
    }
  }

  LODESTAR_COLD void insert_deeper(const Entry entry) {
    if (front_.size() > deepest_insertion && *(front_.end() - deepest_insertion) < entry) {
      push_spill(entry);
    } else {
      wasted_ += sink(&front_.push_back(entry));
    }
    rebuild_if_wasteful();
  }

  /// Moves `*at` down the front to its place, and returns how far.
  LODESTAR_HOT std::size_t sink(Entry* const from) {
    const Entry entry = *from;
    Entry* at = from;
    for (; at != front_.begin() && at[-1] < entry; --at) *at = at[-1];
    *at = entry;
    return static_cast<std::size_t>(from - at);
  }

  LODESTAR_COLD void place_beyond_ring(const Entry entry) {
    if (in_ring_ == 0 && front_.empty()) {
      anchor_at(static_cast<double>(entry.f));
      front_.push_back(entry);
    } else {
      push_spill(entry);
      rebuild_if_wasteful();
    }
  }

  void anchor_at(double f) {
    origin_ = f;
    set_next_turn(1);
  }

  void push_spill(const Entry& entry) {
    spill_.push_back(entry);
    std::push_heap(spill_.begin(), spill_.end(), taken_later{});
    wasted_ += spill_waste;
  }

  LODESTAR_COLD void pop_spill() {
    std::pop_heap(spill_.begin(), spill_.end(), taken_later{});
    spill_.pop_back();
  }

  LODESTAR_HOT bool spill_is_first() const {
    return !spill_.empty() && (front_.empty() || spill_[0] < front_.back());
  }

  /// Moves the next few buckets to the front. With several entries there, taking one does not have
  /// to wait for the pushes before it.
  LODESTAR_COLD void advance() {
    if (in_ring_ == 0) return;
    const std::size_t wanted = (std::min)({in_ring_, 1 + size_ / 8, deepest_insertion / 2});
    const auto first = static_cast<std::uint64_t>(static_cast<std::int64_t>(next_turn_));
    std::uint64_t turn = first;
    do {
      turn = ring_.next_occupied(turn, buckets_);
      move_to_front(bucket_of(turn++));
    } while (front_.size() < wanted);
    wasted_ += static_cast<std::size_t>((turn - 1) / 64 - first / 64);  // words of the bitmap
    set_next_turn(turn);
    in_ring_ -= front_.size();

    std::reverse(front_.begin(), front_.end());  // now only entries of one bucket are out of order
    if (front_.size() <= 2 * deepest_insertion) {
      for (Entry* at = front_.begin() + 1; at != front_.end(); ++at) {
        if (at[-1] < *at) sink(at);
      }
    } else {
      std::sort(front_.begin(), front_.end(), taken_later{});
    }
    rebuild_if_wasteful();
  }

  LODESTAR_HOT void move_to_front(std::size_t bucket) {
    const auto f = ring_.top(bucket).entry.f;
    ring_.drain(bucket, [&](const link& taken) LODESTAR_HOT_LAMBDA {
      wasted_ += front_.push_back(taken.entry).f != f ? sharing_waste : 0;
    });
  }

  void set_next_turn(std::uint64_t turn) {
    next_turn_ = static_cast<double>(static_cast<std::int64_t>(turn));
    end_turn_ = static_cast<double>(static_cast<std::int64_t>(turn + buckets_ - 1));
  }

  void rebuild_if_wasteful() {
    if (wasted_ > rebuild_cost * (size_ + smallest_ring)) rebuild();
  }

  LODESTAR_COLD void rebuild() {
    gather_in_spill();
    fit_buckets();
    // What belongs neither in the ring nor in the front stays in the heap.
    Entry* kept = spill_.begin();
    for (const Entry entry : spill_) {
      const double turn = turn_of(entry);
      if (is_due(turn)) {
        front_.push_back(entry);
      } else if (!link_if_in_reach(turn, entry)) {
        *kept++ = entry;
      }
    }
    spill_.truncate(static_cast<std::size_t>(kept - spill_.begin()));
    std::make_heap(spill_.begin(), spill_.end(), taken_later{});
    std::sort(front_.begin(), front_.end(), taken_later{});
    wasted_ = 0;
  }

  void gather_in_spill() {
    for (const Entry& entry : front_) spill_.push_back(entry);
    front_.clear();
    for (std::uint64_t turn = 0; in_ring_ != 0;) {
      turn = ring_.next_occupied(turn, buckets_);
      ring_.drain(bucket_of(turn), [&](const link& taken) {
        spill_.push_back(taken.entry);
        --in_ring_;
      });
    }
    ring_.release_links();
  }

  /// Spreads most of the keys over a quarter of the ring, which leaves room for longer steps.
  void fit_buckets() {
    std::array<double, 32> sample{};
    for (std::size_t i = 0; i < sample.size(); ++i) {
      const std::size_t at = i * spill_.size() / sample.size();
      sample[i] = static_cast<double>(spill_[at].f);
    }
    constexpr std::size_t most = sample.size() * 7 / 8;
    std::nth_element(sample.begin(), sample.begin() + most, sample.end());
    anchor_at(static_cast<double>(std::min_element(spill_.begin(), spill_.end())->f));
    double span = sample[most] - origin_;
    if (span == 0) span = *std::max_element(sample.begin(), sample.end()) - origin_;

    const std::size_t buckets = bucket_count_for(spill_.size());
    buckets_per_unit_ = 0;
    if (buckets == 0 || !(span > 1e-300 && span < 1e300)) return;
    ring_.reserve(buckets);
    buckets_ = buckets;
    set_next_turn(1);
    buckets_per_unit_ = static_cast<double>(buckets) / (4 * span);
    if (std::integral<decltype(Entry::f)>) buckets_per_unit_ = (std::min)(buckets_per_unit_, 1.0);
  }

  buffer<Entry> front_;
  buffer<Entry> spill_;
  bucket_stacks<link> ring_;
  double origin_ = 0;            // the f at which turn 0 begins
  double buckets_per_unit_ = 0;  // 0 while there is no ring
  double next_turn_ = 1;         // the ring holds from this turn to before the end
  double end_turn_ = 1;
  std::size_t buckets_ = 1;
  std::size_t size_ = 0;
  std::size_t in_ring_ = 0;
  std::size_t wasted_ = 0;
};

}  // namespace lodestar::detail
