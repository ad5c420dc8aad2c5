regionfuzz_library(Runner
  ActionObserver.cpp CaseFile.cpp Feedback.cpp LitScript.cpp PipelineLowering.cpp
  RunLines.cpp Signals.cpp Workbench.cpp Worker.cpp
  LINK RegionFuzzCore RegionFuzzSystem ${CMAKE_DL_LIBS})
