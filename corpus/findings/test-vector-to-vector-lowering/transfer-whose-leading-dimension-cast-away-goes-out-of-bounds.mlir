// regionfuzz-fault: version=1
// fault: A transfer whose leading dimension is cast away goes out of bounds.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3085332821
// id: "3e5a1c1217be"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "CastAwayTransferReadLeadingOneDim"
// function: "CastAwayTransferReadLeadingOneDim::matchAndRewrite"
// source: "VectorDropLeadUnitDim.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = vector.transfer_read %arg0[%c1, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CastAwayTransferReadLeadingOneDim"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["arith.addf"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<1x1x1xf64> {regionfuzz.value = dense<3.750000e+00> : tensor<1x1x1xf64>}, %arg1: f64 {regionfuzz.value = 3.250000e+00 : f64}) -> vector<2x2x2xf64> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2x2xf64>
    %cst = arith.constant dense<0.000000e+00> : vector<2x2x2xf64>
    %1 = arith.addf %0, %cst : vector<2x2x2xf64>
    return %1 : vector<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
