#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/closed/hash_index.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/compiler.hpp>

#include <cstddef>
#include <cstdint>

namespace lodestar {

/// A flat hash table: O(1) a lookup, and about one cache miss, which is started early.
struct hash_set {
  template <problem P>
  class set {
    static_assert(detail::can_hash<P>());

   public:
    static constexpr bool packs_states = detail::worth_packing<state_t<P>>;
    static constexpr bool guesses_equality = detail::guesses_hash<P>;

    void start(const P& /*p*/) { index_.clear(); }

    LODESTAR_HOT std::uint32_t key_of(const P& p, const state_t<P>& s) const {
      return prefetched(hash_of(p, s));
    }

    /// The bytes are quickest to hash, and will do unless the user has said what makes states
    /// equal.
    LODESTAR_HOT std::uint32_t key_of(const P& /*p*/, const state_t<P>& /*s*/,
                                      const detail::packed_state& packed) const
      requires(!detail::needs_own_hash<P>)
    {
      return prefetched(detail::finish_hash(packed.hash()));
    }

    /// Starts loading the node that a lookup with this key will have to read.
    LODESTAR_HOT void prepare(std::uint32_t key, const node_store_for<P> auto& nodes) const {
      nodes.prefetch(index_.look_ahead(key));
    }

    node_id find(const lookup_of<P> auto& wanted, const node_store_for<P> auto& nodes) const {
      return index_.find(wanted.key, [&](node_id id) { return nodes.holds(id, wanted.state); });
    }

    LODESTAR_HOT node_id find_or_add(const lookup_of<P> auto& wanted,
                                     const node_store_for<P> auto& nodes) {
      return index_.find_or_add(wanted.key, static_cast<node_id>(nodes.size()),
                                [&](node_id id) { return nodes.holds(id, wanted.state); });
    }

    std::size_t bytes(std::size_t more) const { return index_.bytes(more); }

   private:
    LODESTAR_HOT std::uint32_t prefetched(std::uint32_t hash) const {
      index_.prefetch(hash);
      return hash;
    }

    detail::hash_index index_;
  };
};

}  // namespace lodestar
