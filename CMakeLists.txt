cmake_minimum_required(VERSION 3.25)
project(RegionFuzz VERSION 0.3.0 LANGUAGES C CXX
  DESCRIPTION "Fuzzing and property testing for MLIR transforms")

option(REGIONFUZZ_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(REGIONFUZZ_WERROR "Treat warnings as errors" OFF)
option(REGIONFUZZ_UNITY "Compile the sources of a library together" ON)
set(REGIONFUZZ_SANITIZE "" CACHE STRING
  "Sanitizers for our own code, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(RegionFuzzDependencies)
include(RegionFuzzTargets)

foreach(dir lib/System lib/Answers lib/Core lib/Dialect lib/Transforms
    lib/TransformOps lib/Interpreter lib/Shim generators properties lib/Executor
    lib/Subjects lib/Runner lib/Cases lib/Coverage lib/Reduce lib/Triage
    lib/Engine lib/Report lib/Fuzz lib/Harness tools/regionfuzz-opt
    tools/regionfuzz)
  add_subdirectory(${dir})
endforeach()
if(REGIONFUZZ_LIBFUZZER)
  add_subdirectory(fuzzers)
endif()
regionfuzz_enforce_layers()
include(RegionFuzzInstall)

if(REGIONFUZZ_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(test)
endif()
