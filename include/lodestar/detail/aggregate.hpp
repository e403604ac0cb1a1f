#pragma once

#include <lodestar/detail/compiler.hpp>

#include <boost/preprocessor/arithmetic/inc.hpp>
#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

// The members of a struct, without its help. Trying initialisers counts them, and a structured
// binding of that many names reads them.
namespace lodestar::detail {

template <class... Types>
struct type_list {};

// Stand-ins for an initialiser, each of which converts only to some types.
struct anything {
  template <class T>
  operator T() const;
};
struct any_union {
  template <class T>
    requires std::is_union_v<T>
  operator T() const;
};
template <class Derived>
struct any_base_of {
  template <class T>
    requires(std::is_base_of_v<T, Derived> && !std::same_as<T, Derived>)
  operator T() const;
};

void take_references(auto&... /*members*/);

/// A struct's first `Count` members. Each is given `{}`, which an array takes as one initialiser.
template <std::size_t Count>
struct members;

template <>
struct members<0> {
  template <class T, class Next>
  static constexpr bool are_followed_by = requires { T{Next{}}; };
  static type_list<std::true_type> describe(auto& /*whole*/);
  static decltype(auto) apply(auto& /*whole*/, auto&& visit) { return visit(); }
};

#define LODESTAR_ALL(...) __VA_ARGS__
#define LODESTAR_BRACE(z, at, unused) {},
#define LODESTAR_TYPE_OF(z, at, unused) , decltype(m##at)
#define LODESTAR_MEMBERS(count, names, braces, types)                                    \
  template <>                                                                            \
  struct members<count> {                                                                \
    template <class T>                                                                   \
    static constexpr bool exist = requires { T{LODESTAR_ALL braces}; };                  \
    template <class T, class Next>                                                       \
    static constexpr bool are_followed_by = requires { T{LODESTAR_ALL braces Next{}}; }; \
    static auto describe(auto& whole) {                                                  \
      auto& [LODESTAR_ALL names] = whole;                                                \
      constexpr bool have_addresses = requires { take_references(LODESTAR_ALL names); }; \
      return type_list<std::bool_constant<have_addresses> LODESTAR_ALL types>{};         \
    }                                                                                    \
    LODESTAR_HOT static decltype(auto) apply(auto& whole, auto&& visit) {                \
      auto& [LODESTAR_ALL names] = whole;                                                \
      return visit(LODESTAR_ALL names);                                                  \
    }                                                                                    \
  };
#define LODESTAR_WITH_LISTS(z, count)                               \
  LODESTAR_MEMBERS(count, (BOOST_PP_ENUM_PARAMS_Z(z, count, m)),    \
                   (BOOST_PP_REPEAT_##z(count, LODESTAR_BRACE, ~)), \
                   (BOOST_PP_REPEAT_##z(count, LODESTAR_TYPE_OF, ~)))
#define LODESTAR_ONE_MORE(z, count, unused) LODESTAR_WITH_LISTS(z, BOOST_PP_INC(count))

BOOST_PP_REPEAT(32, LODESTAR_ONE_MORE, ~)

#undef LODESTAR_ONE_MORE
#undef LODESTAR_WITH_LISTS
#undef LODESTAR_MEMBERS
#undef LODESTAR_TYPE_OF
#undef LODESTAR_BRACE
#undef LODESTAR_ALL

/// How many members `T` has, or -1 if a structured binding could not name them all.
template <class T, std::size_t Count = 0>
constexpr int count_members() {
  if constexpr (members<Count>::template are_followed_by<T, any_union>) {
    return -1;
  } else if constexpr (requires { requires members<Count + 1>::template exist<T>; }) {
    return count_members<T, Count + 1>();
  } else {
    return members<Count>::template are_followed_by<T, anything> ? -1 : int{Count};
  }
}

/// A struct with no constructor, base class or union, whose members are public and can be `{}`.
template <class T>
concept readable_struct =
    std::is_class_v<T> && std::is_aggregate_v<T> && requires { T{}; } && !requires {
      std::tuple_size<T>::value;
    } && !members<0>::are_followed_by<T, any_base_of<T>> && count_members<T>() >= 0;

template <readable_struct T>
using members_of = members<std::size_t{count_members<T>()}>;

template <class Description>
struct struct_layout;

template <class HaveAddresses, class... Members>
struct struct_layout<type_list<HaveAddresses, Members...>> {
  using parts = type_list<Members...>;
  /// Or members that are packed too tightly to have an address.
  static constexpr bool has_bit_fields = !HaveAddresses::value;
};

template <readable_struct T>
using layout_of = struct_layout<decltype(members_of<T>::describe(std::declval<T&>()))>;

template <class T>
concept has_bit_fields = readable_struct<T> && layout_of<T>::has_bit_fields;

// GCC cannot know that a value meant for a bit-field came from one.
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#endif
template <readable_struct T, class... Members>
T struct_of(Members&&... values) {
  return T{std::forward<Members>(values)...};
}
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

}  // namespace lodestar::detail
