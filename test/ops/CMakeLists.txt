regionfuzz_unit_test(op-tests OpsTest.cpp Table.cpp LINK RegionFuzzInterpreter
  RegionFuzzCore)
set_tests_properties(op-tests PROPERTIES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
