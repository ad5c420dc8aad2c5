regionfuzz_library(Executor
  Executor.cpp InProcessExecutor.cpp OptProgram.cpp ProgramExecutor.cpp
  LINK RegionFuzzCore)
