regionfuzz_library(System
  Deadline.cpp Files.cpp Program.cpp Text.cpp)
