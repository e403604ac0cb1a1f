#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace lodestar {

/// An array indexed by the problem's `rank`: no hashing and no comparing of states. Its pages are
/// made on first touch, so a short search in a large space stays small.
struct dense_array {
  static constexpr std::uint64_t max_ranks = std::uint64_t{1} << 32;

  template <problem P>
  class set {
    static_assert(has_rank<P>,
                  "lodestar: dense_array needs the states numbered. Add `std::size_t rank(const "
                  "state_type&) const` and `std::size_t rank_count() const`, or use hash_set.");

   public:
    static constexpr bool packs_states = detail::worth_packing<state_t<P>>;

    /// Nothing is cleared: cells hold `base_ + id`, and raising the base outdates them all. Less
    /// the base, an outdated cell wraps round to more than any id.
    void start(const P& p) {
      ranks_ = static_cast<std::uint64_t>(p.rank_count());
      detail::require(ranks_ <= max_ranks,
                      "dense_array holds at most 2^32 ranks, and this problem has more; use "
                      "hash_set");
      cells_.extend(page, 0);  // page 0 stays empty, and stands for every untouched one
      pages_.extend(static_cast<std::size_t>((ranks_ + page - 1) / page), 0);
      base_ = next_base_;
      if (base_ > no_node) {
        std::fill(cells_.begin(), cells_.end(), 0);
        base_ = next_base_ = 1;
      }
    }

    LODESTAR_HOT std::uint32_t key_of(const P& p, const state_t<P>& s) const {
      const auto rank = static_cast<std::uint64_t>(p.rank(s));
      if (rank >= ranks_) [[unlikely]] {
        reject_rank();
      }
      return static_cast<std::uint32_t>(rank);
    }

    /// Starts loading the node that a lookup with this key will have to read.
    LODESTAR_HOT void prepare(std::uint32_t key, const node_store_for<P> auto& nodes) const {
      const std::size_t id = cells_[cell_of(key)] - base_;
      nodes.prefetch((std::min)(id, nodes.size()));
    }

    node_id find(const lookup_of<P> auto& wanted, const node_store_for<P> auto& /*nodes*/) const {
      return (std::min)(cells_[cell_of(wanted.key)] - base_, no_node);
    }

    LODESTAR_HOT node_id find_or_add(const lookup_of<P> auto& wanted,
                                     const node_store_for<P> auto& nodes) {
      if (pages_[wanted.key / page] == 0) [[unlikely]] {
        add_page(wanted.key / page);
      }
      std::uint32_t& cell = cells_[cell_of(wanted.key)];
      const node_id id = (std::min)(cell - base_, static_cast<node_id>(nodes.size()));
      cell = base_ + id;
      next_base_ = base_ + static_cast<node_id>(nodes.size()) + 1;
      return id;
    }

    std::size_t bytes(std::size_t more) const {
      const std::size_t every_page = (pages_.size() + 1) * page;
      return pages_.bytes() + cells_.bytes_at((std::min)(cells_.size() + more * page, every_page));
    }

   private:
    static constexpr std::size_t page = 512;

    std::size_t cell_of(std::uint32_t rank) const {
      return std::size_t{pages_[rank / page]} * page + rank % page;
    }

    LODESTAR_COLD void add_page(std::size_t number) {
      cells_.extend(cells_.size() + page, 0);
      pages_[number] = static_cast<std::uint32_t>(cells_.size() / page - 1);
    }

    [[noreturn]] LODESTAR_COLD static void reject_rank() {
      detail::fail(std::out_of_range("the problem's rank(state) is not below its rank_count()"));
    }

    detail::buffer<std::uint32_t> pages_;
    detail::buffer<std::uint32_t> cells_;
    std::uint64_t ranks_ = 0;
    std::uint32_t base_ = 1;
    std::uint32_t next_base_ = 1;
  };
};

}  // namespace lodestar
