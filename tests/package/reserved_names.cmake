# Qt defines emit, signals and slots as macros, and Windows near and far. Fails if a header or an
# example uses one of them outside a comment or a string, or writes typedef for using.
file(GLOB_RECURSE files ${ROOT}/include/*.hpp ${ROOT}/examples/*.hpp ${ROOT}/examples/*.cpp)
if(NOT files)
  message(FATAL_ERROR "no sources under ${ROOT}")
endif()
foreach(file IN LISTS files)
  file(READ ${file} text)
  string(REGEX REPLACE "//[^\n]*|\"[^\"\n]*\"|#include[^\n]*" " " code "${text}")
  if(code MATCHES "[^A-Za-z0-9_](emit|signals|slots|near|far|typedef)[^A-Za-z0-9_]")
    message(SEND_ERROR "${file} names something '${CMAKE_MATCH_1}'")
  endif()
endforeach()
