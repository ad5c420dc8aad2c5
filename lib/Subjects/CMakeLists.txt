regionfuzz_library(Subjects
  PassRegistration.cpp PassSubjects.cpp PipelineSubject.cpp UtilityArguments.cpp
  UtilitySubjects.cpp
  Catalogue/LoweringPasses.cpp Catalogue/Preconditions.cpp
  Catalogue/ScalarPasses.cpp Catalogue/StructuredPasses.cpp
  Catalogue/TestPasses.cpp
  Schedules/LoopAndBufferSteps.cpp Schedules/PatternSetSteps.cpp
  Schedules/ScheduleSteps.cpp Schedules/ScheduleSubjects.cpp
  Schedules/ScriptWriter.cpp Schedules/StepPreconditions.cpp
  Schedules/StructuredSteps.cpp
  LINK RegionFuzzExecutor RegionFuzzTransforms)
