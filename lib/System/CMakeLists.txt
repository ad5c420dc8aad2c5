regionfuzz_library(System
  Background.cpp Deadline.cpp Files.cpp Process.cpp Text.cpp)
