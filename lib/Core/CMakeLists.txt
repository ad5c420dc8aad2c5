regionfuzz_library(Core
  CaseText.cpp Identity.cpp Pipeline.cpp Registry.cpp Verdict.cpp)
