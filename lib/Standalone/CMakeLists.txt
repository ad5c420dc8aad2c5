regionfuzz_library(Standalone Close.cpp LoweringPasses.cpp Runnable.cpp
  LINK RegionFuzzCore RegionFuzzInterpreter)
