regionfuzz_library(Shim
  LoweringPasses.cpp Shim.cpp ShimBuilder.cpp Standalone.cpp
  LINK RegionFuzzCore RegionFuzzInterpreter)
