cmake_minimum_required(VERSION 3.25)
project(RegionFuzz VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Fuzzing and property testing for MLIR transforms")

option(REGIONFUZZ_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(REGIONFUZZ_WERROR "Treat warnings as errors" OFF)
set(REGIONFUZZ_SANITIZE "" CACHE STRING
  "Sanitizers for our own code, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(MLIR REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "regionfuzz needs MLIR 22, not ${LLVM_PACKAGE_VERSION}")
endif()
list(APPEND CMAKE_MODULE_PATH
  ${PROJECT_SOURCE_DIR}/cmake ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(GNUInstallDirs)
include(RegionFuzzTargets)

execute_process(OUTPUT_VARIABLE runtimes OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang --print-resource-dir)
find_library(REGIONFUZZ_LIBFUZZER REQUIRED
  NAMES clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer_no_main
  HINTS ${runtimes}/lib/linux ${runtimes}/lib/${LLVM_HOST_TRIPLE})

foreach(dir lib/System lib/Answers lib/Core lib/Dialect lib/Transforms lib/Interpreter lib/Jit
    generators properties lib/Subjects lib/Runner lib/Triage lib/Campaign
    lib/Harness tools/regionfuzz-opt tools/regionfuzz fuzzers)
  add_subdirectory(${dir})
endforeach()
regionfuzz_enforce_layers()
include(RegionFuzzInstall)

if(REGIONFUZZ_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(test)
endif()
