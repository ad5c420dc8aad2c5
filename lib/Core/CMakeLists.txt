regionfuzz_library(Core
  CaseText.cpp Changes.cpp Crash.cpp Identity.cpp Pipeline.cpp Registry.cpp
  Script.cpp Snapshot.cpp Verdict.cpp
  LINK RegionFuzzSystem)
