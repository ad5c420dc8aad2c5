regionfuzz_library(Generators
  Affine.cpp AffineMaps.cpp Algebra.cpp Arith.cpp Bufferization.cpp Buffers.cpp
  Builder.cpp Cf.cpp Dataflow.cpp Degenerate.cpp Elementwise.cpp Float.cpp
  Func.cpp Generators.cpp GuardedViews.cpp Lifetimes.cpp Linalg.cpp LinalgNamed.cpp
  LinalgOperands.cpp LinalgPack.cpp LoopShapes.cpp MemRef.cpp Mix.cpp Motion.cpp
  Mutator.cpp Nest.cpp Numbers.cpp Observation.cpp Parallel.cpp Range.cpp
  Scalars.cpp Scf.cpp Sequences.cpp Shaped.cpp SmallTensors.cpp Tensor.cpp TensorSlices.cpp
  Tensors.cpp Termination.cpp TestEdits.cpp TextEdits.cpp Tosa.cpp
  UserRows.cpp Vector.cpp VectorMemory.cpp
  VectorReductions.cpp VectorTransfers.cpp Views.cpp
  LINK RegionFuzzCore RegionFuzzTransforms)
