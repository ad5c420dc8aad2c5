regionfuzz_library(Generators
  Generators.cpp
  control/Affine.cpp control/Cf.cpp control/Degenerate.cpp control/Func.cpp
  control/LoopShapes.cpp control/Motion.cpp control/Nest.cpp
  control/Parallel.cpp control/Scf.cpp control/Scopes.cpp
  core/Builder.cpp core/Mix.cpp core/Observation.cpp core/Range.cpp
  core/Termination.cpp core/UserRows.cpp
  linalg/Linalg.cpp linalg/LinalgNamed.cpp linalg/LinalgOperands.cpp
  linalg/LinalgPack.cpp linalg/Sequences.cpp
  llvm/LLVM.cpp
  memory/Bufferization.cpp memory/Buffers.cpp memory/Dataflow.cpp
  memory/GuardedViews.cpp memory/Lifetimes.cpp memory/MemRef.cpp
  memory/Views.cpp
  mutate/AttributeEdits.cpp mutate/MemoryEdits.cpp mutate/Mutator.cpp mutate/TestEdits.cpp
  mutate/TextEdits.cpp mutate/TypeEdits.cpp mutate/Variations.cpp
  scalar/AffineMaps.cpp scalar/Algebra.cpp scalar/Arith.cpp
  scalar/Elementwise.cpp scalar/Float.cpp scalar/Numbers.cpp scalar/Scalars.cpp
  tensor/CarriedTensors.cpp tensor/Shaped.cpp tensor/Tensor.cpp
  tensor/TensorOperands.cpp tensor/TensorSlices.cpp tensor/Tosa.cpp
  vector/SubByte.cpp vector/Vector.cpp vector/VectorMemory.cpp
  vector/VectorReductions.cpp vector/VectorTransfers.cpp
  LINK RegionFuzzCore RegionFuzzTransforms)
