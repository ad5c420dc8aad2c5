regionfuzz_library(Core Identity.cpp Registry.cpp Verdict.cpp)
