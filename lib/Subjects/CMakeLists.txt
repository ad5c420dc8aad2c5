regionfuzz_library(Subjects
  InProcessRunner.cpp OptProgram.cpp PassSubjects.cpp ProgramRunner.cpp
  StockCatalogue.cpp UtilityArguments.cpp UtilitySubjects.cpp
  LINK RegionFuzzCore RegionFuzzSystem RegionFuzzTransforms)
