// regionfuzz-fault: version=1
// fault: A transfer is unrolled to a shape of a lower rank, and keeps its map.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=522264845
// id: "b76b78ec1b9b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "requires a permutation_map with result dims of the same rank as the vector type"
// signature.context: ["vector.transfer_read"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi32>) -> vector<2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c4_i32 = arith.constant 4 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0_0, %c0_1, %c0_2], %c4_i32 {in_bounds = [true, true, true], permutation_map = #map} : tensor<2x2x2x2xi32>, vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3129951716
// id: "57f1fd3e5f9e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferWritePattern"
// function: "UnrollTransferWritePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferWritePattern"
// signature.symptom: "requires a permutation_map with result dims of the same rank as the vector type"
// signature.context: ["vector.mask","vector.transfer_write"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x4x4xf32>, %arg2: memref<1x4x2xf32>, %arg3: tensor<4x2x1xf32>, %arg4: vector<4x2xf32>, %arg5: vector<2x4x4xf32>, %arg6: vector<4x2xi1>) -> tensor<4x2x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg1[%c0, %c0, %c0], %arg0 {in_bounds = [true, false, true]} : memref<2x4x4xf32>, vector<2x4x4xf32>
    %1 = vector.interleave %0, %arg5 : vector<2x4x4xf32> -> vector<2x4x8xf32>
    vector.transfer_write %1, %arg2[%c0, %c0, %c0] {in_bounds = [false, false, true]} : vector<2x4x8xf32>, memref<1x4x2xf32>
    %2 = vector.mask %arg6 { vector.transfer_write %arg4, %arg3[%c0, %c1, %c0] {in_bounds = [true, false], permutation_map = #map} : vector<4x2xf32>, tensor<4x2x1xf32> } : vector<4x2xi1> -> tensor<4x2x1xf32>
    return %2 : tensor<4x2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
