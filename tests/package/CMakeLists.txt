# Lodestar as users meet it: its headers one by one, its manual, and its CMake package.
if(NOT LODESTAR_BUILD_EXAMPLES)
  return()
endif()

# Building this library is the check that each header compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(lodestar_headers_alone OBJECT)
target_link_libraries(lodestar_headers_alone PRIVATE lodestar_development)
if(TARGET lodestar::mpi)
  target_link_libraries(lodestar_headers_alone PRIVATE lodestar::mpi)
else()
  list(FILTER headers EXCLUDE REGEX "[/_]mpi[/_.]|distributed")
endif()
if(NOT CMAKE_CROSSCOMPILING)
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(lodestar_headers_alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
  endforeach()
endif()

# And all of them together, after Windows' own, whose macros and declarations they must agree with.
if(WIN32)
  list(PREPEND headers windows.h psapi.h)
endif()
list(JOIN headers ">\n#include <" together)
file(CONFIGURE OUTPUT together.cpp CONTENT "#include <${together}>\n")
target_sources(lodestar_headers_alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/together.cpp)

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
  lodestar_add_program_test(package/game_engine_build game_engine_build.cpp)
  target_compile_options(package_game_engine_build PRIVATE -fno-exceptions -fno-rtti)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  foreach(way IN ITEMS find_package add_subdirectory FetchContent)
    add_test(NAME package/${way} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/consume.sh ${way}
      -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DBoost_DIR=${Boost_DIR})
  endforeach()
  if(LODESTAR_BUILD_COMMAND AND LODESTAR_INSTALL)
    add_test(NAME package/unpack COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/unpack.sh
      ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
  endif()
endif()
