regionfuzz_library(Runner
  CaseFile.cpp Death.cpp Feedback.cpp Workbench.cpp Worker.cpp
  LINK RegionFuzzCore ${CMAKE_DL_LIBS})
