// regionfuzz-fault: version=1
// fault: A masked write of one element becomes a store inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=668172373
// id: "0ee31a461686"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0] : vector<1xi32>, memref<1xi32> } : vector<1xi1>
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
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=1005236768
// id: "5b348b4b66ed"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1x1xi1>, %arg1: memref<1x1xi8, strided<[3, 1], offset: 2>>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<1x1xi8>
    vector.mask %arg0 { vector.transfer_write %cst, %arg1[%c0, %c0_0] : vector<1x1xi8>, memref<1x1xi8, strided<[3, 1], offset: 2>> } : vector<1x1xi1>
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
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=63921952
// id: "d666e21436e6"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-scalar-vector-transfer-lowering"
// signature.symptom: "Segmentation fault"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1xf64>, %arg1: vector<1xf64>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<true> : vector<1xi1>
    %cst_0 = arith.constant dense<true> : vector<1xi1>
    vector.mask %cst_0 { vector.transfer_write %arg1, %arg0[%c1, %c0] {in_bounds = [true]} : vector<1xf64>, memref<2x1xf64> } : vector<1xi1>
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
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=1600776282
// id: "8da5555bb181"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["vector.mask","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %cst = arith.constant dense<true> : vector<1xi1>
    %cst_0 = arith.constant dense<true> : vector<1xi1>
    %c0 = arith.constant 0 : index
    %0 = vector.mask %cst_0 { vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
    return %0 : tensor<1xi32>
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
