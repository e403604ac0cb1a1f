if(NOT TARGET lodestar::mpi OR NOT "puzzle" MATCHES "^${LODESTAR_SUBCOMMANDS}")
  return()
endif()

# The puzzle subcommand, with this folder's menu of algorithms. Its sources that never see the menu
# are not compiled again.
add_executable(lodestar_mpi_command ranks.cpp ../puzzle.cpp ../puzzle_large.cpp
  "$<FILTER:$<TARGET_OBJECTS:lodestar_command>,INCLUDE,/puzzle_(file|guides)[.]cpp[.]>")
add_dependencies(lodestar_mpi_command lodestar_command)
set_target_properties(lodestar_mpi_command PROPERTIES OUTPUT_NAME lodestar-mpi)
target_include_directories(lodestar_mpi_command BEFORE PRIVATE .)
target_link_libraries(lodestar_mpi_command PRIVATE lodestar_shell lodestar::mpi)
lodestar_start_precompiled(lodestar_mpi_command)
if(LODESTAR_INSTALL)
  install(TARGETS lodestar_mpi_command)
endif()
