#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/detail/pages.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <new>

// Raw memory for `buffer`: from `operator new` while small, mapped pages once large. Nothing here
// is a template, so it is compiled once however many element types there are.
namespace lodestar::detail::block {

/// From this size on, one huge page is cheaper than faulting in the small ones.
inline bool is_mapped(std::size_t bytes) { return pages::available && bytes >= pages::huge / 4; }

inline std::size_t true_size(std::size_t bytes) {
  return is_mapped(bytes) ? (bytes + pages::huge - 1) / pages::huge * pages::huge : bytes;
}

/// The capacity that an array of `capacity` elements reaches by growing until it holds `needed`.
LODESTAR_COLD inline std::size_t grown_capacity(std::size_t capacity, std::size_t needed,
                                                std::size_t element, bool by_remapping) {
  constexpr std::size_t first_block = 1024;  // the largest that allocators keep at hand
  while (capacity < needed) {
    const bool cheap = by_remapping && is_mapped(capacity * element);
    capacity = (std::max)({capacity + (cheap ? capacity / 8 : capacity), capacity + 1,
                           std::min<std::size_t>(first_block / element, 64)});
    capacity = true_size(capacity * element) / element;
  }
  return capacity;
}

inline void* or_fail(void* memory) {
  if (memory == nullptr) fail(std::bad_alloc());
  return memory;
}

LODESTAR_COLD inline void* allocate(std::size_t bytes, std::size_t alignment) {
  if (is_mapped(bytes)) return or_fail(pages::map(true_size(bytes)));
  if (alignment <= alignof(std::max_align_t)) return ::operator new(bytes);
  return ::operator new(bytes, std::align_val_t{alignment});
}

LODESTAR_COLD inline void release(void* memory, std::size_t bytes, std::size_t alignment) {
  if (is_mapped(bytes)) {
    pages::unmap(memory, true_size(bytes));
  } else if (alignment <= alignof(std::max_align_t)) {
    ::operator delete(memory);
  } else {
    ::operator delete(memory, std::align_val_t{alignment});
  }
}

/// A larger block with the same first `used` bytes. On failure the old one is untouched.
LODESTAR_COLD inline void* reallocate(void* memory, std::size_t old_bytes, std::size_t used,
                                      std::size_t bytes, std::size_t alignment) {
  if (is_mapped(old_bytes)) {
    return or_fail(pages::remap(memory, true_size(old_bytes), true_size(bytes)));
  }
  void* const larger = allocate(bytes, alignment);
  if (memory != nullptr) {
    std::memcpy(larger, memory, used);
    release(memory, old_bytes, alignment);
  }
  return larger;
}

}  // namespace lodestar::detail::block
