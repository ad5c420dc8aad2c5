regionfuzz_library(Harness
  Defaults.cpp FuzzTarget.cpp Harness.cpp
  LINK RegionFuzzProperties RegionFuzzReport RegionFuzzSubjects)
