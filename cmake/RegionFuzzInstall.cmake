# `cmake --install` and `cpack`.
include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY REGIONFUZZ_LAYERS)
set_target_properties(RegionFuzzBase PROPERTIES EXPORT_NAME Headers)
add_library(RegionFuzz::Headers ALIAS RegionFuzzBase)
set_target_properties(regionfuzz regionfuzz-opt PROPERTIES
  INSTALL_RPATH ${LLVM_LIBRARY_DIR})
install(TARGETS regionfuzz regionfuzz-opt RegionFuzzBase ${libraries}
  EXPORT RegionFuzzTargets)

install(DIRECTORY include/ ${PROJECT_BINARY_DIR}/include/ TYPE INCLUDE
  FILES_MATCHING PATTERN *.h PATTERN *.h.inc PATTERN *.td)
set(data ${CMAKE_INSTALL_DATADIR}/regionfuzz)
install(DIRECTORY corpus/findings/ DESTINATION ${data}/baseline)
install(DIRECTORY examples DESTINATION ${data} USE_SOURCE_PERMISSIONS)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/RegionFuzz)
install(EXPORT RegionFuzzTargets NAMESPACE RegionFuzz:: DESTINATION ${package})
configure_file(cmake/RegionFuzzConfig.cmake.in RegionFuzzConfig.cmake @ONLY)
write_basic_package_version_file(RegionFuzzConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/RegionFuzzConfig.cmake
  ${PROJECT_BINARY_DIR}/RegionFuzzConfigVersion.cmake DESTINATION ${package})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_NAME regionfuzz)
  set(CPACK_PACKAGE_CONTACT "The regionfuzz project")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libmlir-${LLVM_VERSION_MAJOR}-dev)
  include(CPack)
endif()
