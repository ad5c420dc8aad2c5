regionfuzz_library(Subjects
  InProcessRunner.cpp LoopAndBufferSteps.cpp LoweringCatalogue.cpp
  PassRegistration.cpp PassSubjects.cpp PatternSetSteps.cpp PipelineSubject.cpp
  ProgramRunner.cpp ScheduleLegality.cpp ScheduleSteps.cpp ScheduleSubjects.cpp
  ScriptWriter.cpp StockCatalogue.cpp StockPreconditions.cpp
  StructuredCatalogue.cpp StructuredSteps.cpp TestPassCatalogue.cpp
  UtilityArguments.cpp UtilitySubjects.cpp
  LINK RegionFuzzCore RegionFuzzSystem RegionFuzzTransforms)
