regionfuzz_library(Engine
  Dispatcher.cpp Engine.cpp Policy.cpp Reach.cpp Settings.cpp Summary.cpp
  Sources/CaseEditor.cpp Sources/FileSource.cpp Sources/Mutants.cpp
  Sources/NearMisses.cpp Sources/Scheduler.cpp
  Sources/SearchSource.cpp Sources/Seeds.cpp Sources/SeedSweep.cpp
  Sources/Steering.cpp
  LINK RegionFuzzGenerators RegionFuzzTriage)
