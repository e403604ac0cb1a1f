#pragma once

// The one place that holds the version; CMake reads it from here.
#define LODESTAR_VERSION_MAJOR 0
#define LODESTAR_VERSION_MINOR 2
#define LODESTAR_VERSION_PATCH 0

/// For `#if LODESTAR_VERSION >= 100`.
#define LODESTAR_VERSION \
  (LODESTAR_VERSION_MAJOR * 10000 + LODESTAR_VERSION_MINOR * 100 + LODESTAR_VERSION_PATCH)
