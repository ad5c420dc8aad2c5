// regionfuzz-fault: version=1
// fault: An `alloca` leaves an `affine.parallel`, whose iterations then share it.
// upstream: 225149 225324

// -----
// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=3335544008
// id: "3568a7e8bf1f"
// aliases: ["b0414f94824b"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-loop-hoisting"
// pass: "buffer-loop-hoisting"
// pipeline: "builtin.module(func.func(buffer-loop-hoisting))"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-loop-hoisting"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.parallel","memref.alloca"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.value = dense<0> : tensor<2x2xindex>}) {
    affine.parallel (%arg1) = (1) to (7) {
      %alloca = memref.alloca() : memref<2x2xindex>
      memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3998277351
// id: "496e8ba31595"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.buffer_loop_hoisting"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`affine.store %arg0, %alloca[] : memref<i32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg0, %alloca[] : memref<i32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.buffer_loop_hoisting"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.parallel","affine.store","memref.alloca"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) {
    affine.parallel (%arg1, %arg2) = (0, 0) to (2, 3) {
      %alloca = memref.alloca() : memref<i32>
      affine.store %arg0, %alloca[] : memref<i32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3411432613
// id: "8123191bb9c0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.buffer_loop_hoisting"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.buffer_loop_hoisting"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.parallel","memref.alloca"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) {
    affine.parallel (%arg1) = (0) to (10) step (2) {
      %alloca = memref.alloca() : memref<2x2xi32>
      memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=680576639
// id: "7703a822c4bc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-loop-hoisting"
// pass: "buffer-loop-hoisting"
// pipeline: "builtin.module(func.func(buffer-loop-hoisting))"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`affine.store %arg0, %alloca[] : memref<i8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg0, %alloca[] : memref<i8>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-loop-hoisting"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.parallel","affine.store","memref.alloca"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: index {regionfuzz.value = 5 : index}) {
    affine.parallel (%arg2, %arg3) = (3, 3) to (5, symbol(%arg1)) {
      %alloca = memref.alloca() : memref<i8>
      affine.store %arg0, %alloca[] : memref<i8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
