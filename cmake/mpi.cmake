# The optional component lodestar::mpi, for distributed_astar. It is header-only too, so the file
# that finds what it links to serves the build tree and the installed package alike.
option(LODESTAR_MPI "Offer lodestar::mpi if MPI is installed" ${PROJECT_IS_TOP_LEVEL})
if(LODESTAR_MPI)
  include(${CMAKE_CURRENT_LIST_DIR}/find_mpi.cmake)
endif()

if(LODESTAR_INSTALL)
  install(FILES cmake/find_mpi.cmake DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/lodestar)
endif()
