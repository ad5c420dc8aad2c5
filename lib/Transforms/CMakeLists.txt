include(RegionFuzzTableGen)

set(utilities Definedness.cpp EarlyExits.cpp InsertPoint.cpp KnownRange.cpp
  LoopInvariantCodeMotion.cpp LowerExits.cpp MoveDefinitions.cpp SliceWalk.cpp
  Speculation.cpp Uses.cpp WaysOut.cpp)
regionfuzz_library(Transforms ${utilities} Passes.cpp PinnedCalls.cpp Pins.cpp
  LINK RegionFuzzAnswers RegionFuzzDialect)
regionfuzz_tablegen(RegionFuzzTransforms Transforms/Passes.td
  Transforms/Passes.h.inc -gen-pass-decls -name Transforms)

# A program that links these objects uses them in place of the library's, and
# libFuzzer can then see inside the utilities.
add_library(RegionFuzzCoveredTransforms OBJECT ${utilities})
regionfuzz_configure(RegionFuzzCoveredTransforms)
target_link_libraries(RegionFuzzCoveredTransforms PUBLIC RegionFuzzTransforms)
target_compile_options(RegionFuzzCoveredTransforms PRIVATE
  ${REGIONFUZZ_COVERAGE})
