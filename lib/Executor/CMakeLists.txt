regionfuzz_library(Executor
  InProcessExecutor.cpp OptProgram.cpp ProgramExecutor.cpp
  LINK RegionFuzzCore)
