regionfuzz_library(Runner
  ActionObserver.cpp Feedback.cpp Signals.cpp Symbolize.cpp TwoBuilds.cpp
  Workbench.cpp Worker.cpp
  LINK RegionFuzzExecutor ${CMAKE_DL_LIBS})
