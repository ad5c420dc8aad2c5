// regionfuzz-fault: version=1
// fault: The fold of an `extract_strided_slice` with fewer offsets than dimensions takes only the part that was inserted.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-vector-extract-strided-slice-lowering seed=538430492
// id: "274b0050802c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-extract-strided-slice-lowering"
// pass: "test-vector-extract-strided-slice-lowering"
// pipeline: "builtin.module(func.func(test-vector-extract-strided-slice-lowering))"
// blame: "Convert1DExtractStridedSliceIntoExtractInsertChain"
// function: "Convert1DExtractStridedSliceIntoExtractInsertChain::matchAndRewrite"
// source: "VectorInsertExtractStridedSliceRewritePatterns.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xi8> to vector<1x4xi8>`"
// firstDifference.expected: "3 in element 2"
// firstDifference.after: "`%1 = vector.insert %0, %cst [0] : vector<2xi8> into vector<1x4xi8>`"
// firstDifference.actual: "0 in element 2"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "Convert1DExtractStridedSliceIntoExtractInsertChain"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
module {
  func.func @f0(%arg0: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: vector<2x4xi8> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi8>}) -> vector<1x4xi8> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi8> into vector<2x4xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xi8> to vector<1x4xi8>
    return %1 : vector<1x4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-extract-strided-slice-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-extract-strided-slice-lowering seed=1204488026
// id: "97358e49f3c9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-extract-strided-slice-lowering"
// pass: "test-vector-extract-strided-slice-lowering"
// pipeline: "builtin.module(func.func(test-vector-extract-strided-slice-lowering))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2x5xf64> to vector<1x2x5xf64>`"
// firstDifference.expected: "1 in element 3"
// firstDifference.after: "`%cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 4.6522957477082042E-310], [3.000000e+00, 4.000000e+00, 4.6522957477082042`"
// firstDifference.actual: "4 in element 3"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
module {
  func.func @f0(%arg0: vector<2x2x5xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]], [[1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]]]> : tensor<2x2x5xf64>}) -> vector<1x2x5xf64> {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]> : vector<1x2x2xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 3], strides = [1, 1, 1]} : vector<1x2x2xf64> into vector<2x2x5xf64>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2x5xf64> to vector<1x2x5xf64>
    return %1 : vector<1x2x5xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-extract-strided-slice-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3599890449
// id: "00737aa2e940"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-transfer-unrolling-patterns"
// pass: "test-vector-transfer-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "expected result type to be _"
// signature.context: ["vector.extract_strided_slice","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f8(%arg0: f32, %arg1: tensor<4x2xf32>) -> vector<1x4xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 : tensor<4x2xf32>, vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=4188857467
// id: "84eb8546f5d1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1x1xi8>, %arg1: vector<3x3xi8>) -> vector<1x3xi8> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [2, 1], strides = [1, 1]} : vector<1x1xi8> into vector<3x3xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [2], sizes = [1], strides = [1]} : vector<3x3xi8> to vector<1x3xi8>
    return %1 : vector<1x3xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1542581196
// id: "71e43d39976e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<3x3xi8>, %arg1: vector<3x2xi8>) -> vector<1x3xi8> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0, 0], strides = [1, 1]} : vector<3x2xi8> into vector<3x3xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<3x3xi8> to vector<1x3xi8>
    return %1 : vector<1x3xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-bit-width-constrained-vector-linearize seed=2693390566
// id: "824f5638767e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-bit-width-constrained-vector-linearize"
// pass: "test-bit-width-constrained-vector-linearize"
// pipeline: "builtin.module(test-bit-width-constrained-vector-linearize)"
// source: "VectorLinearize.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<3x3xi16> to vector<1x3xi16>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%4 = vector.shape_cast %3 : vector<3xi16> to vector<1x3xi16>`"
// firstDifference.actual: "0 in element 0"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-bit-width-constrained-vector-linearize"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
module {
  func.func @f0(%arg0: vector<2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}, %arg1: vector<3x3xi16> {regionfuzz.value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi16>}) -> vector<1x3xi16> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 1], strides = [1, 1]} : vector<2x2xi16> into vector<3x3xi16>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<3x3xi16> to vector<1x3xi16>
    return %1 : vector<1x3xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-bit-width-constrained-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1264169176
// id: "575fe81e73dd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "expected result type to be _"
// signature.context: ["vector.contract","vector.extract_strided_slice","vector.insert_strided_slice","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2xi8>, %arg1: vector<2x2x2xi16>, %arg2: vector<2x8xi1>, %arg3: vector<8xi8>, %arg4: vector<2x2x8xi16>) -> (vector<2xi8>, vector<1x2x8xi16>) {
    %0 = vector.insert_strided_slice %arg1, %arg4 {offsets = [0, 0, 6], strides = [1, 1, 1]} : vector<2x2x2xi16> into vector<2x2x8xi16>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x2x8xi16> to vector<1x2x8xi16>
    %cst = arith.constant dense<1> : vector<2x8xi8>
    %2 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg3, %cst, %arg0 : vector<8xi8>, vector<2x8xi8> into vector<2xi8> } : vector<2x8xi1> -> vector<2xi8>
    return %2, %1 : vector<2xi8>, vector<1x2x8xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1605261797
// id: "3d35c0d00a26"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract_strided_slice","vector.insert_strided_slice","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x6xi32>, %arg2: vector<2x2xi32>) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %1 = vector.insert_strided_slice %arg2, %arg1 {offsets = [0, 2], strides = [1, 1]} : vector<2x2xi32> into vector<2x6xi32>
      %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<2x6xi32> to vector<1x6xi32>
      %3 = vector.shape_cast %2 : vector<1x6xi32> to vector<6xi32>
      %4 = vector.reduction <add>, %3 : vector<6xi32> into i32
      gpu.yield %4 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
