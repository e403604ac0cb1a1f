#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/state/heap_bytes.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// A buffer whose `bytes` include what the member `state` of each element owns. They are summed
/// only when asked for, and each full run of elements only once. Those to come are taken to own as
/// much as the last.
template <std::move_constructible T>
class owning_buffer : public buffer<T> {
 public:
  void pop_back() { truncate(this->size() - 1); }
  void clear() { truncate(0); }

  void truncate(std::size_t size) {
    buffer<T>::truncate(size);
    if (sums_.size() > size / run) sums_.resize(size / run);
  }

  std::size_t bytes(std::size_t more = 0) const { return bytes_at(this->size() + more); }

  std::size_t bytes_at(std::size_t size) const {
    std::size_t owned = sums_.empty() ? 0 : sums_.back();
    for (std::size_t at = sums_.size() * run; at < this->size();) {
      owned += heap_bytes_of((*this)[at].state);
      if (++at % run == 0) sums_.push_back(owned);
    }
    if (size > this->size() && !this->empty()) {
      owned += (size - this->size()) * heap_bytes_of(this->back().state);
    }
    return buffer<T>::bytes_at(size) + owned + sums_.capacity() * sizeof(std::size_t);
  }

 private:
  static constexpr std::size_t run = 8;

  mutable std::vector<std::size_t> sums_;  // of what is owned, up to the end of each run
};

/// For elements that have a member `state`.
template <std::move_constructible T>
using state_buffer =
    std::conditional_t<owns_memory<decltype(T::state)>, owning_buffer<T>, buffer<T>>;

}  // namespace lodestar::detail
