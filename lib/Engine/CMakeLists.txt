regionfuzz_library(Engine
  Engine.cpp Reach.cpp Summary.cpp
  Sources/CorpusRun.cpp Sources/FileSource.cpp Sources/MutatedSource.cpp
  Sources/Mutation.cpp Sources/Scheduler.cpp Sources/Seeds.cpp
  Sources/Steering.cpp
  LINK RegionFuzzGenerators RegionFuzzTriage)
