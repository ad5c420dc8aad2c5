if(NOT REGIONFUZZ_LIBFUZZER)
  return()
endif()
find_package(rapidcheck REQUIRED)

add_library(RouteTransforms OBJECT Transforms.cpp)
regionfuzz_configure(RouteTransforms)
regionfuzz_plugin(routes-plugin Plugin.cpp $<TARGET_OBJECTS:RouteTransforms>)
regionfuzz_program(routes-rapidcheck RapidCheck.cpp
  LINK RouteTransforms RegionFuzzHarness rapidcheck)
regionfuzz_program(routes-fuzzer Fuzzer.cpp
  LINK RouteTransforms RegionFuzzHarness ${REGIONFUZZ_FUZZING_ENGINE})

add_test(NAME routes COMMAND Python3::Interpreter -B
  ${CMAKE_CURRENT_SOURCE_DIR}/routes.py ${PROJECT_BINARY_DIR}
  ${LLVM_TOOLS_BINARY_DIR}/mlir-opt)
