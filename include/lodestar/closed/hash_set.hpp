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
    static_assert(hashable_problem<P>,
                  "lodestar: these states cannot be hashed. Add `std::size_t hash(const "
                  "state_type&) const` to the problem, or specialise std::hash, or use avl_tree as "
                  "the closed list: astar<automatic, avl_tree>, or bfs<avl_tree>.");

   public:
    void start(const P& /*p*/) { index_.clear(); }

    LODESTAR_HOT std::uint32_t key_of(const P& p, const state_t<P>& s) const {
      const std::uint32_t hash = hash_of(p, s);
      index_.prefetch(hash);
      return hash;
    }

    /// Starts loading the node that a lookup with this key will have to read.
    LODESTAR_HOT void prepare(std::uint32_t key, const node_store_for<P> auto& nodes) const {
      nodes.prefetch(index_.look_ahead(key));
    }

    node_id find(const lookup<state_t<P>>& wanted, const node_store_for<P> auto& nodes) const {
      return index_.find(wanted.key, [&](node_id id) { return nodes.holds(id, wanted.state); });
    }

    LODESTAR_HOT node_id find_or_add(const lookup<state_t<P>>& wanted,
                                     const node_store_for<P> auto& nodes) {
      return index_.find_or_add(wanted.key, static_cast<node_id>(nodes.size()),
                                [&](node_id id) { return nodes.holds(id, wanted.state); });
    }

    std::size_t bytes(std::size_t more) const { return index_.bytes(more); }

   private:
    detail::hash_index index_;
  };
};

}  // namespace lodestar
