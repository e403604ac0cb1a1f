#pragma once

#include <lodestar/core/observer.hpp>

#include <functional>
#include <mutex>

namespace lodestar::detail {

/// `function`, which must outlast it, with the mutex held for each call. Empty if that is.
template <class Signature>
std::function<Signature> locking(const std::function<Signature>& function, std::mutex& mutex) {
  if (!function) return nullptr;
  return [&](const auto&... arguments) {
    const std::scoped_lock lock(mutex);
    return function(arguments...);
  };
}

/// Lets several threads tell one observer of their nodes, one call at a time.
template <problem P>
any_observer<P> locked_observer(const any_observer<P>& observer, std::mutex& mutex) {
  return {.on_expand = locking(observer.on_expand, mutex),
          .on_generate = locking(observer.on_generate, mutex)};
}

}  // namespace lodestar::detail
