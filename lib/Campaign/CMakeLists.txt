regionfuzz_library(Campaign
  Campaign.cpp Corpus.cpp Files.cpp HTMLReport.cpp Mutation.cpp Report.cpp
  Scheduler.cpp Steering.cpp Summary.cpp CorpusRun.cpp CoverageMap.cpp
  Mutants.cpp Reach.cpp Seeds.cpp
  LINK RegionFuzzGenerators RegionFuzzTriage)

# Apart, since it defines libFuzzer's hooks, as each plain target does too.
if(REGIONFUZZ_LIBFUZZER)
  regionfuzz_library(Fuzzing FuzzJob.cpp Supervisor.cpp
    LINK RegionFuzzCampaign ${REGIONFUZZ_LIBFUZZER})
else()
  regionfuzz_library(Fuzzing NoLibFuzzer.cpp LINK RegionFuzzCampaign)
endif()
