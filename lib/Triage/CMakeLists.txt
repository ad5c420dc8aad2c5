regionfuzz_library(Triage
  Baseline.cpp Confirm.cpp Credit.cpp FaultFile.cpp Finding.cpp Identify.cpp
  Nearest.cpp OldBuild.cpp Shrink.cpp Signature.cpp Store.cpp Triage.cpp
  Waiting.cpp
  Document/BugReport.cpp Document/Diff.cpp Document/Document.cpp
  Document/FirstDifference.cpp Document/LitTest.cpp Document/Locate.cpp
  Document/TestPayload.cpp
  Trigger/NumberExperiments.cpp Trigger/OpExperiments.cpp
  Trigger/ShapeExperiments.cpp Trigger/Trigger.cpp
  LINK RegionFuzzCases RegionFuzzCoverage RegionFuzzReduce RegionFuzzShim)
