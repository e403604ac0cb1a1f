#pragma once

#include <lodestar/core/random.hpp>

#include <concepts>
#include <utility>
#include <vector>

namespace lodestar::test {

/// 0 to `count` - 1 in random order. Unlike `std::shuffle`, it is the same with every library.
template <std::integral Number>
std::vector<Number> shuffled(Number count, random_bits& random) {
  std::vector<Number> all;
  for (Number next = 0; next < count; ++next) {
    all.push_back(next);
    std::swap(all.back(), all[random.below(all.size())]);
  }
  return all;
}

}  // namespace lodestar::test
