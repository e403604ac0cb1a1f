#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/closed/dense_array.hpp>
#include <lodestar/closed/hash_set.hpp>
#include <lodestar/open/bucket_queue.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace lodestar {
namespace detail {

/// A `dense_array` while even a scattered search could not make it large, else a `hash_set`.
template <has_rank P>
class dense_or_hashed {
 public:
  static constexpr bool packs_states = worth_packing<state_t<P>>;

  void start(const P& p) {
    constexpr std::uint64_t most_ranks = std::uint64_t{1} << 26;
    is_dense_ = static_cast<std::uint64_t>(p.rank_count()) <= most_ranks;
    is_dense_ ? dense_.start(p) : hashed_.start(p);
  }

  LODESTAR_HOT std::uint32_t key_of(const P& p, const state_t<P>& s) const {
    return is_dense_ ? dense_.key_of(p, s) : hashed_.key_of(p, s);
  }

  LODESTAR_HOT void prepare(std::uint32_t key, const node_store_for<P> auto& nodes) const {
    is_dense_ ? dense_.prepare(key, nodes) : hashed_.prepare(key, nodes);
  }

  node_id find(const lookup_of<P> auto& wanted, const node_store_for<P> auto& nodes) const {
    return is_dense_ ? dense_.find(wanted, nodes) : hashed_.find(wanted, nodes);
  }

  LODESTAR_HOT node_id find_or_add(const lookup_of<P> auto& wanted,
                                   const node_store_for<P> auto& nodes) {
    return is_dense_ ? dense_.find_or_add(wanted, nodes) : hashed_.find_or_add(wanted, nodes);
  }

  std::size_t bytes(std::size_t more) const {
    return dense_.bytes(is_dense_ ? more : 0) + hashed_.bytes(is_dense_ ? 0 : more);
  }

 private:
  dense_array::set<P> dense_;
  hash_set::set<P> hashed_;
  bool is_dense_ = false;
};

template <problem P>
auto pick_closed_list() {
  if constexpr (!has_rank<P> || has_hash<P>) {
    return std::type_identity<hash_set::set<P>>{};
  } else if constexpr (knows_hash<P>) {
    return std::type_identity<dense_or_hashed<P>>{};
  } else {
    return std::type_identity<dense_array::set<P>>{};
  }
}

}  // namespace detail

/// The default for both lists: the fastest that is safe for the problem. As an open list it is
/// `bucket_queue`. As a closed list it is `dense_array` for a problem that has up to 2^26 ranks
/// and no `hash` of its own, and otherwise `hash_set`.
struct automatic {
  template <open_entry Entry>
  using list = bucket_queue::list<Entry>;

  template <problem P>
  using set = typename decltype(detail::pick_closed_list<P>())::type;
};

}  // namespace lodestar
