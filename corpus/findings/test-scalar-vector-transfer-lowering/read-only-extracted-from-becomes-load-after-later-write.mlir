// regionfuzz-fault: version=1
// fault: A read that is only extracted from becomes a load after a later write.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=3550269463
// id: "02b531119303"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarExtractOfTransferRead"
// function: "RewriteScalarExtractOfTransferRead::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>`"
// firstDifference.expected: "5"
// firstDifference.after: "`memref.store %1, %arg2[%c0] : memref<1xi32, strided<[1], offset: 2>>`"
// firstDifference.actual: "3"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarExtractOfTransferRead"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: vector<1xi32> {regionfuzz.value = dense<3> : tensor<1xi32>}, %arg2: memref<1xi32, strided<[1], offset: 2>> {regionfuzz.value = dense<5> : tensor<1xi32>}) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg2[%c0], %arg0 {in_bounds = [true]} : memref<1xi32, strided<[1], offset: 2>>, vector<1xi32>
    vector.transfer_write %arg1, %arg2[%c0] : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
