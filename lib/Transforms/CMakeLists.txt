include(RegionFuzzTableGen)

set(utilities Definedness.cpp EarlyExits.cpp FirstTrip.cpp Hazards.cpp
  InsertPoint.cpp KnownRange.cpp LoopInvariantCodeMotion.cpp LowerExits.cpp
  MotionPolicy.cpp MoveDefinitions.cpp Scopes.cpp SliceWalk.cpp Uses.cpp
  WaysOut.cpp)
set(passes Passes.cpp PinnedCalls.cpp Pins.cpp)
regionfuzz_library(Transforms ${utilities} ${passes}
  LINK RegionFuzzAnswers RegionFuzzDialect)
set_property(SOURCE ${utilities} PROPERTY UNITY_GROUP utilities)
set_property(SOURCE ${passes} PROPERTY UNITY_GROUP passes)
regionfuzz_tablegen(RegionFuzzTransforms Transforms/Passes.td
  Transforms/Passes.h.inc -gen-pass-decls -name Transforms)

# A program that links these objects uses them in place of the library's, and
# libFuzzer can then see inside the utilities.
add_library(RegionFuzzCoveredTransforms OBJECT ${utilities})
regionfuzz_configure(RegionFuzzCoveredTransforms)
target_link_libraries(RegionFuzzCoveredTransforms PUBLIC RegionFuzzTransforms)
target_compile_options(RegionFuzzCoveredTransforms PRIVATE
  ${REGIONFUZZ_COVERAGE})
set_target_properties(RegionFuzzTransforms RegionFuzzCoveredTransforms
  PROPERTIES UNITY_BUILD ${REGIONFUZZ_UNITY} UNITY_BUILD_MODE GROUP)
