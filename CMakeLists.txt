cmake_minimum_required(VERSION 4.4)

file(STRINGS include/lodestar/detail/version.hpp version REGEX "^#define LODESTAR_VERSION_")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(lodestar VERSION ${version} DESCRIPTION "State-space search for C++20" LANGUAGES CXX)

# Cross compilers lag behind, and Arm and Windows are tested with them.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Lodestar needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

include(GNUInstallDirs)
include(cmake/find_boost.cmake)
if(NOT TARGET Boost::headers)
  message(FATAL_ERROR "Lodestar needs Boost's headers, 1.74 or later. If they are in a bare folder, "
    "set Boost_INCLUDE_DIR to it.")
endif()
add_library(lodestar INTERFACE)
add_library(lodestar::lodestar ALIAS lodestar)
target_compile_features(lodestar INTERFACE cxx_std_20)
target_include_directories(lodestar INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lodestar INTERFACE Boost::headers)

option(LODESTAR_INSTALL "Install the headers and the CMake package" ${PROJECT_IS_TOP_LEVEL})
if(LODESTAR_INSTALL)
  include(cmake/install.cmake)
endif()
include(cmake/mpi.cmake)

# A project that embeds Lodestar gets the target above and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(LODESTAR_BUILD_COMMAND "Build the lodestar command (needs CLI11 and nlohmann-json)" OFF)
option(LODESTAR_BUILD_TESTS "Build the tests (needs Catch2)" OFF)
option(LODESTAR_BUILD_EXAMPLES "Build the examples and the programs in the manual" OFF)
option(LODESTAR_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark and LEMON)" OFF)

include(cmake/development.cmake)
if(LODESTAR_INSTALL)
  include(cmake/package.cmake)
endif()
enable_testing()
add_subdirectory(examples)
if(LODESTAR_BUILD_COMMAND)
  add_subdirectory(cli)
endif()
if(LODESTAR_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(LODESTAR_BUILD_BENCHMARKS)
  lodestar_add_subdirectory_if_present(bench)
endif()
