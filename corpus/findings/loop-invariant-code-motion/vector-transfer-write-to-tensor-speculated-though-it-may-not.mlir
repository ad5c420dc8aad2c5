// regionfuzz-fault: version=1
// fault: `vector.transfer_write` to a tensor is speculated, though it may not be in bounds.

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=448519906
// id: "d23890f0e620"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'vector.transfer_write'"
// function: "mlir::vector::TransferWriteOp::getSpeculatability"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_write %arg0, %arg1[%c0, %c0_0, %c1] {in_bounds = [false, true]} : vector<2x[1]xf64>, tensor<1x1x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_write %arg0, %arg1[%c0, %c0_0, %c1] {in_bounds = [false, true]} : vector<2x[1]xf64>, tensor<1x1x2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'vector.transfer_write'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","vector.transfer_write"]
// signature.conditions: ["a scalable vector","an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x[1]xf64> {regionfuzz.value = dense<[[3.3194049055386033E-92, 5.000000e-01], [2.750000e+00, -2.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<1x1x2xf64> {regionfuzz.value = dense<[[[4.000000e+00, -1.500000e+00]]]> : tensor<1x1x2xf64>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i32 {regionfuzz.value = 3 : i32}) attributes {regionfuzz.environment = 7 : i64, regionfuzz.vscale = 2 : i64} {
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg4 = %arg3 to %arg2 step %c1_i32  : i32 {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %0 = vector.transfer_write %arg0, %arg1[%c0, %c0_0, %c1] {in_bounds = [false, true]} : vector<2x[1]xf64>, tensor<1x1x2xf64>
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
