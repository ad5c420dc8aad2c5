regionfuzz_unit_test(unit-tests AdoptionTest.cpp GeneratorsTest.cpp PipelineTest.cpp
  ControlEditsTest.cpp EditsTest.cpp ShapeEditsTest.cpp RoundTripTest.cpp
  CatalogueTest.cpp SchedulesTest.cpp SteeringTest.cpp TextEditsTest.cpp
  CaseTextTest.cpp CompareTest.cpp CrashTest.cpp TriageTest.cpp RunLinesTest.cpp SignatureTest.cpp
  InputSearchTest.cpp PropertiesTest.cpp RefinementTest.cpp TransformsTest.cpp
  LINK RegionFuzzHarness)
