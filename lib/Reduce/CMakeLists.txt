regionfuzz_library(Reduce
  Blame.cpp Changes.cpp Fault.cpp Reducer.cpp
  Edits/DropValues.cpp Edits/EraseOps.cpp Edits/FlattenControl.cpp
  Edits/ReplaceNestOps.cpp Edits/ShrinkSchedule.cpp Edits/ShrinkSizes.cpp
  Edits/SimplifyDetails.cpp
  LINK RegionFuzzDialect RegionFuzzInterpreter RegionFuzzRunner)
