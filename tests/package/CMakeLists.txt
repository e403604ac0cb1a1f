# Lodestar as users meet it: its headers one by one, its manual, and its CMake package.
if(NOT LODESTAR_BUILD_EXAMPLES)
  return()
endif()

# The headers may ask no more of a user's project than C++20.
set(standard ${CMAKE_CXX_STANDARD})
set(CMAKE_CXX_STANDARD 20)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
if(NOT TARGET lodestar::mpi)
  list(FILTER headers EXCLUDE REGEX "[/_]mpi[/_.]|distributed")
endif()
include(headers_alone.cmake)

# And all of them together, after Windows' own, whose macros and declarations they must agree with.
if(WIN32)
  list(PREPEND headers windows.h psapi.h)
endif()
list(JOIN headers ">\n#include <" together)
file(CONFIGURE OUTPUT together.cpp CONTENT "#include <${together}>\n")
add_library(headers_together OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/together.cpp)
target_link_libraries(headers_together
  PRIVATE lodestar_development $<TARGET_NAME_IF_EXISTS:lodestar::mpi>)
add_dependencies(headers_alone headers_together)
set(CMAKE_CXX_STANDARD ${standard})

include(snippets.cmake)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages)
  lodestar_test_snippets(${page})
endforeach()

foreach(check IN ITEMS reserved_names layers)
  add_test(NAME package/${check} COMMAND ${CMAKE_COMMAND}
    -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/${check}.cmake)
endforeach()

if(NOT MSVC)
  add_executable(package_game_engine_build game_engine_build.cpp)
  target_link_libraries(package_game_engine_build PRIVATE lodestar_development)
  target_compile_options(package_game_engine_build PRIVATE -O3 -fno-exceptions -fno-rtti)
  add_test(NAME package/game_engine_build COMMAND package_game_engine_build)
  set_tests_properties(package/game_engine_build PROPERTIES LABELS needs:package_game_engine_build)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  foreach(way IN ITEMS find_package add_subdirectory FetchContent)
    add_test(NAME package/${way} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/consume.sh ${way}
      -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DBoost_DIR=${Boost_DIR})
  endforeach()
  if(LODESTAR_BUILD_COMMAND AND LODESTAR_INSTALL)
    add_test(NAME package/unpack COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/unpack.sh
      ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
    set_tests_properties(package/unpack PROPERTIES LABELS needs:cli/all COST 9)
  endif()
endif()

# Arm fuses a product and a sum unless told not to; here that must be asked for.
if(NOT MSVC)
  add_executable(package_fused fused.cpp)
  target_link_libraries(package_fused PRIVATE lodestar_development)
  target_compile_options(package_fused PRIVATE -O2 -ffp-contract=fast)
  if(NOT CMAKE_CROSSCOMPILING)
    target_compile_options(package_fused PRIVATE -march=native)
  endif()
  add_test(NAME package/fused COMMAND package_fused)
  set_tests_properties(package/fused PROPERTIES LABELS needs:package_fused)
endif()
