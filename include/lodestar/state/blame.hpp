#pragma once

#include <lodestar/state/facts.hpp>
#include <lodestar/state/shape.hpp>

#include <concepts>
#include <type_traits>

// Finds the part of a state that keeps it from being plain, so that the compiler can name its type.
namespace lodestar::detail {

/// A variable, whose argument compilers print where they would not print a concept's.
template <class Member>
inline constexpr bool is_plain_member = plain_state<Member>;

/// Stands in for an initialiser, and reports a member that cannot do without one.
template <class Report>
struct inspector {
  template <class Member>
    requires(std::default_initializable<Member> || Report::template of<Member>::passed)
  operator Member() const;
};

template <class Report, class T, class... Given>
constexpr void inspect_members() {
  if constexpr (sizeof...(Given) < 32 && !requires { T{Given{}...}; }) {
    inspect_members<Report, T, Given..., inspector<Report>>();
  }
}

/// A struct is hashed only if it is plain, even if each member has a hash.
template <class Report>
struct any_not_plain : Report {
  static constexpr bool accuses(facts known) { return !known.is_plain; }
};

/// Instantiates `Report::of<Part>` for the first innermost part of `T` that `Report::accuses`.
template <class Report, class T, class... Outer, class... Parts>
constexpr bool blame(type_list<Parts...> /*of T*/) {
  if constexpr (!Report::accuses(facts_of<T>) || (std::same_as<T, Outer> || ...)) {
    return true;
  } else if constexpr ((Report::accuses(facts_of<Parts>) || ...)) {
    return (blame<Report, Parts, T, Outer...>(typename anatomy<Parts>::parts{}) && ...);
  } else if constexpr ((!plain_state<Parts> || ...)) {
    return blame<any_not_plain<Report>, T, Outer...>(typename anatomy<T>::parts{});
  } else {
    if constexpr (std::is_aggregate_v<T>) inspect_members<Report, T>();
    return Report::template of<T>::passed;
  }
}

struct lacks_equality {
  static constexpr bool accuses(facts known) { return !known.is_plain; }

  template <class Member>
  struct of {
    static_assert(!has_mutable_equality<Member>,
                  "lodestar: this == cannot compare const states. Declare it `bool "
                  "operator==(const State&) const`.");
    static_assert(is_plain_member<Member>,
                  "lodestar: the state is not plain, because of the type named here, so it needs "
                  "== and a hash. Add `bool operator==(const State&) const = default;` to "
                  "state_type, and `std::size_t hash(const state_type& s) const { return "
                  "lodestar::hash_members(s.a, s.b); }` to the problem.");
    static constexpr bool passed = false;
  };
};

struct lacks_hash {
  static constexpr bool accuses(facts known) { return !known.is_hashable; }

  template <class Member>
  struct of {
    static_assert(is_plain_member<Member>,
                  "lodestar: the type named here is not plain, so the state cannot be hashed. Add "
                  "`std::size_t hash(const state_type& s) const { return "
                  "lodestar::hash_members(s.a, s.b); }` to the problem, listing the numbers and "
                  "containers that == compares.");
    static constexpr bool passed = false;
  };
};

/// True; or else it stops the build with the report's sentence.
template <class Report, class State>
constexpr bool is_free_of() {
  return blame<Report, State>(typename anatomy<State>::parts{});
}

}  // namespace lodestar::detail
