// regionfuzz-fault: version=1
// fault: An allocation in an unreachable block has no dominator. Also in `buffer-loop-hoisting`.
// upstream: 108364
// input: degenerate
// fixable: no
// regressions: buffer-hoisting-unreachable-block

// -----
// regionfuzz: version=1 subject=mlir/buffer-hoisting seed=917426942
// id: "860303255f2f"
// aliases: ["ffb82c9796f9"]
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-hoisting"
// pass: "buffer-hoisting"
// pipeline: "builtin.module(func.func(buffer-hoisting))"
// blame: "mlir::bufferization::findCommonDominator"
// function: "mlir::bufferization::findCommonDominator"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-hoisting"
// signature.code: "mlir::bufferization::findCommonDominator"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::findCommonDominator"
// signature.context: ["a branch","memref.alloc"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<index>) {
    cf.br ^bb2(%arg0 : memref<index>)
  ^bb1:  // no predecessors
    %alloc = memref.alloc() : memref<index>
    cf.br ^bb2(%alloc : memref<index>)
  ^bb2(%0: memref<index>):  // 2 preds: ^bb0, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=36160425
// id: "4e997cbb5fec"
// aliases: ["b24d5981be16"]
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-loop-hoisting"
// pass: "buffer-loop-hoisting"
// pipeline: "builtin.module(func.func(buffer-loop-hoisting))"
// blame: "mlir::bufferization::findCommonDominator"
// function: "mlir::bufferization::findCommonDominator"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-loop-hoisting"
// signature.code: "mlir::bufferization::findCommonDominator"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::hoistBuffersFromLoops"
// signature.context: ["a branch","memref.alloc"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i32>) {
    cf.br ^bb2(%arg0 : memref<i32>)
  ^bb1:  // no predecessors
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb2(%alloc : memref<i32>)
  ^bb2(%0: memref<i32>):  // 2 preds: ^bb0, ^bb1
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
// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=2148587142
// id: "13644ab5a078"
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-loop-hoisting"
// pass: "buffer-loop-hoisting"
// pipeline: "builtin.module(func.func(buffer-loop-hoisting))"
// blame: "mlir::bufferization::hoistBuffersFromLoops"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-loop-hoisting"
// signature.code: "mlir::bufferization::hoistBuffersFromLoops"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::hoistBuffersFromLoops"
// signature.context: ["a branch","memref.alloca"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    %alloca = memref.alloca() : memref<2xi32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2090995422
// id: "de5a74f9d83e"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.buffer_loop_hoisting: mlir::bufferization::findCommonDominator"
// function: "mlir::bufferization::findCommonDominator"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// ops: 10
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.buffer_loop_hoisting"
// signature.code: "mlir::bufferization::findCommonDominator"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a branch","memref.alloca"]
// signature.conditions: ["an unreachable block","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>) {
    return
  ^bb1:  // no predecessors
    %alloca = memref.alloca() : memref<2x2xi32>
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    memref.copy %alloca, %arg0 : memref<2x2xi32> to memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=788361560
// id: "05a9c8639ed4"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.buffer_loop_hoisting: mlir::bufferization::hoistBuffersFromLoops"
// function: "mlir::bufferization::hoistBuffersFromLoops"
// source: "BufferOptimizations.cpp (MLIRBufferizationTransforms)"
// ops: 8
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.buffer_loop_hoisting"
// signature.code: "mlir::bufferization::hoistBuffersFromLoops"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a branch","memref.alloc"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0() {
    return
  ^bb1:  // pred: ^bb1
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb1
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
