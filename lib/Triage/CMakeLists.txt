regionfuzz_library(Triage
  Baseline.cpp Confirm.cpp Examine.cpp Finding.cpp Merger.cpp OldBuild.cpp
  Signature.cpp Store.cpp
  Document/BugReport.cpp Document/Diff.cpp Document/Document.cpp
  Document/LitTest.cpp Document/TestPayload.cpp
  Trigger/NumberExperiments.cpp Trigger/OpExperiments.cpp
  Trigger/ShapeExperiments.cpp Trigger/Trigger.cpp
  LINK RegionFuzzCases RegionFuzzCoverage RegionFuzzReduce RegionFuzzShim)
