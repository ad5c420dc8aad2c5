// regionfuzz-fault: version=1
// fault: `floordivsi` is speculated with any divisor.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=2223574662
// id: "3295b6b96e7d"
// aliases: ["774e22a9fcd9"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'arith.floordivsi'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = arith.floordivsi %arg0, %arg0 : index`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.floordivsi %arg0, %arg0 : index`"
// firstDifference.actual: "undefined behaviour (division by zero)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.floordivsi'"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["arith.floordivsi","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
      %0 = arith.floordivsi %arg0, %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1943197546
// id: "400c4caf3c41"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "speculation of 'arith.floordivsi'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.floordivsi'"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["arith.floordivsi","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: memref<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: i32 {regionfuzz.value = 7 : i32}, %arg3: i32 {regionfuzz.value = 0 : i32}) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32 iter_args(%arg5 = %arg2) -> (i32)  : i32 {
      %1 = arith.floordivsi %arg3, %arg3 : i32
      bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
      %2 = arith.addi %arg5, %1 : i32
      scf.yield %2 : i32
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
