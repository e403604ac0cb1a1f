# The sanitizers reserve more address space than these tests allow, and QEMU ignores the limit.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_BUILD_TYPE STREQUAL "Sanitize"
   OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(hopeless hopeless.cpp)
target_link_libraries(hopeless PRIVATE lodestar_checked)
lodestar_start_precompiled(hopeless)
foreach(trial numbers strings long_path long_walk long_climb long_escapes heavy_path heavy_walk
    heavy_climb heavy_escapes heavy_deepening heavy_threads heavy_retreat limited vastly_limited data)
  add_test(NAME memory/${trial} COMMAND hopeless ${trial})
  set_tests_properties(memory/${trial} PROPERTIES LABELS needs:hopeless)
endforeach()

lodestar_add_catch_test(memory/scarcity_test scarcity_test.cpp)
