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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3900007814
// id: "a9d0b7e68fd3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
module {
  func.func @f0(%arg0: vector<1x[4]x2xi32>, %arg1: vector<[4]x1x4xi32>) -> vector<1x[4]x2xi32> {
    %cst = arith.constant dense<3> : vector<2x4x[4]xi32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %cst, %arg0 : vector<[4]x1x4xi32>, vector<2x4x[4]xi32> into vector<1x[4]x2xi32>
    return %0 : vector<1x[4]x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=2828561317
// id: "2b540a2f38c9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "expected result type to be _"
// signature.context: ["vector.extract_strided_slice","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi32>, %arg1: i32) -> vector<1x1x[2]xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg0[%c0, %c1, %c0, %c1], %arg1 : tensor<2x2x2x2xi32>, vector<4x4x[2]xi32>
    %1 = vector.extract_strided_slice %0 {offsets = [3, 3], sizes = [1, 1], strides = [1, 1]} : vector<4x4x[2]xi32> to vector<1x1x[2]xi32>
    return %1 : vector<1x1x[2]xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3145194382
// id: "77c61c23be92"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollGatherPattern"
// function: "UnrollGatherPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollGatherPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[4]x2xi32>, %arg1: vector<[4]x2xi1>, %arg2: memref<2xi32>) -> vector<[4]x2xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<[4]x2xi32>
    %0 = vector.gather %arg2[%c0] [%cst], %arg1, %arg0 : memref<2xi32>, vector<[4]x2xi32>, vector<[4]x2xi1>, vector<[4]x2xi32> into vector<[4]x2xi32>
    return %0 : vector<[4]x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3327810446
// id: "9121adde6f72"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollGatherPattern"
// function: "UnrollGatherPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollGatherPattern"
// signature.symptom: "expected result type to be _"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x[2]xi32>, %arg1: i32, %arg2: tensor<4x2xi32>, %arg3: memref<1x2xi32>, %arg4: vector<4x[2]xi1>, %arg5: tensor<4x2xi32>) -> (vector<4x[2]xi32>, tensor<4x2xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg5[%c0, %c0], %arg1 {in_bounds = [false, true]} : tensor<4x2xi32>, vector<[4]x2xi32>
    %1 = vector.transfer_write %0, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<[4]x2xi32>, tensor<4x2xi32>
    %cst = arith.constant dense<0> : vector<4x[2]xindex>
    %2 = vector.gather %arg3[%c0, %c0] [%cst], %arg4, %arg0 : memref<1x2xi32>, vector<4x[2]xindex>, vector<4x[2]xi1>, vector<4x[2]xi32> into vector<4x[2]xi32>
    return %2, %1 : vector<4x[2]xi32>, tensor<4x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=250564711
// id: "372b16f30b48"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x[4]xi8>, %arg1: memref<?x?xi8, strided<[5, 1], offset: 1>>, %arg2: tensor<?x?xi8>) -> (vector<[4]x4xi8>, tensor<?x?xi8>) {
    %c0 = arith.constant 0 : index
    %c-4_i8 = arith.constant -4 : i8
    %0 = vector.transfer_write %arg0, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xi8>, tensor<?x?xi8>
    %1 = vector.transfer_read %arg1[%c0, %c0], %c-4_i8 {in_bounds = [true, true]} : memref<?x?xi8, strided<[5, 1], offset: 1>>, vector<[4]x4xi8>
    return %1, %0 : vector<[4]x4xi8>, tensor<?x?xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=1708022860
// id: "5d11f5251f4c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "mismatching scalable flags _"
// signature.context: ["vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4xf64>, %arg1: f64) -> vector<[2]x4xf64> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : tensor<2x4xf64>, vector<[2]x4xf64>
    return %0 : vector<[2]x4xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=2387496326
// id: "fb23a615ae4e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["vector.extract"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<4x1xi16>) -> vector<[2]xi16> {
    %c0 = arith.constant 0 : index
    %c1_i16 = arith.constant 1 : i16
    %0 = vector.transfer_read %arg0[%c0, %c0], %c1_i16 : memref<4x1xi16>, vector<[4]x[2]xi16>
    %1 = vector.extract %0[3] : vector<[2]xi16> from vector<[4]x[2]xi16>
    return %1 : vector<[2]xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3058894529
// id: "2940eef42356"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferWritePattern"
// function: "UnrollTransferWritePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferWritePattern"
// signature.symptom: "expected result type to be _"
// signature.context: ["arith.andi","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: i8) -> tensor<2x2xi8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = vector.transfer_read %arg0[%c0, %c2], %arg1 {in_bounds = [true, false]} : tensor<2x2xi8>, vector<2x[4]xi8>
    %1 = arith.andi %0, %0 : vector<2x[4]xi8>
    %2 = vector.transfer_write %1, %arg0[%c0, %c2] {in_bounds = [true, false]} : vector<2x[4]xi8>, tensor<2x2xi8>
    return %2 : tensor<2x2xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=545352155
// id: "e0d3d0336064"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferWritePattern"
// function: "UnrollTransferWritePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferWritePattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x[6]xf32>, %arg1: tensor<6x2xf32>) -> tensor<6x2xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0, %c0_0] {in_bounds = [true, false]} : vector<2x[6]xf32>, tensor<6x2xf32>
    return %0 : tensor<6x2xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2507531129
// id: "7cf9a6ab1089"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x[2]xi8>) -> vector<2x2x[2]xi8> {
    %0 = vector.broadcast %arg0 : vector<2x[2]xi8> to vector<2x2x[2]xi8>
    return %0 : vector<2x2x[2]xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=413448001
// id: "f08802471787"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.context: ["vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) -> vector<2x[4]xi16> {
    %0 = vector.broadcast %arg0 : i16 to vector<2x[4]xi16>
    return %0 : vector<2x[4]xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3884934304
// id: "81ae74bb462d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollElementwisePattern"
// function: "UnrollElementwisePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollElementwisePattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x[4]xf64>) -> vector<4x[4]xf64> {
    %cst = arith.constant dense<1.000000e+00> : vector<4x[4]xf64>
    %0 = vector.fma %arg0, %cst, %arg0 : vector<4x[4]xf64>
    return %0 : vector<4x[4]xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3884934304
// id: "ce103c74b9dc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollElementwisePattern"
// function: "UnrollElementwisePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollElementwisePattern"
// signature.symptom: "failed to verify that all of {lhs, rhs, acc, result} have same type"
// signature.context: ["vector.fma"]
// signature.exact: true
module {
  func.func @f0() -> vector<4x[2]xf64> {
    %cst = arith.constant dense<-1.000000e+00> : vector<4x[2]xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<4x[2]xf64>
    %cst_1 = arith.constant dense<2.000000e+00> : vector<4x[2]xf64>
    %0 = vector.fma %cst_0, %cst, %cst_1 : vector<4x[2]xf64>
    return %0 : vector<4x[2]xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1224535519
// id: "f300bf1c8c83"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollElementwisePattern"
// function: "UnrollElementwisePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollElementwisePattern"
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["arith.addf"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]x6xf32>, %arg1: vector<[2]x6xf32>) -> vector<[2]x6xf32> {
    %0 = arith.addf %arg0, %arg1 : vector<[2]x6xf32>
    return %0 : vector<[2]x6xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3035582988
// id: "04c98ac7dcc2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "failed to verify that all of {dest, acc} have same type"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0() -> vector<[4]xi32> {
    %cst = arith.constant dense<1> : vector<2x[4]xi32>
    %cst_0 = arith.constant dense<7> : vector<[4]xi32>
    %0 = vector.multi_reduction <or>, %cst, %cst_0 [0] : vector<2x[4]xi32> to vector<[4]xi32>
    return %0 : vector<[4]xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1378841578
// id: "a79e97af4223"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "mismatching scalable flags _"
// signature.context: ["vector.multi_reduction"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2x2xf64>) -> (vector<[6]xf64>, vector<2x[6]xf64>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.load %arg0[%c1, %c0] : memref<2x2xf64>, vector<2x[6]xf64>
    %cst = arith.constant dense<-1.000000e+00> : vector<[6]xf64>
    %1 = vector.multi_reduction <mul>, %0, %cst [0] : vector<2x[6]xf64> to vector<[6]xf64>
    return %1, %0 : vector<[6]xf64>, vector<2x[6]xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3897615718
// id: "332611a3560a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "invalid accumulator/result vector shape, expected: _"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f0(%arg0: vector<2x4xi16>) -> vector<[2]xi16> {
    %cst = arith.constant dense<0> : vector<[2]x2x4xi16>
    %cst_0 = arith.constant dense<6> : vector<[2]xi16>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %cst_0 : vector<2x4xi16>, vector<[2]x2x4xi16> into vector<[2]xi16>
    return %0 : vector<[2]xi16>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=516264165
// id: "9e350f9da6c4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollGatherPattern"
// function: "UnrollGatherPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollGatherPattern"
// signature.symptom: "expected pass_thru of same type as result type"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?x?xi16, strided<[6, 1], offset: ?>>, %arg1: vector<[2]x4xi16>, %arg2: vector<[2]x4xi1>) -> vector<[2]x4xi16> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<4> : vector<[2]x4xi32>
    %0 = vector.gather %arg0[%c0, %c0_0] [%cst], %arg2, %arg1 : memref<?x?xi16, strided<[6, 1], offset: ?>>, vector<[2]x4xi32>, vector<[2]x4xi1>, vector<[2]x4xi16> into vector<[2]x4xi16>
    return %0 : vector<[2]x4xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1746433301
// id: "61285b15b529"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollStorePattern"
// function: "UnrollStorePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollStorePattern"
// signature.symptom: "expected size at idx=_ to match the corresponding base size from the input vector _"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x?x?xi32, strided<[64, 16, 1], offset: ?>>, %arg1: vector<2x[4]xi32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.store %arg1, %arg0[%c0_0, %c0, %c0] : memref<1x?x?xi32, strided<[64, 16, 1], offset: ?>>, vector<2x[4]xi32>
    return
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=440936136
// id: "f69420fe93ab"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "mismatching scalable flags _"
// signature.context: ["vector.broadcast"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x4xi32>) -> vector<1x2x[4]xi64> {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0, %c0] : memref<2x4xi32>, vector<2x[4]xi32>
    %1 = arith.extsi %0 : vector<2x[4]xi32> to vector<2x[4]xi64>
    %2 = vector.broadcast %1 : vector<2x[4]xi64> to vector<1x2x[4]xi64>
    return %2 : vector<1x2x[4]xi64>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3856747219
// id: "66c60bc9031a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollCreateMaskPattern"
// function: "UnrollCreateMaskPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollCreateMaskPattern"
// signature.symptom: "mismatching scalable flags _"
// signature.context: ["vector.create_mask"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> vector<[8]x16xi1> {
    %0 = vector.create_mask %arg0, %arg0 : vector<[8]x16xi1>
    return %0 : vector<[8]x16xi1>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2846872699
// id: "55acb1491b4f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["arith.addf","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<6x[2]xf64>, %arg1: vector<[4]xf64>) -> (f64, vector<6x[2]xf64>) {
    %cst = arith.constant dense<5.000000e+00> : vector<6x[2]xf64>
    %0 = arith.addf %arg0, %cst : vector<6x[2]xf64>
    %1 = vector.reduction <add>, %arg1 : vector<[4]xf64> into f64
    return %1, %0 : f64, vector<6x[2]xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3121520647
// id: "c5a5b5bd2b90"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollShapeCastPattern"
// function: "UnrollShapeCastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollShapeCastPattern"
// signature.symptom: "has different number of scalable dims at source _ and result _"
// signature.context: ["vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<32x[2]xi32>) -> vector<8x[2]x4xi32> {
    %0 = vector.shape_cast %arg0 : vector<32x[2]xi32> to vector<8x[2]x4xi32>
    return %0 : vector<8x[2]x4xi32>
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
