#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/open/open_list.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>

namespace lodestar::detail {

/// The nodes last taken from the open list: the best, and perhaps some that tie with it on f and g.
/// They are all expanded before their successors are looked up, so that the cache misses overlap.
template <open_entry Entry>
class batch {
 public:
  void clear() {
    lead_ = {};
    size_ = next_ = 0;
  }

  LODESTAR_HOT void begin(const Entry& best) {
    lead_ = best;
    ids_[0] = best.id;
    size_ = 1;
    next_ = 0;
  }

  LODESTAR_HOT bool ties_with_top(queue_of<Entry> auto& open) const {
    if (open.empty()) return false;
    const Entry top = open.top();
    return top.f == lead_.f && top.g == lead_.g;
  }

  /// Adds the ties that `close(id)` accepts. It pops first and reads the nodes afterwards.
  LODESTAR_COLD void add_ties(queue_of<Entry> auto& open, const auto& nodes,
                              std::predicate<node_id> auto close) {
    std::size_t size = size_;
    std::size_t popped = 0;
    do {
      for (popped = size; popped < most && ties_with_top(open);) {
        popped += pop_ties(open, &ids_[popped], most - popped);
      }
      for (std::size_t at = size; at < popped; ++at) nodes.prefetch(ids_[at]);
      for (std::size_t at = size; at < popped; ++at) {
        const node_id id = ids_[at];
        if (!close(id)) continue;
        if (nodes.parent(id) != no_node) nodes.prefetch(nodes.parent(id));
        ids_[size++] = id;
      }
    } while (popped == most && size < most);
    size_ = size;
  }

  const Entry& lead() const { return lead_; }
  std::span<const node_id> ids() const { return {ids_.data(), size_}; }

  bool is_done() const { return next_ == size_; }
  node_id current() const { return ids_[next_]; }
  void advance() { ++next_; }

 private:
  static constexpr std::size_t most = 32;

  LODESTAR_HOT static std::size_t pop_ties(queue_of<Entry> auto& open, node_id* ids,
                                           [[maybe_unused]] std::size_t count) {
    if constexpr (requires { open.pop_ties(ids, count); }) {
      return open.pop_ties(ids, count);
    } else {
      ids[0] = open.top().id;
      open.pop();
      return 1;
    }
  }

  Entry lead_{};
  std::size_t size_ = 0;
  std::size_t next_ = 0;
  std::array<node_id, most> ids_{};
};

}  // namespace lodestar::detail
