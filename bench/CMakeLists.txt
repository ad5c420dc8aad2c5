regionfuzz_program(bench-generators Generators.cpp LINK RegionFuzzGenerators)
regionfuzz_program(bench-sensitivity Sensitivity.cpp LINK RegionFuzzHarness)
regionfuzz_program(bench-identity Identity.cpp LINK RegionFuzzTriage)
regionfuzz_program(bench-floor Floor.cpp LINK RegionFuzzHarness)
regionfuzz_program(bench-utilities Utilities.cpp LINK RegionFuzzTransforms)
regionfuzz_program(bench-bury Bury.cpp LINK RegionFuzzHarness)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 22)
  regionfuzz_plugin(mutants-plugin mutants/Floats.cpp mutants/Linalg.cpp
    mutants/Loops.cpp mutants/Plugin.cpp mutants/Transfers.cpp mutants/Views.cpp)
endif()
if(REGIONFUZZ_JIT)
  regionfuzz_plugin(jit-agreement JitAgreement.cpp)
  # The program that loads it supplies all of ours but the JIT.
  add_dependencies(jit-agreement RegionFuzzJit)
  target_link_libraries(jit-agreement PRIVATE $<TARGET_FILE:RegionFuzzJit>
    ${REGIONFUZZ_ENGINE_LIBRARY})
endif()
