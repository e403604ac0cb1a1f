find_package(benchmark 1.7 REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/dijkstra.h REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)

# Each source registers its own cases, so a new file here joins the suite.
file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
add_executable(bench ${sources})
target_include_directories(bench SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
target_link_libraries(bench PRIVATE lodestar_development benchmark::benchmark ${LEMON_LIBRARY})
lodestar_precompile(lodestar_bench_headers)
lodestar_start_precompiled(bench lodestar_bench_headers)
