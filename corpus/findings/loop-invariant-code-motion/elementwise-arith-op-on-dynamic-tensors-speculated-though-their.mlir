// regionfuzz-fault: version=1
// fault: An elementwise `arith` op on dynamic tensors is speculated, though their sizes may not agree.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2600839157
// id: "43526ae87761"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'arith.addi'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = arith.addi %arg2, %arg1 : tensor<?xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.addi %arg2, %arg1 : tensor<?xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.addi'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<16xi16>}, %arg2: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<6xi16>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %c0 to %arg0 step %c1 {
      %0 = arith.addi %arg2, %arg1 : tensor<?xi16>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4156507211
// id: "bf96ade3875c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "speculation of 'arith.addi'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.addi'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = -2 : index}, %arg2: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %c0 to %arg1 step %c1 {
      %0 = arith.addi %arg3, %arg2 : tensor<?xi32>
      %extracted = tensor.extract %0[%c0] : tensor<?xi32>
      memref.store %extracted, %arg0[%c0] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
