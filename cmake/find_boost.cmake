# Defines Boost::headers, if they can be found. Boost's own package file is preferred; CMake's
# module finds a bare folder of headers.
if(NOT TARGET Boost::headers AND NOT Boost_NO_BOOST_CMAKE)
  find_package(Boost 1.74 CONFIG QUIET)
endif()
if(NOT TARGET Boost::headers)
  find_package(Boost 1.74 QUIET)
endif()
