find_package(Catch2 REQUIRED)

add_library(lodestar_catch_main STATIC support/catch_main.cpp)
target_include_directories(lodestar_catch_main PUBLIC .)
if(Catch2_VERSION VERSION_LESS 3)
  target_link_libraries(lodestar_catch_main PUBLIC Catch2::Catch2)
else()
  target_link_libraries(lodestar_catch_main PUBLIC Catch2::Catch2WithMain)
endif()
if(NOT MSVC)
  target_compile_options(lodestar_catch_main PRIVATE -O0)
endif()

lodestar_precompile_in_outline(lodestar_catch_headers support/catch.hpp)
target_link_libraries(lodestar_catch_headers PRIVATE lodestar_catch_main)

# Builds the Catch2 file `source` and runs it as the test `name`; further arguments are libraries.
function(lodestar_add_catch_test name source)
  lodestar_add_program_test(${name} ${source} lodestar_catch_main ${ARGN})
endfunction()

# A folder with its own CMakeLists.txt says for itself how its files are built.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  list(FILTER sources EXCLUDE REGEX "^${folder}/")
  add_subdirectory(${folder})
endforeach()

foreach(source IN LISTS sources)
  string(REGEX REPLACE "\\.cpp$" "" name ${source})
  lodestar_add_catch_test(${name} ${source})
endforeach()

# Under the sanitizers, these run long enough to repay optimising.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set_source_files_properties(core/faults_test.cpp problems/grid_test.cpp problems/tsp_test.cpp
    PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()

if(LODESTAR_BUILD_COMMAND)
  set(command $<TARGET_FILE:lodestar_command>)
  if(CMAKE_CROSSCOMPILING_EMULATOR)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
    file(GENERATE OUTPUT emulated CONTENT "#!/bin/sh\nexec ${emulator} '${command}' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(command ${CMAKE_CURRENT_BINARY_DIR}/emulated)
  endif()
  file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME cli/${name} COMMAND bash ${script} ${command})
    set_tests_properties(cli/${name} PROPERTIES LABELS needs:lodestar_command)
  endforeach()
endif()
