#pragma once

#include <lodestar/open/buckets/bucket_ring.hpp>
#include <lodestar/open/buckets/tie_stacks.hpp>
#include <lodestar/open/buckets/unit_buckets.hpp>
#include <lodestar/open/open_list.hpp>

#include <concepts>
#include <type_traits>

namespace lodestar {
namespace detail {

template <open_entry Entry>
auto pick_buckets() {
  if constexpr (!std::integral<decltype(Entry::g)>) {
    return std::type_identity<bucket_ring<Entry>>{};
  } else if constexpr (Entry::f_is_g) {
    return std::type_identity<unit_buckets<Entry, tie_stacks<Entry>>>{};
  } else {
    return std::type_identity<tie_stacks<Entry>>{};
  }
}

}  // namespace detail

/// Buckets of f, sorted only when their turn comes: about O(1) to push or pop. It takes integer
/// and floating keys, and finds its bucket width from them.
struct bucket_queue {
  template <open_entry Entry>
  using list = typename decltype(detail::pick_buckets<Entry>())::type;
};

}  // namespace lodestar
