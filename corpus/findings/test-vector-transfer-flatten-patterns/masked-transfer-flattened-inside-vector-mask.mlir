// regionfuzz-fault: version=1
// fault: A masked transfer is flattened inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=457759889
// id: "cd440c5b7287"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-flatten-patterns"
// pass: "test-vector-transfer-flatten-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))"
// blame: "FlattenContiguousRowMajorTransferReadPattern"
// function: "collapseInnerDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenContiguousRowMajorTransferReadPattern"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1x1xf64>, %arg1: vector<2x1x1xi1>) -> vector<2x1x1xf64> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %cst = arith.constant 5.000000e-01 : f64
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0, %c0_0, %c0_1], %cst {in_bounds = [true, true, true]} : memref<2x1x1xf64>, vector<2x1x1xf64> } : vector<2x1x1xi1> -> vector<2x1x1xf64>
    return %0 : vector<2x1x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=3358198014
// id: "d510d0675f1c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-flatten-patterns"
// pass: "test-vector-transfer-flatten-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))"
// blame: "FlattenContiguousRowMajorTransferWritePattern"
// function: "collapseInnerDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenContiguousRowMajorTransferWritePattern"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1x2xi32>, %arg1: vector<2x1x2xi32>, %arg2: vector<2x1x2xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<2x1x2xi32>, memref<2x1x2xi32> } : vector<2x1x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=4268553605
// id: "65fd21074191"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-flatten-patterns"
// pass: "test-vector-transfer-flatten-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))"
// blame: "FlattenContiguousRowMajorTransferWritePattern"
// function: "collapseInnerDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenContiguousRowMajorTransferWritePattern"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<1x2xi8>, %arg1: vector<1x2xi1>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<1x2xi8>
    vector.mask %arg1 { vector.transfer_write %cst, %arg0[%c0, %c0] {in_bounds = [true, false]} : vector<1x2xi8>, memref<1x2xi8> } : vector<1x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=3636729299
// id: "7d73adc242d6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-flatten-patterns"
// pass: "test-vector-transfer-flatten-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))"
// blame: "FlattenContiguousRowMajorTransferReadPattern"
// function: "collapseInnerDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenContiguousRowMajorTransferReadPattern"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<1x4xf32>, %arg1: f32, %arg2: vector<1x2xi1>) -> vector<1x2xf32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<1x2xf32>
    vector.mask %arg2 { vector.transfer_write %cst, %arg0[%c0, %c2] {in_bounds = [true, false]} : vector<1x2xf32>, memref<1x4xf32> } : vector<1x2xi1>
    %0 = vector.mask %arg2 { vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, false]} : memref<1x4xf32>, vector<1x2xf32> } : vector<1x2xi1> -> vector<1x2xf32>
    return %0 : vector<1x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
