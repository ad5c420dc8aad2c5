regionfuzz_library(Subjects
  InProcessRunner.cpp OptTool.cpp PassSubjects.cpp StockCatalogue.cpp
  UtilityArguments.cpp UtilitySubjects.cpp
  LINK RegionFuzzCore RegionFuzzTransforms)
