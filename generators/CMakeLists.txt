regionfuzz_library(Generators
  Affine.cpp AffineMaps.cpp Arith.cpp Buffers.cpp Builder.cpp Cf.cpp Float.cpp
  Func.cpp Generators.cpp MemRef.cpp Mix.cpp Nest.cpp Observation.cpp
  Parallel.cpp Range.cpp Scalars.cpp Scf.cpp Tensor.cpp Termination.cpp
  Views.cpp
  LINK RegionFuzzCore RegionFuzzDialect)
