#pragma once

// Before 1.81, boost::hash derives from std::unary_function unless told that C++17 removed it.
#include <boost/config.hpp>
#ifndef BOOST_NO_CXX98_FUNCTION_BASE
#define BOOST_NO_CXX98_FUNCTION_BASE
#endif
#include <boost/container_hash/hash.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace lodestar::detail {

// `boost::hash<T>` looks callable for every T, so this works out what it really accepts.
template <class T>
concept has_hash_value = std::is_scalar_v<T> || requires(const T& value) { hash_value(value); };

/// Not the unordered containers, which may list equal contents differently.
template <class T>
concept ordered_range = !requires { typename T::hasher; } && requires(const T& range) {
  range.begin();
  typename T::value_type;
};

template <class T>
struct boost_hashes : std::bool_constant<has_hash_value<T>> {};

template <class T>
  requires(ordered_range<T> && !has_hash_value<T>)
struct boost_hashes<T> : boost_hashes<std::remove_cv_t<typename T::value_type>> {};
template <class... Parts>
struct boost_hashes<std::tuple<Parts...>>
    : std::conjunction<boost_hashes<std::remove_cv_t<Parts>>...> {};
template <class First, class Second>
struct boost_hashes<std::pair<First, Second>> : boost_hashes<std::tuple<First, Second>> {};
template <class... Parts>
struct boost_hashes<std::variant<Parts...>> : boost_hashes<std::tuple<Parts...>> {};
template <class T>
struct boost_hashes<std::optional<T>> : boost_hashes<T> {};

template <class T>
std::size_t boost_hash(const T& value) {
  return boost::hash<T>{}(value);
}

}  // namespace lodestar::detail
