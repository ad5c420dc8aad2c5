regionfuzz_library(Properties
  ReferenceDominance.cpp
  LINK RegionFuzzCore)
