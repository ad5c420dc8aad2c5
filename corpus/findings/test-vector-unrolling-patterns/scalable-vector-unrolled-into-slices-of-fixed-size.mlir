// regionfuzz-fault: version=1
// fault: A scalable vector is unrolled into slices of a fixed size.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=82275585
// id: "0d923cac1ca5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferWritePattern"
// function: "UnrollTransferWritePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferWritePattern"
// signature.symptom: "mismatching scalable flags _"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<4x4xi32>) -> tensor<4x4xi32> {
    %idx0 = index.constant 0
    %0 = vector.transfer_read %arg1[%idx0, %idx0], %arg0 {in_bounds = [true, true]} : tensor<4x4xi32>, vector<4x[4]xi32>
    %1 = arith.addi %0, %0 : vector<4x[4]xi32>
    %2 = vector.transfer_write %1, %arg1[%idx0, %idx0] {in_bounds = [true, true]} : vector<4x[4]xi32>, tensor<4x4xi32>
    return %2 : tensor<4x4xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=328283380
// id: "0f943ba95ddd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollLoadPattern"
// function: "UnrollLoadPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollLoadPattern"
// signature.symptom: "mismatching scalable flags _"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<4x4xi32, strided<[4, 1]>>) -> vector<4x[2]xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0, %c0_0] : memref<4x4xi32, strided<[4, 1]>>, vector<4x[2]xi32>
    return %0 : vector<4x[2]xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3892129952
// id: "220c2c6603a4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[4]xf32>, %arg1: vector<2x[4]xf32>) -> vector<[4]xf32> {
    %0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<2x[4]xf32> to vector<[4]xf32>
    return %0 : vector<[4]xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3660383317
// id: "bfc29cd00001"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[4]xi16>) -> i16 {
    %0 = vector.reduction <add>, %arg0 : vector<[4]xi16> into i16
    return %0 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
