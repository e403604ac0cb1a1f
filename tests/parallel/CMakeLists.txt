lodestar_add_catch_test(parallel/threads_test threads_test.cpp)

# ThreadSanitizer cannot be combined with the other sanitizers, and Open MPI leaks by design.
if(MSVC OR CMAKE_BUILD_TYPE STREQUAL "Sanitize" OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
   AND NOT CMAKE_CROSSCOMPILING)
  lodestar_add_catch_test(parallel/thread_sanitizer threads_test.cpp)
  target_compile_options(parallel_thread_sanitizer PRIVATE -fsanitize=thread -g1)
  target_link_options(parallel_thread_sanitizer PRIVATE -fsanitize=thread)
endif()

# The launcher's options are Open MPI's.
find_program(OMPI_INFO ompi_info)
if(NOT TARGET lodestar::mpi OR NOT OMPI_INFO)
  return()
endif()

add_executable(parallel_ranks_test ranks_test.cpp)
target_link_libraries(parallel_ranks_test
  PRIVATE lodestar_checked lodestar_catch_main lodestar::mpi)
foreach(ranks IN ITEMS 1 2 3 8)
  add_test(NAME parallel/ranks_${ranks} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/on_this_machine.sh
    ${ranks} $<TARGET_FILE:parallel_ranks_test>)
endforeach()

if(TARGET lodestar_mpi_command)
  add_test(NAME parallel/mpi_command
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/mpi_command.sh $<TARGET_FILE:lodestar_mpi_command>)
endif()
