#pragma once

#include <lodestar/detail/block.hpp>
#include <lodestar/detail/compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

namespace lodestar::detail {

/// Copying one is copying its bytes, and dropping one is free.
template <class T>
concept plain_data =
    std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T>;

template <class T>
concept small_plain_data = plain_data<T> && sizeof(T) <= 2 * sizeof(void*);

/// A copy where that fits in registers, and so cannot be changed by any store; else a reference.
template <class T>
using local = std::conditional_t<small_plain_data<T>, const T, const T&>;

/// The array behind every structure. Unlike `std::vector`, it sits on huge pages once large, grows
/// there without a copy, and can say beforehand how many bytes growing will take.
template <std::move_constructible T>
class buffer {
 public:
  buffer() = default;
  buffer(const buffer&) = delete;
  buffer& operator=(const buffer&) = delete;
  buffer(buffer&& other) noexcept { swap(other); }
  buffer& operator=(buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~buffer() {
    clear();
    if (begin_ != nullptr) block::release(begin_, capacity() * sizeof(T), alignof(T));
  }

  T* begin() { return begin_; }
  T* end() { return end_; }
  const T* begin() const { return begin_; }
  const T* end() const { return end_; }
  T& operator[](std::size_t at) { return begin_[at]; }
  const T& operator[](std::size_t at) const { return begin_[at]; }
  T& back() { return end_[-1]; }
  const T& back() const { return end_[-1]; }
  bool empty() const { return begin_ == end_; }
  std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
  std::size_t capacity() const { return static_cast<std::size_t>(limit_ - begin_); }

  /// Appends `T{parts...}`. The parts must not lie in this buffer.
  template <class... Parts>
  LODESTAR_HOT T& push_back(Parts&&... parts) {
    T& added = draft(std::forward<Parts>(parts)...);
    ++end_;
    return added;
  }

  /// Appends `T{parts...}` if `keep`. Plain data is written either way, which saves a branch that
  /// the processor could not predict.
  template <class... Parts>
  LODESTAR_HOT void push_back_if(bool keep, Parts&&... parts) {
    if constexpr (plain_data<T>) {
      draft(std::forward<Parts>(parts)...);
      end_ += keep;
    } else if (keep) {
      push_back(std::forward<Parts>(parts)...);
    }
  }

  void pop_back() { (--end_)->~T(); }
  void clear() { truncate(0); }

  void truncate(std::size_t size) {
    if constexpr (plain_data<T>) {
      end_ = begin_ + size;
    } else {
      while (end_ != begin_ + size) pop_back();
    }
  }

  /// Appends copies of `value` until there are at least `size` elements.
  void extend(std::size_t size, const T value) {
    reserve(size);
    T* at = end_;
    for (T* const last = begin_ + size; at < last; ++at) ::new (static_cast<void*>(at)) T(value);
    end_ = at;
  }

  /// Grows to `size`; the caller writes the new elements before reading them.
  void extend_uninitialized(std::size_t size)
    requires plain_data<T>
  {
    reserve(size);
    end_ = begin_ + size;
  }

  void assign(std::size_t size, const T value) {
    clear();
    extend(size, value);
  }

  void reserve(std::size_t size) {
    if (size > capacity()) grow(size);
  }

  /// The most bytes held at any moment while the size rises by `more`.
  std::size_t bytes(std::size_t more = 0) const { return bytes_at(size() + more); }

  /// The same while the size rises to `size`.
  std::size_t bytes_at(std::size_t size) const {
    if (size <= capacity()) return capacity() * sizeof(T);
    const std::size_t grown = grown_capacity(size) * sizeof(T);
    const bool remaps = plain_data<T> && block::is_mapped(capacity() * sizeof(T));
    return remaps ? grown : grown + grown / 2;
  }

  void swap(buffer& other) noexcept {
    std::swap(begin_, other.begin_);
    std::swap(end_, other.end_);
    std::swap(limit_, other.limit_);
  }

 private:
  template <class... Parts>
  LODESTAR_HOT T& draft(Parts&&... parts) {
    if (end_ == limit_) [[unlikely]] {
      grow(size() + 1);
    }
    return *::new (static_cast<void*>(end_)) T{std::forward<Parts>(parts)...};
  }

  std::size_t grown_capacity(std::size_t needed) const {
    return block::grown_capacity(capacity(), needed, sizeof(T), plain_data<T>);
  }

  LODESTAR_COLD void grow(std::size_t needed) {
    const std::size_t count = size();
    const std::size_t room = grown_capacity(needed);
    if constexpr (plain_data<T>) {
      begin_ = static_cast<T*>(block::reallocate(begin_, capacity() * sizeof(T), count * sizeof(T),
                                                 room * sizeof(T), alignof(T)));
      end_ = begin_ + count;
      limit_ = begin_ + room;
    } else {
      buffer larger;
      larger.begin_ = larger.end_ = static_cast<T*>(block::allocate(room * sizeof(T), alignof(T)));
      larger.limit_ = larger.begin_ + room;
      for (T& element : *this) {
        ::new (static_cast<void*>(larger.end_)) T(std::move(element));
        ++larger.end_;
      }
      swap(larger);
    }
  }

  // Pointers rather than counts: a store to an integer in a state cannot alias them.
  T* begin_ = nullptr;
  T* end_ = nullptr;
  T* limit_ = nullptr;
};

}  // namespace lodestar::detail
