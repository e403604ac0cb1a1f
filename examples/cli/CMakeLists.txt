find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# main() and all that the subcommands share. It is lightly optimised, and an archive so that it is
# linked last: of the inline functions that both compile, the subcommands' copies must win.
file(GLOB shell_sources CONFIGURE_DEPENDS shell/*.cpp)
add_library(lodestar_shell STATIC ${shell_sources})
target_include_directories(lodestar_shell PUBLIC .)
target_compile_definitions(lodestar_shell PRIVATE LODESTAR_PACKAGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lodestar_shell
  PUBLIC lodestar_development
  PRIVATE lodestar_checked CLI11::CLI11 nlohmann_json::nlohmann_json)
if(NOT MSVC)
  # Parsing a dozen arguments is not worth half a minute of optimising.
  set_source_files_properties(shell/main.cpp PROPERTIES COMPILE_OPTIONS -O0
    SKIP_PRECOMPILE_HEADERS ON)
endif()
lodestar_start_precompiled(lodestar_shell)

# A subcommand is the files here that begin with its name. It registers itself.
set(LODESTAR_SUBCOMMANDS "" CACHE STRING "Build only the subcommands whose names begin with this")
file(GLOB subcommands CONFIGURE_DEPENDS ${LODESTAR_SUBCOMMANDS}*.cpp)
add_executable(lodestar_command ${subcommands})
set_target_properties(lodestar_command PROPERTIES OUTPUT_NAME lodestar)
target_link_libraries(lodestar_command PRIVATE lodestar_shell)
lodestar_start_precompiled(lodestar_command)
# Windows then gives arguments and the environment in UTF-8, which the names in files are in.
if(MINGW)
  enable_language(RC)
  target_sources(lodestar_command PRIVATE windows/utf8.rc)
elseif(WIN32)
  target_sources(lodestar_command PRIVATE windows/utf8.manifest)
endif()
set(LODESTAR_UNOPTIMISED "" CACHE STRING "Sources here to compile quickly, as they will barely run")
foreach(source IN LISTS LODESTAR_UNOPTIMISED)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O0)
endforeach()
if(LODESTAR_INSTALL)
  install(TARGETS lodestar_command)
endif()

lodestar_add_subdirectory_if_present(mpi)
