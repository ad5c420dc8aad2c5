regionfuzz_library(Runner
  ActionObserver.cpp CheckQueue.cpp Feedback.cpp PatternHook.cpp Signals.cpp
  Symbolize.cpp TwoBuilds.cpp Workbench.cpp Worker.cpp
  LINK RegionFuzzExecutor ${CMAKE_DL_LIBS})
set_property(TARGET RegionFuzzRunner APPEND PROPERTY COMPILE_DEFINITIONS
  REGIONFUZZ_STATIC=$<BOOL:${REGIONFUZZ_STATIC}>)
