#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/open/buckets/bucket_ring.hpp>
#include <lodestar/open/open_list.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace lodestar::detail {

/// With whole-number costs, millions of open nodes may share a few keys. This layer over a
/// `bucket_ring` queues each such key once, with a stack of ids: four bytes a node and no sorting.
///
/// A small cache remembers recent keys, and a key that comes again gets a stack. If the cache
/// forgets a key, its next stack is a newer entry and is taken first, so the order stays exact.
template <open_entry Entry>
class tie_stacks {
 public:
  LODESTAR_HOT void push(const Entry& entry) {
    if (recent_.empty()) {
      keys_.push(entry);
      if (keys_.front_size() > many) [[unlikely]] {
        recent_.assign(cache_size, {entry.f, entry.g, no_stack});
      }
      return;
    }
    recent_key& recent = recent_[slot_of(entry)];
    if (recent.f != entry.f || recent.g != entry.g) {
      recent = {entry.f, entry.g, no_stack};
      keys_.push(entry);
      return;
    }
    if (recent.stack == no_stack) recent.stack = open_stack(entry);
    std::uint32_t top = words_[recent.stack];
    if (++top % chunk == 0) top = new_chunk(top - 1) + 1;
    words_[top] = entry.id;
    words_[recent.stack] = top;
  }

  LODESTAR_HOT Entry top() {
    Entry entry = keys_.top();
    top_ = entry.id;
    if (is_stack(top_)) entry.id = words_[words_[stack_of(top_)]];
    return entry;
  }

  /// Removes the entry that `top` has just returned.
  LODESTAR_HOT void pop() {
    if (!is_stack(top_)) {
      keys_.pop();
    } else if (--words_[stack_of(top_)] % chunk == 0) {
      drop_chunk(stack_of(top_));
    }
  }

  /// Removes the entry that `top` has just returned, and up to `most - 1` that tie with it. Writes
  /// their ids in order, and returns how many.
  LODESTAR_HOT std::size_t pop_ties(node_id* ids, std::size_t most) {
    if (!is_stack(top_)) {
      ids[0] = top_;
      keys_.pop();
      return 1;
    }
    const std::uint32_t top = words_[stack_of(top_)];
    const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(most, top % chunk));
    for (std::uint32_t at = 0; at < count; ++at) ids[at] = words_[top - at];
    words_[stack_of(top_)] = top - count;
    if (count == top % chunk) drop_chunk(stack_of(top_));
    return count;
  }

  bool empty() const { return keys_.empty(); }

  void clear() {
    keys_.clear();
    recent_.clear();
    words_.clear();
    free_ = no_stack;
  }

  std::size_t bytes(std::size_t more) const {
    const bool caches = keys_.size() + more > many;
    return keys_.bytes(more) + recent_.bytes_at(caches && more != 0 ? cache_size : 0) +
           words_.bytes(caches || !recent_.empty() ? more * chunk : 0);
  }

 private:
  // A stack is a chain of chunks in `words_`, named by where its first chunk begins. A chunk's
  // first word says where the previous chunk's last id is; the first chunk's, where the top is.
  static constexpr std::uint32_t chunk = 16;
  static constexpr std::uint32_t no_stack = ~std::uint32_t{0};
  static constexpr node_id stack_flag = no_node + 1;
  static constexpr std::size_t many = 32;  // in one bucket; until then there is no cache
  static constexpr std::size_t cache_size = 256;

  struct recent_key {
    decltype(Entry::f) f;
    decltype(Entry::g) g;
    std::uint32_t stack;
  };

  static bool is_stack(node_id id) { return id >= stack_flag; }
  static std::uint32_t stack_of(node_id id) { return (id - stack_flag) * chunk; }

  /// Keys close together, as live ones are, get different slots.
  static std::size_t slot_of(const Entry& entry) {
    std::size_t f = 0;
    if constexpr (std::integral<decltype(Entry::f)>) {
      f = static_cast<std::size_t>(entry.f);
    } else {
      // Adding zero turns -0.0, which is the same key, into 0.0.
      f = static_cast<std::size_t>(
          mix(std::bit_cast<std::uint64_t>(static_cast<double>(entry.f) + 0.0)));
    }
    return (f * 38 + static_cast<std::size_t>(entry.g)) % cache_size;
  }

  LODESTAR_COLD std::uint32_t open_stack(Entry entry) {
    const std::uint32_t stack = new_chunk(0);
    words_[stack] = stack;
    entry.id = stack_flag + stack / chunk;
    keys_.push(entry);
    return stack;
  }

  LODESTAR_COLD std::uint32_t new_chunk(std::uint32_t previous) {
    if (free_ == no_stack) {
      if (words_.size() >= no_stack - chunk) fail(std::bad_alloc());
      words_.extend(words_.size() + chunk, no_stack);
      free_ = static_cast<std::uint32_t>(words_.size() - chunk);
    }
    return std::exchange(free_, std::exchange(words_[free_], previous));
  }

  LODESTAR_COLD void drop_chunk(std::uint32_t stack) {
    const std::uint32_t emptied = words_[stack];
    if (emptied == stack) {
      recent_key& recent = recent_[slot_of(keys_.top())];
      if (recent.stack == stack) recent.stack = no_stack;
      keys_.pop();
    } else {
      words_[stack] = words_[emptied];
      prefetch(&words_[words_[stack]]);
    }
    words_[emptied] = std::exchange(free_, emptied);
  }

  bucket_ring<Entry> keys_;
  buffer<recent_key> recent_;
  buffer<std::uint32_t> words_;
  std::uint32_t free_ = no_stack;
  node_id top_ = 0;
};

}  // namespace lodestar::detail
