# Settings for this project's own programs. None of them reaches a user of lodestar::lodestar.

if(NOT CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 23)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(LODESTAR_WARNINGS_AS_ERRORS "Fail the build on a compiler warning"
  $ENV{LODESTAR_WARNINGS_AS_ERRORS})
find_package(Threads REQUIRED)

# The library, threads and the warnings: what every program here links.
add_library(lodestar_development INTERFACE)
target_link_libraries(lodestar_development INTERFACE lodestar::lodestar Threads::Threads)

# The same for programs that are run once, where compiling takes longer than running.
add_library(lodestar_checked INTERFACE)
target_link_libraries(lodestar_checked INTERFACE lodestar_development)

# MPI's old C++ bindings do not compile without warnings.
target_compile_definitions(lodestar_development INTERFACE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)

if(NOT MSVC)
  target_compile_options(lodestar_development INTERFACE
    -Wall -Wextra -Wconversion -Wshadow -Wpedantic
    "$<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option;-Wno-c2y-extensions>" # Catch2 has one
    $<$<BOOL:${LODESTAR_WARNINGS_AS_ERRORS}>:-Werror>)
  target_compile_options(lodestar_checked INTERFACE $<$<CONFIG:Release>:-O1> -UNDEBUG)
endif()

# Every preset that is only tested spares the compiler the work that makes searches fast.
option(LODESTAR_QUICK_BUILD "Precompile headers, and force no inlining" OFF)
if(LODESTAR_QUICK_BUILD)
  target_compile_definitions(lodestar_development INTERFACE LODESTAR_NO_FORCED_INLINING)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Less collecting of garbage, and none of the passes of -Og that cost more than they save here.
    target_compile_options(lodestar_development INTERFACE --param=ggc-min-heapsize=1000000
      -fno-ipa-pure-const -fno-ipa-reference -fno-tree-fre -fno-forward-propagate
      -fno-cprop-registers -fno-ipa-modref -fno-ipa-profile -fno-tree-ccp -fno-tree-dse -fno-dse
      -fno-tree-sink -fno-tree-ter -fno-tree-slsr -fno-shrink-wrap -fno-reorder-blocks
      -fno-guess-branch-probability)
  endif()
endif()
add_custom_target(precompiled)

# Parses the headers once, for an empty library called `name`.
function(lodestar_precompile name)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${name} PRIVATE lodestar_checked)
  target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp ${ARGN})
  add_dependencies(precompiled ${name})
endfunction()

# Clang-tidy checks the whole library once, and as the benchmarks use it. For other programs it needs
# only the library's outline, and so instantiates no engine again.
function(lodestar_precompile_in_outline name)
  if(LODESTAR_FOR_LINT)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp)
    list(FILTER headers EXCLUDE REGEX "[/_]mpi[/_.]|distributed_astar")
    list(JOIN headers "\"\n#include \"" all)
    file(CONFIGURE OUTPUT outline.hpp CONTENT "#include \"${all}\"\n")
    lodestar_precompile(${name} ${ARGN} ${CMAKE_CURRENT_BINARY_DIR}/outline.hpp)
    target_compile_options(${name} PRIVATE "SHELL:-Xclang -skip-function-bodies")
  else()
    lodestar_precompile(${name} ${ARGN})
  endif()
endfunction()
lodestar_precompile_in_outline(lodestar_common_headers)
if(LODESTAR_FOR_LINT) # What only the library calls would seem unused. GCC warns of the rest.
  target_compile_options(lodestar_development INTERFACE
    -Wno-unused-function -Wno-unneeded-internal-declaration)
endif()

# Lets `target` start from those, or from the precompiled library given.
function(lodestar_start_precompiled target)
  list(APPEND ARGN lodestar_common_headers)
  list(GET ARGN 0 headers)
  if(LODESTAR_QUICK_BUILD AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()

function(lodestar_add_subdirectory_if_present folder)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endfunction()

# Builds `source` and runs it as the test `name`, which passes when the program returns 0.
# Further arguments are libraries.
function(lodestar_add_program_test name source)
  string(MAKE_C_IDENTIFIER ${name} target)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE lodestar_checked ${ARGN})
  if(lodestar_catch_main IN_LIST ARGN)
    lodestar_start_precompiled(${target} lodestar_catch_headers)
  else()
    lodestar_start_precompiled(${target})
  endif()
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES LABELS needs:${target})
endfunction()
