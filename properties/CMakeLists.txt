regionfuzz_library(Properties
  Properties.cpp
  refinement/Boundary.cpp refinement/InputSearch.cpp refinement/Inputs.cpp
  refinement/Outcomes.cpp refinement/Refinement.cpp refinement/Runs.cpp
  refinement/ShimmedCase.cpp
  utilities/Exits.cpp utilities/Hoisting.cpp utilities/InsertPoints.cpp
  utilities/Moves.cpp utilities/ReferenceMotion.cpp
  utilities/ReferenceSafety.cpp utilities/Slices.cpp
  validity/Equivalence.cpp validity/PatternContract.cpp
  validity/ReferenceDominance.cpp
  validity/RoundTrip.cpp validity/Validity.cpp
  LINK RegionFuzzAnswers RegionFuzzShim)
