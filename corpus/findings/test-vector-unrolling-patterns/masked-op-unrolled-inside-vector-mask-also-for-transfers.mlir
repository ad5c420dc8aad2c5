// regionfuzz-fault: version=1
// fault: A masked op is unrolled inside its `vector.mask`. Also for transfers.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3935884835
// id: "d0416cb2ab0a"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: vector<4x4xi1>, %arg2: tensor<?x2xf32>) -> vector<4x4xf32> {
    %c1 = arith.constant 1 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c1, %c1], %arg0 {in_bounds = [false, true]} : tensor<?x2xf32>, vector<4x4xf32> } : vector<4x4xi1> -> vector<4x4xf32>
    return %0 : vector<4x4xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=1760791230
// id: "6780d662937d"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: vector<4x2xi1>, %arg2: vector<2x4xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    vector.mask %arg1 { vector.transfer_write %arg2, %arg0[%c1, %c0] {in_bounds = [true, false], permutation_map = #map} : vector<2x4xf32>, memref<2x2xf32> } : vector<4x2xi1>
    return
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2954376404
// id: "0ef30e748a13"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: vector<4xi32>, %arg3: vector<2x4xi1>) -> vector<2xi32> {
    %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<4xi32>, vector<2x4xi32> into vector<2xi32> } : vector<2x4xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3804806139
// id: "2b96e0117611"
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
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xf32>, %arg1: vector<2x2x2xi1>, %arg2: vector<2x2x2xf32>) -> vector<2x2xf32> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [0] : vector<2x2x2xf32> to vector<2x2xf32> } : vector<2x2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2500586688
// id: "d299289c3a41"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4xi8>, %arg1: vector<4x4xi1>, %arg2: vector<4x4xi8>) -> vector<4xi8> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [1] : vector<4x4xi8> to vector<4xi8> } : vector<4x4xi1> -> vector<4xi8>
    return %0 : vector<4xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1037858951
// id: "6b9c626af7dc"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4xf32>, %arg1: vector<4xi1>) -> f32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return %0 : f32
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=755360434
// id: "bdc59c23dc5c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferWritePattern"
// function: "UnrollTransferWritePattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferWritePattern"
// signature.symptom: "operand #_ must be tensor of any type values, but got _"
// signature.context: ["tensor.collapse_shape","vector.create_mask","vector.mask","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x4xi32>, %arg1: tensor<4x4xi32>, %arg2: index) -> tensor<16xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4, %c4 : vector<4x4xi1>
    %1 = vector.mask %0 { vector.transfer_write %arg0, %arg1[%c0, %arg2] {in_bounds = [true, false]} : vector<4x4xi32>, tensor<4x4xi32> } : vector<4x4xi1> -> tensor<4x4xi32>
    %collapsed = tensor.collapse_shape %1 [[0, 1]] : tensor<4x4xi32> into tensor<16xi32>
    return %collapsed : tensor<16xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2988583997
// id: "1b74192332c3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "failed to verify that shaped type _ matches _ element count and types"
// signature.context: ["vector.create_mask","vector.from_elements","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: vector<4xi32>) -> vector<2x2xi32> {
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4 : vector<4xi1>
    %1 = vector.mask %0 { vector.reduction <add>, %arg1 : vector<4xi32> into i32 } : vector<4xi1> -> i32
    %2 = vector.from_elements %arg0, %1, %1, %1 : vector<2x2xi32>
    return %2 : vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=24331397
// id: "d20c5970f835"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.broadcast","vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: vector<2x4x4xf32>, %arg1: vector<2x2x4xf32>, %arg2: vector<2x2x4xf32>, %arg3: vector<2x2xi8>, %arg4: vector<2x2x4x4xi1>) -> (vector<4x2x2xi8>, vector<2x2x4xf32>) {
    %0 = vector.mask %arg4 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg2 : vector<2x2x4xf32>, vector<2x4x4xf32> into vector<2x2x4xf32> } : vector<2x2x4x4xi1> -> vector<2x2x4xf32>
    %1 = vector.broadcast %arg3 : vector<2x2xi8> to vector<4x2x2xi8>
    return %1, %0 : vector<4x2x2xi8>, vector<2x2x4xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=4054620968
// id: "5ce2f8cea930"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["vector.create_mask","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4xi32>) -> i32 {
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4 : vector<4xi1>
    %1 = vector.mask %0 { vector.reduction <add>, %arg0 fastmath<ninf> : vector<4xi32> into i32 } : vector<4xi1> -> i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=2098987543
