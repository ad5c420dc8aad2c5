regionfuzz_library(Core
  CaseText.cpp Compare.cpp Crash.cpp Identity.cpp Pipeline.cpp Registry.cpp
  Script.cpp Verdict.cpp
  LINK RegionFuzzSystem)
