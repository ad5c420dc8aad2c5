regionfuzz_unit_test(op-tests OpsTest.cpp Table.cpp LINK RegionFuzzShim RegionFuzzTransforms ${REGIONFUZZ_JIT_LIBRARY})
set_property(SOURCE OpsTest.cpp PROPERTY COMPILE_DEFINITIONS
  REGIONFUZZ_JIT=$<BOOL:${REGIONFUZZ_JIT}>)
set_tests_properties(op-tests PROPERTIES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
