#pragma once

#include <lodestar/detail/inline_arrays.hpp>

LODESTAR_BEGIN_INLINE_ARRAYS
#include <boost/container/small_vector.hpp>
LODESTAR_END_INLINE_ARRAYS

#include <concepts>
#include <cstddef>

namespace lodestar::detail {

template <std::copyable T, std::size_t Inline>
using short_vector = boost::container::small_vector<T, Inline>;

}  // namespace lodestar::detail
