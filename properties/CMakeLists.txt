regionfuzz_library(Properties
  Boundary.cpp DrivenCase.cpp Driver.cpp Equivalence.cpp
  Exits.cpp Hoisting.cpp Inputs.cpp InsertPoints.cpp Moves.cpp Outcomes.cpp
  Properties.cpp ReferenceDominance.cpp ReferenceMotion.cpp
  ReferenceSafety.cpp Refinement.cpp
  RoundTrip.cpp Slices.cpp Validity.cpp
  LINK RegionFuzzAnswers RegionFuzzCore RegionFuzzInterpreter)
