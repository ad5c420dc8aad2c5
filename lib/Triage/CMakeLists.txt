regionfuzz_library(Triage
  Blame.cpp DropValues.cpp EraseOps.cpp Examine.cpp Finding.cpp FindingId.cpp
  FlattenControl.cpp KeyOps.cpp Merger.cpp Reducer.cpp SimplifyDetails.cpp
  Store.cpp
  ReplaceNestOps.cpp
  LINK RegionFuzzDialect RegionFuzzRunner)
