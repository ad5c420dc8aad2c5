regionfuzz_program(bench-generators Generators.cpp LINK RegionFuzzGenerators)
regionfuzz_program(bench-sensitivity Sensitivity.cpp LINK RegionFuzzHarness)
regionfuzz_program(bench-identity Identity.cpp LINK RegionFuzzTriage)
regionfuzz_program(bench-floor Floor.cpp LINK RegionFuzzHarness)
regionfuzz_program(bench-utilities Utilities.cpp LINK RegionFuzzTransforms)
regionfuzz_program(bench-bury Bury.cpp LINK RegionFuzzHarness)
if(REGIONFUZZ_JIT)
  regionfuzz_plugin(jit-agreement JitAgreement.cpp)
  # The program that loads it supplies all of ours but the JIT.
  add_dependencies(jit-agreement RegionFuzzJit)
  target_link_libraries(jit-agreement PRIVATE $<TARGET_FILE:RegionFuzzJit>
    ${REGIONFUZZ_ENGINE_LIBRARY})
endif()
