#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/match_words.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lodestar::detail {

/// Maps 32-bit hashes to node ids. A group is one cache line of eight hashes and their eight ids,
/// filled from the left; what does not fit goes to the next group. One comparison of all eight
/// hashes replaces a probe loop, whose length the processor could not predict, and a state is read
/// only when its whole hash matches.
///
/// The hash's top bits pick the group, so doubling splits group i into 2i and 2i + 1. That is done
/// in place, streams through memory, and reads no state.
class hash_index {
 public:
  /// Shrinks to suit the last search, within the same memory, and never takes long: a short search
  /// under a timeout may follow a huge one.
  void clear() {
    const std::size_t last_needed = std::bit_ceil((size_ + most_each - 1) / most_each);
    groups_.assign(std::clamp(last_needed, fewest_groups, most_cleared), {});
    size_ = 0;
    fit_to_groups();
  }

  LODESTAR_HOT void prefetch(std::uint32_t hash) const { detail::prefetch(&groups_[home(hash)]); }

  /// With the first group loaded, starts loading the next if a lookup will go on there. Returns the
  /// id that the lookup will most likely compare with, or 0.
  LODESTAR_HOT node_id look_ahead(std::uint32_t hash) const {
    const group& first = groups_[home(hash)];
    detail::prefetch(&first + (first.hashes.back() != 0));
    const unsigned same = match_words(first.hashes, stored(hash));
    return first.ids[static_cast<unsigned>(std::countr_zero(same | 0x80U))] * unsigned{same != 0};
  }

  template <std::predicate<node_id> Matches>
  LODESTAR_HOT node_id find(std::uint32_t hash, Matches matches) const {
    return probe(stored(hash), matches).id;
  }

  template <std::predicate<node_id> Matches>
  LODESTAR_HOT node_id find_or_add(std::uint32_t hash, node_id fresh, Matches matches) {
    const sighting seen = probe(stored(hash), matches);
    if (seen.id != no_node) return seen.id;
    put(seen, {stored(hash), fresh});
    if (++size_ > most_) [[unlikely]] {
      grow();
    }
    return fresh;
  }

  std::size_t bytes(std::size_t more) const {
    std::size_t groups = groups_.size();
    while (groups != 0 && size_ + more > groups * most_each) groups *= 2;
    return groups_.bytes_at(groups) + displaced_.bytes_at(groups > groups_.size() ? groups / 4 : 0);
  }

 private:
  struct group {
    std::array<std::uint32_t, 8> hashes;  // 0 where vacant
    std::array<node_id, 8> ids;
  };

  struct item {
    std::uint32_t hash;
    node_id id;
  };

  /// A node, or else the vacancy where it would go.
  struct sighting {
    node_id id;
    unsigned place;
    std::size_t group;
  };

  static constexpr std::size_t fewest_groups = 8;
  static constexpr std::size_t most_cleared = 1 << 15;  // 2 MiB
  static constexpr std::size_t most_each = 6;           // on average, before doubling

  static std::uint32_t stored(std::uint32_t hash) { return hash | 1; }
  std::size_t home(std::uint32_t hash) const { return std::size_t{hash} >> shift_; }

  template <std::predicate<node_id> Matches>
  LODESTAR_HOT sighting probe(std::uint32_t hash, Matches matches) const {
    for (std::size_t at = home(hash);; at = (at + 1) & (groups_.size() - 1)) {
      const group& here = groups_[at];
      for (unsigned same = match_words(here.hashes, hash); same != 0; same &= same - 1) {
        const node_id id = here.ids[static_cast<unsigned>(std::countr_zero(same))];
        assume(id != no_node);
        if (matches(id)) return {id, 0, at};
      }
      if (const unsigned vacant = match_words(here.hashes, 0); vacant != 0) [[likely]] {
        return {no_node, static_cast<unsigned>(std::countr_zero(vacant)), at};
      }
    }
  }

  LODESTAR_HOT void put(const sighting& vacancy, item added) {
    groups_[vacancy.group].hashes[vacancy.place] = added.hash;
    groups_[vacancy.group].ids[vacancy.place] = added.id;
  }

  void fit_to_groups() {
    shift_ = 32 - std::countr_zero(groups_.size());
    most_ = groups_.size() * most_each;
  }

  /// Splits from the top down, so that no group is overwritten before it is read.
  LODESTAR_COLD void grow() {
    const std::size_t old_groups = groups_.size();
    groups_.extend_uninitialized(2 * old_groups);
    fit_to_groups();
    displaced_.clear();
    for (std::size_t from = old_groups; from-- != 0;) split(from);
    for (const item moving : displaced_) {
      put(probe(moving.hash, [](node_id) { return false; }), moving);
    }
  }

  LODESTAR_HOT void split(std::size_t from) {
    const group old = groups_[from];
    group* const halves = &groups_[2 * from];
    halves[0] = halves[1] = {};
    std::size_t filled = 0;  // a byte for each half
    for (std::size_t at = 0; at < old.hashes.size(); ++at) {
      const std::uint32_t hash = old.hashes[at];
      const std::size_t to = home(hash);
      if ((hash != 0) & (to / 2 != from)) [[unlikely]] {
        displaced_.push_back(hash, old.ids[at]);
        continue;
      }
      // Vacancies come last, and copying one is harmless.
      const std::size_t place = (filled >> (8 * (to % 2))) % 8;
      halves[to % 2].hashes[place] = hash;
      halves[to % 2].ids[place] = old.ids[at];
      filled += std::size_t{1} << (8 * (to % 2));
    }
  }

  buffer<group> groups_;
  buffer<item> displaced_;  // while doubling: items that had overflowed their own group
  std::size_t size_ = 0;
  std::size_t most_ = 0;
  std::int64_t shift_ = 0;
};

}  // namespace lodestar::detail
