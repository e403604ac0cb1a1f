# Without a mistake the program builds and runs. With each, the first error must be our sentence.
lodestar_add_program_test(mistakes/none mistakes.cpp)

set(source ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
file(STRINGS ${source} expectations REGEX "^// EXPECT ")
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND flags -fmax-errors=1)
  if(LODESTAR_QUICK_BUILD) # GCC finds the precompiled form beside this file, if the flags match.
    set(macros $<TARGET_PROPERTY:lodestar_common_headers,COMPILE_DEFINITIONS>)
    list(APPEND flags ${CMAKE_CXX_FLAGS_CHECK} "-D$<JOIN:${macros},$<SEMICOLON>-D>" -Winvalid-pch
      -include ${PROJECT_BINARY_DIR}/CMakeFiles/lodestar_common_headers.dir/cmake_pch.hxx)
  endif()
else()
  list(APPEND flags -ferror-limit=1)
endif()
foreach(line IN LISTS expectations)
  string(REGEX MATCH "EXPECT ([A-Z_]+) (.*)" _ "${line}")
  add_test(NAME mistakes/${CMAKE_MATCH_1}
           COMMAND ${CMAKE_CXX_COMPILER} ${flags} -std=c++${CMAKE_CXX_STANDARD} -fsyntax-only
                   -D${CMAKE_MATCH_1} -I${PROJECT_SOURCE_DIR}/include
                   -idirafter $<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>
                   ${source} COMMAND_EXPAND_LISTS)
  set_tests_properties(mistakes/${CMAKE_MATCH_1} PROPERTIES
                       LABELS "compiles;needs:lodestar_common_headers"
                       PASS_REGULAR_EXPRESSION "error: [^\n]*lodestar: [^\n]*${CMAKE_MATCH_2}")
endforeach()
