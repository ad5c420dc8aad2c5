regionfuzz_unit_test(op-tests OpsTest.cpp Table.cpp LINK RegionFuzzCore
  RegionFuzzJit)
set_tests_properties(op-tests PROPERTIES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
