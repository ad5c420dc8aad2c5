regionfuzz_unit_test(unit-tests GeneratorsTest.cpp PipelineTest.cpp
  PropertiesTest.cpp TransformsTest.cpp LINK RegionFuzzHarness)
