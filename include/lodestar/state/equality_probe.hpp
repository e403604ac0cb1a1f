#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/facts.hpp>
#include <lodestar/state/hash.hpp>
#include <lodestar/state/shape.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace lodestar::detail {

/// Calls `visit` on each member of `a` and its like in `b`, going into structs within structs.
template <class T>
LODESTAR_HOT void for_each_member(T& a, T& b, auto&& visit) {
  using type = std::remove_const_t<T>;
  if constexpr (readable_struct<type> && !has_bit_fields<type> && !has_own_hash<type>) {
    with_parts(a, [&](auto&... of_a) {
      with_parts(b, [&](decltype(of_a)... of_b) { (for_each_member(of_a, of_b, visit), ...); });
    });
  } else {
    visit(a, b);
  }
}

/// Finds out whether a user's `==` ignores a member. The first time that a member differs from the
/// first state's, it is put into a copy of that state. The copy should then be unequal to it.
template <class State, bool IsNeeded>
class equality_probe {
 public:
  /// For another problem. What it has learnt still holds.
  void clear() { first_.reset(); }

  /// Whether `==` ignores a member, to judge by `s` and the states seen before.
  LODESTAR_HOT bool see(const State& s) {
    if (untried_ == 0) return is_ignoring_;
    if (!first_) first_.emplace(s);
    return is_ignoring_ = is_ignoring_ || try_members(s, untried_);
  }

  /// The same, learning nothing.
  bool doubts(const State& s) const {
    std::uint64_t untried = untried_;
    return is_ignoring_ || (untried != 0 && first_ && try_members(s, untried));
  }

 private:
  bool try_members(const State& s, std::uint64_t& untried) const {
    std::uint64_t differing = 0;
    std::uint64_t alike = 0;
    std::uint64_t bit = 1;
    for_each_member(*first_, s, [&]<class T>(const T& a, const T& b) {
      bit = std::rotl(bit, 1);
      if ((untried & bit) == 0) return;
      const bool is_alike =
          facts_of<T>.has_own_equality ? hash_parts(a) == hash_parts(b) : same_state(a, b);
      (is_alike ? alike : differing) |= bit;
    });
    untried = alike;
    return differing != 0 && ignores_any(differing, s);
  }

  LODESTAR_COLD bool ignores_any(std::uint64_t members, State donor) const {
    State mixed = *first_;
    bool is_ignored = false;
    std::uint64_t bit = 1;
    for_each_member(mixed, donor, [&](auto& own, auto& other) {
      bit = std::rotl(bit, 1);
      if ((members & bit) == 0) return;
      std::ranges::swap(own, other);
      is_ignored = is_ignored || same_state(mixed, *first_);
      std::ranges::swap(own, other);
    });
    return is_ignored;
  }

  std::optional<State> first_;
  std::uint64_t untried_ = ~std::uint64_t{0};  // a bit for each member
  bool is_ignoring_ = false;
};

template <class State>
struct equality_probe<State, false> {
  static void clear() {}
  static bool see(const State& /*s*/) { return false; }
  static bool doubts(const State& /*s*/) { return false; }
};

}  // namespace lodestar::detail
