lodestar_add_catch_test(parallel/threads_test threads_test.cpp)

# Open MPI leaks by design.
if(MSVC OR CMAKE_BUILD_TYPE STREQUAL "Sanitize" OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

# The launcher's options are Open MPI's.
find_program(OMPI_INFO ompi_info)
if(NOT TARGET lodestar::mpi OR NOT OMPI_INFO)
  return()
endif()

add_executable(parallel_ranks_test ranks_test.cpp)
target_link_libraries(parallel_ranks_test
  PRIVATE lodestar_checked lodestar_catch_main lodestar::mpi)
lodestar_start_precompiled(parallel_ranks_test lodestar_catch_headers)
foreach(ranks IN ITEMS 1 2 3 8)
  add_test(NAME parallel/ranks_${ranks} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/on_this_machine.sh
    ${ranks} $<TARGET_FILE:parallel_ranks_test>)
  set_tests_properties(parallel/ranks_${ranks} PROPERTIES LABELS needs:parallel_ranks_test
    COST ${ranks})
endforeach()

set(job bash ${CMAKE_CURRENT_SOURCE_DIR}/on_this_machine.sh 2 $<TARGET_FILE:parallel_ranks_test>)
add_test(NAME parallel/thread_level COMMAND ${job} "only the main thread*")
add_test(NAME parallel/early_return COMMAND ${job} "one rank returns early")
set_tests_properties(parallel/thread_level parallel/early_return
  PROPERTIES LABELS needs:parallel_ranks_test COST 6)
set_tests_properties(parallel/early_return
  PROPERTIES PASS_REGULAR_EXPRESSION "rank 1 has exited" TIMEOUT 60)

if(TARGET lodestar_mpi_command)
  add_test(NAME parallel/mpi_command
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/mpi_command.sh $<TARGET_FILE:lodestar_mpi_command>)
  set_tests_properties(parallel/mpi_command PROPERTIES LABELS needs:lodestar_mpi_command COST 15)
endif()
