include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/lodestar)
write_basic_package_version_file(lodestar-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(DIRECTORY include/lodestar TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS lodestar EXPORT lodestar-targets)
install(EXPORT lodestar-targets NAMESPACE lodestar:: DESTINATION ${package_dir})
install(FILES
  cmake/find_boost.cmake
  cmake/lodestar-config.cmake
  ${PROJECT_BINARY_DIR}/lodestar-config-version.cmake
  DESTINATION ${package_dir})

# Relative to the file itself, so that an unpacked tarball works wherever it is put.
file(RELATIVE_PATH includes_from_pkgconfig
  ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/lodestar.pc.in lodestar.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lodestar.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
