#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace lodestar::detail {

/// A stable sort by a whole-number key, with a pass for each digit in which the keys differ.
/// A million jobs take it 12 to 37 ms, `std::sort` 75 and `std::stable_sort` 60 to 93.
/// Boost.Sort cannot serve: its namespace clashes with Boost.Range's `boost::sort`, which users and
/// Boost.Geometry include.
template <std::semiregular T, std::invocable<const T&> Key>
void radix_sort(std::vector<T>& items, Key key) {
  constexpr unsigned digit_bits = 11;
  constexpr std::uint64_t last_digit = (1U << digit_bits) - 1;
  std::uint64_t differing = 0;
  for (const T& item : items) differing |= key(item) ^ key(items.front());
  std::vector<T> sorted(items.size());
  for (unsigned shift = 0; shift < 64; shift += digit_bits) {
    if (((differing >> shift) & last_digit) == 0) continue;
    const auto digit = [&](const T& item) { return (key(item) >> shift) & last_digit; };
    std::vector<std::size_t> places(last_digit + 1);
    for (const T& item : items) ++places[digit(item)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
    for (const T& item : items) sorted[places[digit(item)]++] = item;
    items.swap(sorted);
  }
}

}  // namespace lodestar::detail
