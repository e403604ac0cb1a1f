#pragma once

#include <cstdint>

// The engines are written as small named steps. These say which steps belong inside the hot loop
// and which must stay out of it, where the compilers' own guesses cost time. A build that is only
// tested can do without, and compiles sooner.
#if defined(__GNUC__) && !defined(LODESTAR_NO_FORCED_INLINING)
#define LODESTAR_HOT [[gnu::always_inline]] inline
#define LODESTAR_HOT_LAMBDA __attribute__((always_inline))
#else
#define LODESTAR_HOT inline
#define LODESTAR_HOT_LAMBDA
#endif

#if defined(__GNUC__)
#define LODESTAR_COLD [[gnu::noinline]]
#define LODESTAR_MAY_BE_EMPTY [[no_unique_address]]
#else
#define LODESTAR_COLD
#define LODESTAR_MAY_BE_EMPTY
#endif

// GCC pairs up a node's small fields in vector registers, and then stalls reading them back.
#if defined(__GNUC__) && !defined(__clang__) && !defined(LODESTAR_NO_FORCED_INLINING)
#define LODESTAR_SCALAR_LOOP [[gnu::optimize("no-tree-slp-vectorize")]]
#else
#define LODESTAR_SCALAR_LOOP
#endif

namespace lodestar::detail {

/// Starts loading `address` into the cache.
LODESTAR_HOT void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
  __asm__ volatile("");  // or GCC finds that the caller does nothing, and drops the call
#endif
}

/// Lets the optimiser rely on `fact`, which must be true.
LODESTAR_HOT void assume([[maybe_unused]] bool fact) {
#if defined(__GNUC__)
  if (!fact) __builtin_unreachable();
#endif
}

/// Keeps the branch that it stands in from becoming conditional moves, which all later work would
/// have to wait for.
LODESTAR_HOT void stay_a_branch() {
#if defined(__GNUC__)
  __asm__ volatile("");
#endif
}

/// `value`, rounded to a `double` now. Where the processor can, compilers otherwise fuse a product
/// with the sum that it goes into, and round once.
LODESTAR_HOT double unfused(double value) {
#if defined(__GNUC__) && defined(__x86_64__)
  __asm__("" : "+x"(value));
  return value;
#else
  const volatile double stored = value;
  return stored;
#endif
}

/// Spreads every bit of `word` over the high half of the result.
LODESTAR_HOT std::uint64_t mix(std::uint64_t word) {
  constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
#if defined(__SIZEOF_INT128__)
  const auto product = __extension__ static_cast<unsigned __int128>(word) * golden;
  return static_cast<std::uint64_t>(product ^ (product >> 64));
#else
  word = (word ^ (word >> 32)) * golden;
  return (word ^ (word >> 32)) * golden;
#endif
}

}  // namespace lodestar::detail
