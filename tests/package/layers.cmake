# Fails if a header includes one from a later layer, uses what only detail/ may, or has a
# template template parameter; or if the command uses a private name.
cmake_minimum_required(VERSION 4.4)
set(layers detail state core open closed engine/shared engine/graph engine/depth_first engine/local
  engine/in_place engine algorithms queries heuristics problems parallel io)

# The most specific layer that `header` lies in; past them all for lodestar.hpp.
function(layer_of header result)
  list(LENGTH layers found)
  cmake_path(GET header PARENT_PATH folder)
  while(folder AND NOT folder IN_LIST layers)
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
  if(folder)
    list(FIND layers ${folder} found)
  endif()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE headers RELATIVE ${ROOT}/include/lodestar ${ROOT}/include/lodestar/*.hpp)
if(NOT headers)
  message(FATAL_ERROR "no headers under ${ROOT}")
endif()
foreach(header IN LISTS headers)
  layer_of(${header} own)
  file(STRINGS ${ROOT}/include/lodestar/${header} includes REGEX "^#include <lodestar/")
  list(TRANSFORM includes REPLACE "^#include <lodestar/([^>]*)>.*" "\\1")
  foreach(included IN LISTS includes)
    layer_of(${included} other)
    if(other GREATER own)
      message(SEND_ERROR "${header} includes ${included}, from a later layer")
    endif()
  endforeach()

  # After checking a constrained template template parameter, GCC 12 may give one answer for those
  # concepts whatever the type, so that a problem seems to have another's optional members.
  file(STRINGS ${ROOT}/include/lodestar/${header} risky REGEX "template <[^>]*> (class|typename) ")
  if(risky)
    message(SEND_ERROR "${header} has a template template parameter: ${risky}")
  endif()

  file(STRINGS ${ROOT}/include/lodestar/${header} unportable
    REGEX "^# *(if|define)|__builtin|__attribute__|__int128|gnu::|<sys/|<unistd")
  if(unportable AND NOT header MATCHES "^detail/")
    message(SEND_ERROR "${header} has what belongs in detail/: ${unportable}")
  endif()
endforeach()

# The command is written as a user's program would be.
file(GLOB_RECURSE sources ${ROOT}/cli/*.?pp)
foreach(source IN LISTS sources)
  file(STRINGS ${source} private REGEX "lodestar/(detail|engine)/|(^|[^:]|lodestar::)detail::")
  if(private)
    message(SEND_ERROR "${source} uses what is not public: ${private}")
  endif()
endforeach()
