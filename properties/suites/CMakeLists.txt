find_package(rapidcheck REQUIRED)
add_library(RegionFuzzSuites OBJECT Laws.cpp MotionLaws.cpp OracleSuites.cpp
  QueryLaws.cpp)
regionfuzz_configure(RegionFuzzSuites)
target_link_libraries(RegionFuzzSuites PUBLIC RegionFuzzHarness rapidcheck
  GTest::gtest)
regionfuzz_unit_test(property-suites LINK RegionFuzzSuites)
set_tests_properties(property-suites PROPERTIES
  ENVIRONMENT "RC_PARAMS=seed=1 max_success=1000")
