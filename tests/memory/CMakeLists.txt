# The sanitizers reserve more address space than these tests allow, and QEMU ignores the limit.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_BUILD_TYPE STREQUAL "Sanitize"
   OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(hopeless hopeless.cpp)
target_link_libraries(hopeless PRIVATE lodestar_checked)
lodestar_start_precompiled(hopeless)
foreach(trial numbers strings long_path long_walk long_climb long_escapes heavy_path heavy_walk
    heavy_climb heavy_escapes heavy_deepening heavy_threads heavy_retreat
    heavy_path/data heavy_path/vastly_limited heavy_path/limited heavy_walk/limited
    heavy_climb/limited heavy_escapes/limited heavy_deepening/limited heavy_threads/limited)
  string(REPLACE "/" ";" arguments ${trial})
  add_test(NAME memory/${trial} COMMAND hopeless ${arguments})
  set_tests_properties(memory/${trial} PROPERTIES LABELS needs:hopeless)
endforeach()

lodestar_add_catch_test(memory/scarcity_test scarcity_test.cpp)
