regionfuzz_library(Triage
  Baseline.cpp Blame.cpp BugReport.cpp Confirm.cpp Diff.cpp Document.cpp
  DropValues.cpp EraseOps.cpp Examine.cpp Fault.cpp Finding.cpp
  FlattenControl.cpp LitTest.cpp Merger.cpp NumberExperiments.cpp OldBuild.cpp
  OpExperiments.cpp Reducer.cpp ReplaceNestOps.cpp ShapeExperiments.cpp
  ShrinkSchedule.cpp ShrinkShapes.cpp Signature.cpp SimplifyDetails.cpp
  Store.cpp TestProgram.cpp Trigger.cpp
  LINK RegionFuzzCoverage RegionFuzzDialect RegionFuzzRunner
    RegionFuzzStandalone)
