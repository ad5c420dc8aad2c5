# Apart from the engine, since it defines libFuzzer's hooks, as each fuzz target
# does too.
if(REGIONFUZZ_LIBFUZZER)
  regionfuzz_library(Fuzz Corpus.cpp FuzzJob.cpp FuzzSource.cpp Supervisor.cpp
    LINK RegionFuzzEngine ${REGIONFUZZ_LIBFUZZER})
else()
  regionfuzz_library(Fuzz NoLibFuzzer.cpp LINK RegionFuzzEngine)
endif()
