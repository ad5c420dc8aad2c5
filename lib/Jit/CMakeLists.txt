regionfuzz_library(Jit Close.cpp Jit.cpp
  LINK RegionFuzzInterpreter RegionFuzzTransforms MLIRExecutionEngineShared)
