regionfuzz_library(Report
  CoverageMap.cpp HTMLReport.cpp Report.cpp
  LINK RegionFuzzEngine)
