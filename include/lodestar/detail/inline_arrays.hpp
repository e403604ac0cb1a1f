#pragma once

// Some Boost containers keep a few elements inline. GCC cannot see that no more are copied, and
// warns of overruns. These go around the includes of such containers.
#if defined(__GNUC__) && !defined(__clang__)
#define LODESTAR_BEGIN_INLINE_ARRAYS                                                       \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wstringop-overread\"") \
      _Pragma("GCC diagnostic ignored \"-Wstringop-overflow\"")                            \
          _Pragma("GCC diagnostic ignored \"-Warray-bounds\"")
#define LODESTAR_END_INLINE_ARRAYS _Pragma("GCC diagnostic pop")
#else
#define LODESTAR_BEGIN_INLINE_ARRAYS
#define LODESTAR_END_INLINE_ARRAYS
#endif
