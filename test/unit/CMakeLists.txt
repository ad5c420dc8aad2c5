regionfuzz_unit_test(unit-tests GeneratorsTest.cpp PipelineTest.cpp
  ControlEditsTest.cpp EditsTest.cpp RoundTripTest.cpp
  PropertiesTest.cpp RefinementTest.cpp TransformsTest.cpp LINK RegionFuzzHarness)
