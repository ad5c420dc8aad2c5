regionfuzz_library(Core
  CaseText.cpp Changes.cpp Identity.cpp Pipeline.cpp Registry.cpp Verdict.cpp)
