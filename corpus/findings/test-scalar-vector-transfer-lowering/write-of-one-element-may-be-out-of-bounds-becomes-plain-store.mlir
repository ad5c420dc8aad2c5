// regionfuzz-fault: version=1
// fault: A write of one element that may be out of bounds becomes a plain store.

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=36390799
// id: "bcc248e933d9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`vector.transfer_write %arg2, %arg0[%arg1] : vector<1xi32>, memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %0, %arg0[%arg1] : memref<2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: vector<1xi32> {regionfuzz.value = dense<7> : tensor<1xi32>}) {
    vector.transfer_write %arg2, %arg0[%arg1] : vector<1xi32>, memref<2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=3576950335
// id: "eab0c2819bb5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%arg2] : vector<1xi32>, tensor<?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%inserted = tensor.insert %0 into %arg0[%arg2] : tensor<?xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?xi32> {regionfuzz.value = dense<1893073030> : tensor<1xi32>}, %arg1: vector<1xi32> {regionfuzz.value = dense<8> : tensor<1xi32>}, %arg2: index {regionfuzz.value = 1 : index}) -> tensor<?xi32> {
    %0 = vector.transfer_write %arg1, %arg0[%arg2] : vector<1xi32>, tensor<?xi32>
    return %0 : tensor<?xi32>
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
