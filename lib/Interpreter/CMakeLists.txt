regionfuzz_library(Interpreter
  Core/Aggregates.cpp Core/Buffer.cpp Core/Compiler.cpp Core/CustomOp.cpp
  Core/Data.cpp Core/Float.cpp Core/Format.cpp Core/Input.cpp
  Core/Interpreter.cpp Core/Machine.cpp Core/Memory.cpp Core/Outcome.cpp
  Core/View.cpp
  Ops/Affine.cpp Ops/AffineIndex.cpp Ops/Arith.cpp Ops/ArithFloat.cpp
  Ops/Bufferization.cpp Ops/Complex.cpp Ops/ControlFlow.cpp
  Ops/ConversionCast.cpp Ops/Dma.cpp Ops/FastMath.cpp Ops/Func.cpp
  Ops/LLVMAggregate.cpp
  Ops/LLVMArith.cpp Ops/LLVMControl.cpp Ops/LLVMMemory.cpp Ops/Linalg.cpp
  Ops/LinalgAggregate.cpp Ops/Loops.cpp Ops/Math.cpp Ops/MemRef.cpp
  Ops/MemRefView.cpp Ops/Nest.cpp Ops/Reduction.cpp Ops/Runtime.cpp Ops/SCF.cpp
  Ops/Shaped.cpp Ops/Tensor.cpp Ops/TensorSlices.cpp Ops/VectorMemory.cpp
  Ops/VectorReduction.cpp Ops/VectorShape.cpp Ops/VectorTransfer.cpp
  LINK RegionFuzzCore RegionFuzzDialect)
