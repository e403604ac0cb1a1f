#pragma once

// Boost.Geometry's R-tree, with what older versions of Boost need in order to compile quietly.

#include <lodestar/detail/boost_hash.hpp>
#include <lodestar/detail/inline_arrays.hpp>

#include <boost/config/header_deprecated.hpp>
#include <boost/mpl/integral_c.hpp>
#include <boost/numeric/conversion/int_float_mixture_enum.hpp>
#include <boost/numeric/conversion/sign_mixture_enum.hpp>
#include <boost/numeric/conversion/udt_builtin_mixture_enum.hpp>
#include <boost/version.hpp>

// Before 1.81, numeric_cast wraps three enums in `integral_c`, which also names the values next to
// theirs. Those are out of range, an error since Clang 16; so these wrappers do without them.
// Boost has no switch for it: with 1.74 as it is, neither Clang 19 nor 22 compiles the R-tree.
#if defined(__clang__) && BOOST_VERSION < 108100 && \
    !defined(BOOST_NUMERIC_CONVERSION_DETAIL_INT_FLOAT_MIXTURE_FLC_12NOV2002_HPP)
#define LODESTAR_WRAP_ENUM(Enum)                            \
  template <boost::numeric::Enum Value>                     \
  struct integral_c<boost::numeric::Enum, Value> {          \
    using tag = integral_c_tag;                             \
    using type = integral_c;                                \
    using value_type = boost::numeric::Enum;                \
    static constexpr value_type value = Value;              \
    constexpr operator value_type() const { return Value; } \
  }
namespace BOOST_MPL_AUX_ADL_BARRIER_NAMESPACE {
LODESTAR_WRAP_ENUM(int_float_mixture_enum);
LODESTAR_WRAP_ENUM(sign_mixture_enum);
LODESTAR_WRAP_ENUM(udt_builtin_mixture_enum);
}  // namespace BOOST_MPL_AUX_ADL_BARRIER_NAMESPACE
#undef LODESTAR_WRAP_ENUM
#endif

// In 1.74 the R-tree includes a deprecated Boost header, and leaves out several that it needs.
#pragma push_macro("BOOST_HEADER_DEPRECATED")
#undef BOOST_HEADER_DEPRECATED
#define BOOST_HEADER_DEPRECATED(replacement)

LODESTAR_BEGIN_INLINE_ARRAYS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
LODESTAR_END_INLINE_ARRAYS

#pragma pop_macro("BOOST_HEADER_DEPRECATED")
