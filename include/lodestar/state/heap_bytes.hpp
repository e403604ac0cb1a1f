#pragma once

#include <lodestar/state/facts.hpp>
#include <lodestar/state/shape.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <variant>

namespace lodestar {
namespace detail {

template <class T>
concept owns_memory = facts_of<T>.owns_memory;

/// What the allocator takes for a block: a word more, rounded up to two, and at least four.
constexpr std::size_t allocated(std::size_t bytes) {
  constexpr std::size_t word = sizeof(void*);
  return bytes == 0 ? 0 : (std::max)(4 * word, (bytes + 3 * word - 1) / (2 * word) * (2 * word));
}

/// The blocks of a container itself, as the usual libraries lay them out.
template <container T>
std::size_t block_bytes(const T& elements) {
  constexpr std::size_t each = sizeof(typename T::value_type);
  const auto size = static_cast<std::size_t>(std::ranges::distance(elements));
  if constexpr (requires { elements.data(); }) {
    const auto distance = reinterpret_cast<std::uintptr_t>(elements.data()) -
                          reinterpret_cast<std::uintptr_t>(std::addressof(elements));
    return distance < sizeof elements ? 0 : allocated(elements.capacity() * each);
  } else if constexpr (requires { elements.flip(); }) {
    return allocated(elements.capacity() / 8);
  } else if constexpr (requires { elements.capacity(); }) {
    return allocated(elements.capacity() * each);
  } else if constexpr (unordered<T>) {
    return size * allocated(each + 2 * sizeof(void*)) +
           allocated(elements.bucket_count() * sizeof(void*));
  } else if constexpr (std::random_access_iterator<typename T::iterator>) {
    constexpr std::size_t block = std::max<std::size_t>(512, each);  // of a deque
    return allocated(8 * sizeof(void*)) + (size / (block / each) + 1) * allocated(block);
  } else {
    return size * allocated(each + (keyed<T> ? 4 : 2) * sizeof(void*));
  }
}

}  // namespace detail

/// What a state owns beyond its `sizeof`: its own `heap_bytes()`, or else that of its parts.
template <class T>
std::size_t heap_bytes_of([[maybe_unused]] const T& value) {
  using detail::shape;
  std::size_t bytes = 0;
  if constexpr (detail::tells_heap_bytes<T>) {
    bytes = value.heap_bytes();
  } else if constexpr (!detail::owns_memory<T>) {
    return 0;
  } else if constexpr (detail::kind_of<T> == shape::record) {
    detail::with_parts(value, [&](const auto&... parts) { bytes = (heap_bytes_of(parts) + ...); });
  } else if constexpr (detail::kind_of<T> == shape::optional) {
    if (value) bytes = heap_bytes_of(*value);
  } else if constexpr (detail::kind_of<T> == shape::variant) {
    bytes = std::visit([](const auto& held) { return heap_bytes_of(held); }, value);
  } else {
    if constexpr (detail::container<T>) bytes = detail::block_bytes(value);
    if constexpr (detail::owns_memory<detail::element_t<T>>) {
      for (const auto& element : value) bytes += heap_bytes_of(element);
    }
  }
  return bytes;
}

}  // namespace lodestar