// id: "8d3d1e56dacc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.extract_strided_slice","vector.mask","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x4xi32>, %arg1: tensor<4x4xi32>, %arg2: i32, %arg3: index, %arg4: vector<4x4xi1>) -> vector<1x4xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg4 { vector.transfer_write %arg0, %arg1[%c0, %arg3] {in_bounds = [false, true]} : vector<4x4xi32>, tensor<4x4xi32> } : vector<4x4xi1> -> tensor<4x4xi32>
    %1 = vector.transfer_read %0[%c0, %arg3], %arg2 {in_bounds = [false, true]} : tensor<4x4xi32>, vector<4x4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [3], sizes = [1], strides = [1]} : vector<4x4xi32> to vector<1x4xi32>
    return %2 : vector<1x4xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1496164135
// id: "e67e0f0729ac"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "expected vector type for distributed operands."
// signature.context: ["gpu.warp_execute_on_lane_0","vector.create_mask","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4xi16>, %arg2: vector<2xi16>) -> vector<2xi16> {
    %c-1_i16 = arith.constant -1 : i16
    %idx4 = index.constant 4
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i16, vector<2xi16>) {
      %1 = vector.create_mask %idx4 : vector<4xi1>
      %2 = vector.mask %1 { vector.reduction <or>, %arg1, %c-1_i16 : vector<4xi16> into i16 } : vector<4xi1> -> i16
      gpu.yield %2, %arg2 : i16, vector<2xi16>
    }
    return %0#1 : vector<2xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=1186229459
// id: "1af261574b35"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-transfer-unrolling-patterns"
// signature.symptom: "Segmentation fault"
// signature.context: ["vector.create_mask","vector.mask"]
// signature.conditions: ["another access","one value in two places"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<4x2xi32>, %arg1: memref<2x1xi32>) {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c4, %c2 : vector<4x2xi1>
    vector.mask %0 { vector.transfer_write %arg0, %arg1[%c0, %c0] : vector<4x2xi32>, memref<2x1xi32> } : vector<4x2xi1>
    return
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1615705699
// id: "c7b78b593619"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.mask %0 { vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_`"
// firstDifference.expected: "4 in element 0"
// firstDifference.after: "`%0 = vector.extract_strided_slice %arg1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.contract","vector.create_mask","vector.mask"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[4, 0]> : tensor<2xi32>}, %arg1: vector<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: vector<4x2xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}) -> vector<2xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c2, %c4 : vector<2x4xi1>
    %1 = vector.mask %0 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg2, %arg0 : vector<4xi32>, vector<4x2xi32> into vector<2xi32> } : vector<2x4xi1> -> vector<2xi32>
    return %1 : vector<2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3087260693
// id: "943801d8be64"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.broadcast","vector.create_mask","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: vector<6xi8>) -> vector<6xi8> {
    %c7 = arith.constant 7 : index
    %0 = vector.create_mask %c7 : vector<6xi1>
    %1 = vector.mask %0 { vector.reduction <add>, %arg1, %arg0 : vector<6xi8> into i8 } : vector<6xi1> -> i8
    %2 = vector.broadcast %1 : i8 to vector<6xi8>
    return %2 : vector<6xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=1192689873
// id: "da23cc7d2d3b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "UnrollTransferReadPattern"
// function: "sliceTransferIndices"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.mask %0 { vector.transfer_read %arg0[%c0], %c-4_i32 {in_bounds = [true, true], permutation_map = affine_map<(d0) -> (d0, 0)>} : memref<4xi32, stride`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%cst = arith.constant dense<0> : vector<4x2xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollTransferReadPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.create_mask","vector.mask"]
// signature.conditions: ["another access"]
#map = affine_map<(d0) -> (d0, 0)>
module {
  func.func @f0(%arg0: memref<4xi32, strided<[1]>> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi32>}) -> vector<4x2xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c-4_i32 = arith.constant -4 : i32
    %0 = vector.create_mask %c4 : vector<4xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c0], %c-4_i32 {in_bounds = [true, true], permutation_map = #map} : memref<4xi32, strided<[1]>>, vector<4x2xi32> } : vector<4xi1> -> vector<4x2xi32>
    return %1 : vector<4x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=335437201
// id: "796962ec8731"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "failed to verify that result type has _ element type and same shape as operands"
// signature.context: ["arith.cmpi","vector.create_mask","vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<4xi16>, %arg1: vector<4x4xi16>, %arg2: vector<4xi16>) -> vector<4xi1> {
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4, %c4 : vector<4x4xi1>
    %1 = vector.mask %0 { vector.multi_reduction <minsi>, %arg1, %arg0 [1] : vector<4x4xi16> to vector<4xi16> } : vector<4x4xi1> -> vector<4xi16>
    %2 = arith.cmpi ne, %1, %arg2 : vector<4xi16>
    return %2 : vector<4xi1>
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
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3049041639
// id: "7af354a19bf9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["vector.create_mask","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4 : vector<4xi1>
    %1 = vector.mask %0 { vector.reduction <add>, %arg0 : vector<4xi32> into i32 } : vector<4xi1> -> i32
    %2 = arith.addi %arg1, %1 : i32
    return %2 : i32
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
