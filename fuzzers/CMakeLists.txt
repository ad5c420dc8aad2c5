# ClusterFuzz names the engine; otherwise it is the libFuzzer beside the other.
string(REPLACE fuzzer_no_main fuzzer libfuzzer ${REGIONFUZZ_LIBFUZZER})
set(REGIONFUZZ_FUZZING_ENGINE ${libfuzzer} CACHE STRING
  "The library or flag that gives the fuzz targets their main")

function(regionfuzz_fuzzer name source)
  add_library(RegionFuzzFuzzer${source} OBJECT ${source}.cpp ${ARGN})
  regionfuzz_configure(RegionFuzzFuzzer${source})
  target_link_libraries(RegionFuzzFuzzer${source} PUBLIC RegionFuzzHarness)
  regionfuzz_program(fuzz-${name} LINK RegionFuzzFuzzer${source}
    RegionFuzzCoveredTransforms ${REGIONFUZZ_FUZZING_ENGINE})
  add_dependencies(fuzzers fuzz-${name})
endfunction()

add_custom_target(fuzzers)
regionfuzz_fuzzer(early-exits EarlyExits)
regionfuzz_fuzzer(insert-after InsertAfter)
regionfuzz_fuzzer(licm LICM)
regionfuzz_fuzzer(lower-exits LowerExits)
regionfuzz_fuzzer(move-definitions MoveDefinitions)
regionfuzz_fuzzer(move-dependencies MoveDependencies)
regionfuzz_fuzzer(slice-walk SliceWalk)
# With the same `free`, a use of an erased value has the id of the baseline.
regionfuzz_fuzzer(stock Stock ${PROJECT_SOURCE_DIR}/tools/regionfuzz/Quarantine.cpp)
