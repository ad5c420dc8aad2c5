regionfuzz_library(Triage
  Baseline.cpp Blame.cpp BugReport.cpp Confirm.cpp Document.cpp DropValues.cpp
  EraseOps.cpp Examine.cpp Fault.cpp Finding.cpp FlattenControl.cpp Merger.cpp
  NumberExperiments.cpp OldBuild.cpp OpExperiments.cpp Reducer.cpp ReplaceNestOps.cpp
  ShapeExperiments.cpp ShrinkSchedule.cpp Signature.cpp SimplifyDetails.cpp Store.cpp Trigger.cpp
  LINK RegionFuzzDialect RegionFuzzInterpreter RegionFuzzRunner)
