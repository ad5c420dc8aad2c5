regionfuzz_library(System
  Deadline.cpp Files.cpp Process.cpp Text.cpp)
