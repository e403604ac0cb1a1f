# Defines Boost::headers, if they can be found: by Boost's own package file, or in the bare folder
# that Boost_INCLUDE_DIR names.
if(NOT TARGET Boost::headers AND NOT Boost_NO_BOOST_CMAKE)
  find_package(Boost 1.74 CONFIG QUIET)
endif()
if(NOT TARGET Boost::headers AND EXISTS "${Boost_INCLUDE_DIR}/boost/version.hpp")
  add_library(Boost::headers INTERFACE IMPORTED)
  target_include_directories(Boost::headers INTERFACE "${Boost_INCLUDE_DIR}")
endif()
