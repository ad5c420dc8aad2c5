regionfuzz_library(Harness Defaults.cpp FuzzTarget.cpp Harness.cpp
  LINK RegionFuzzCampaign RegionFuzzGenerators RegionFuzzProperties
    RegionFuzzSubjects)
