regionfuzz_unit_test(unit-tests GeneratorsTest.cpp PipelineTest.cpp
  ControlEditsTest.cpp EditsTest.cpp RoundTripTest.cpp
  PropertiesTest.cpp TransformsTest.cpp LINK RegionFuzzHarness)
