regionfuzz_library(Generators
  Affine.cpp AffineMaps.cpp Algebra.cpp Arith.cpp Buffers.cpp Builder.cpp Cf.cpp
  Dataflow.cpp Degenerate.cpp Float.cpp Func.cpp Generators.cpp Lifetimes.cpp LoopShapes.cpp
  MemRef.cpp Mix.cpp Motion.cpp Mutator.cpp Nest.cpp Observation.cpp
  Parallel.cpp Range.cpp Scalars.cpp Scf.cpp Tensor.cpp Termination.cpp
  UserRows.cpp Views.cpp
  LINK RegionFuzzCore RegionFuzzTransforms)
