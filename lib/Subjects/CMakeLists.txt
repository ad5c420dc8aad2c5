# The program chooses which build of the utilities these call.
regionfuzz_library(Subjects
  InProcessRunner.cpp OptTool.cpp PassSubjects.cpp StockCatalogue.cpp
  UtilityArguments.cpp UtilitySubjects.cpp
  LINK RegionFuzzCore RegionFuzzDialect)
