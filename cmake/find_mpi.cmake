# Defines lodestar::mpi if MPI is installed. It links Boost.Serialization if that is too, for states
# that are not plain. It is a function so that it changes none of the caller's variables, such as
# what Boost_LIBRARIES lists.
function(lodestar_find_mpi)
  find_package(MPI 3.0 QUIET COMPONENTS CXX)
  find_package(Boost 1.74 CONFIG QUIET COMPONENTS serialization)
  if(MPI_CXX_FOUND)
    # An embedding project links it from a folder above this one.
    add_library(lodestar::mpi INTERFACE IMPORTED GLOBAL)
    target_link_libraries(lodestar::mpi
      INTERFACE lodestar::lodestar MPI::MPI_CXX $<TARGET_NAME_IF_EXISTS:Boost::serialization>)
  endif()
endfunction()

if(NOT TARGET lodestar::mpi)
  lodestar_find_mpi()
endif()
