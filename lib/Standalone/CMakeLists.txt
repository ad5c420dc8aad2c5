regionfuzz_library(Standalone
  Close.cpp LoweringPasses.cpp Runnable.cpp Shim.cpp
  LINK RegionFuzzCore RegionFuzzInterpreter)
