regionfuzz_library(Jit Close.cpp Jit.cpp Lower.cpp
  LINK RegionFuzzInterpreter RegionFuzzTransforms MLIRExecutionEngineShared)
