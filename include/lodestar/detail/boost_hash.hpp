#pragma once

// Before 1.81, boost::hash derives from std::unary_function unless told that C++17 removed it.
#include <boost/config.hpp>
#ifndef BOOST_NO_CXX98_FUNCTION_BASE
#define BOOST_NO_CXX98_FUNCTION_BASE
#endif
#include <boost/container_hash/hash.hpp>
