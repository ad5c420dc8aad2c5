include(RegionFuzzTableGen)

# The passes, and what they share with the subjects. They hold no logic that is
# worth covering, so both builds of the library take the same objects.
add_library(RegionFuzzPassObjects OBJECT Passes.cpp PinnedCalls.cpp Pins.cpp)
regionfuzz_configure(RegionFuzzPassObjects)
target_link_libraries(RegionFuzzPassObjects PRIVATE RegionFuzzDialect)
regionfuzz_tablegen(RegionFuzzPassObjects Transforms/Passes.td
  Transforms/Passes.h.inc -gen-pass-decls -name Transforms)

foreach(name Transforms TransformsCovered)
  regionfuzz_library(${name}
    EarlyExits.cpp
    InsertPoint.cpp
    LoopInvariantCodeMotion.cpp
    LowerExits.cpp
    MoveDefinitions.cpp
    SliceWalk.cpp
    Speculation.cpp
    Uses.cpp
    WaysOut.cpp
    $<TARGET_OBJECTS:RegionFuzzPassObjects>
    LINK RegionFuzzDialect)
  add_dependencies(RegionFuzz${name} RegionFuzzPassObjects)
endforeach()

# The copy that the fuzzing programs link, for libFuzzer to see inside.
target_compile_options(RegionFuzzTransformsCovered PRIVATE
  -fsanitize-coverage=inline-8bit-counters,pc-table)
