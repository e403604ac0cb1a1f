#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

template <class Link>
concept chain_link = plain_data<Link> && std::same_as<decltype(Link::next), std::uint32_t>;

/// A ring of stacks, each a chain of links in one shared array. Freed links are used again, and a
/// bitmap skips the empty stacks. A turn is a bucket's number that keeps counting round the ring.
template <chain_link Link>
class bucket_stacks {
 public:
  /// Allows for a ring this long: a power of two, from 64.
  void reserve(std::size_t buckets) {
    heads_.extend(buckets, none);
    occupied_.extend(buckets / 64, 0);
  }

  LODESTAR_HOT void push(std::size_t bucket, Link link) {
    if (free_ == none) [[unlikely]] {
      add_free_link();
    }
    const std::uint32_t at = std::exchange(free_, links_[free_].next);
    link.next = std::exchange(heads_[bucket], at);
    links_[at] = link;
    occupied_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
  }

  const Link& top(std::size_t bucket) const { return links_[heads_[bucket]]; }

  LODESTAR_HOT void pop(std::size_t bucket) {
    const std::uint32_t at = heads_[bucket];
    const std::uint32_t next = std::exchange(links_[at].next, std::exchange(free_, at));
    heads_[bucket] = next;
    occupied_[bucket / 64] ^= std::uint64_t{next == none} << bucket % 64;
  }

  /// Empties a stack that has links, and calls `take` with each from the top down.
  template <std::invocable<const Link&> Take>
  LODESTAR_HOT void drain(std::size_t bucket, Take take) {
    occupied_[bucket / 64] &= ~(std::uint64_t{1} << bucket % 64);
    const std::uint32_t first = std::exchange(heads_[bucket], none);
    Link* last = &links_[first];
    for (take(*last); last->next != none; take(*last)) last = &links_[last->next];
    last->next = std::exchange(free_, first);
  }

  /// The first turn, from this one on, whose stack has links. There must be one.
  LODESTAR_HOT std::uint64_t next_occupied(std::uint64_t turn, std::size_t buckets) const {
    std::uint64_t ahead = 0;
    while ((ahead = occupied_[(turn & (buckets - 1)) / 64] >> turn % 64) == 0)
      turn = (turn | 63) + 1;
    return turn + static_cast<std::uint64_t>(std::countr_zero(ahead));
  }

  /// Starts the array of links afresh, so that new ones lie in order. All stacks must be empty.
  void release_links() {
    links_.clear();
    free_ = none;
  }

  /// Empties every stack, at a cost that follows the links made and not the length of the ring.
  void clear()
    requires requires(Link link) { link.bucket; }
  {
    for (const Link& made : links_) {
      heads_[made.bucket] = none;
      occupied_[made.bucket / 64] = 0;
    }
    release_links();
  }

  /// A bound on the memory held while growing to this many links and buckets.
  std::size_t bytes_at(std::size_t links, std::size_t buckets) const {
    return links_.bytes_at(links) + heads_.bytes_at(buckets) + occupied_.bytes_at(buckets / 64);
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  void add_free_link() {
    links_.push_back().next = none;
    free_ = static_cast<std::uint32_t>(links_.size() - 1);
  }

  buffer<Link> links_;
  buffer<std::uint32_t> heads_;
  buffer<std::uint64_t> occupied_;
  std::uint32_t free_ = none;
};

}  // namespace lodestar::detail
