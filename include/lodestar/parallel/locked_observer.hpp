#pragma once

#include <lodestar/core/observer.hpp>

#include <mutex>

namespace lodestar::detail {

/// Lets several threads tell one observer of their nodes, one call at a time.
template <problem P>
any_observer<P> locked_observer(const any_observer<P>& observer, std::mutex& mutex) {
  const auto locking = [&mutex]<class Member>(const Member& member) -> Member {
    if (!member) return nullptr;
    return [&](const auto&... arguments) {
      const std::scoped_lock lock(mutex);
      member(arguments...);
    };
  };
  return {.on_expand = locking(observer.on_expand), .on_generate = locking(observer.on_generate)};
}

}  // namespace lodestar::detail
