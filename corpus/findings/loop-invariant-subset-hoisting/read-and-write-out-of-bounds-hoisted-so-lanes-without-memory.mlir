// regionfuzz-fault: version=1
// fault: A read and write that are out of bounds are hoisted, so that lanes without memory carry values.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=1078802300
// id: "b220037a5123"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg4 = %c3 to %c24 step %c3 iter_args(%arg5 = %arg0, %arg6 = %arg2) -> (tensor<2x2xi32>, vector<3x1xi32>) {...}`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`%1:3 = scf.for %arg4 = %c3 to %c24 step %c3 iter_args(%arg5 = %arg0, %arg6 = %arg2, %arg7 = %0) -> (tensor<2x2xi32>, vector<3x1xi32>, vector<3x1xi32>) {...}`"
// firstDifference.actual: "0 in element 2"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","vector.transfer_read","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: vector<3x1xi32> {regionfuzz.value = dense<0> : tensor<3x1xi32>}, %arg3: vector<3x1xi32> {regionfuzz.value = dense<0> : tensor<3x1xi32>}) -> vector<3x1xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c24 = arith.constant 24 : index
    %0:2 = scf.for %arg4 = %c3 to %c24 step %c3 iter_args(%arg5 = %arg0, %arg6 = %arg2) -> (tensor<2x2xi32>, vector<3x1xi32>) {
      %1 = vector.transfer_read %arg5[%c0, %c0], %arg1 : tensor<2x2xi32>, vector<3x1xi32>
      %2 = vector.transfer_write %arg3, %arg5[%c0, %c0] : vector<3x1xi32>, tensor<2x2xi32>
      scf.yield %2, %1 : tensor<2x2xi32>, vector<3x1xi32>
    }
    return %0#1 : vector<3x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
