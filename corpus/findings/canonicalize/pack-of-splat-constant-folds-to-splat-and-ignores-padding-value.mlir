// regionfuzz-fault: version=1
// fault: A pack of a splat constant folds to a splat, and ignores its padding value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=317598556
// id: "377851190038"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul)"
// blame: "fold of 'linalg.pack'"
// function: "mlir::linalg::PackOp::fold"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%pack = linalg.pack %cst padding_value(%arg0 : i8) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi8> -> tensor<1x2xi8>`"
// firstDifference.expected: "4 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<1> : tensor<1x2xi8>`"
// firstDifference.actual: "1 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'linalg.pack'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}, %arg1: tensor<1x2xi8> {regionfuzz.value = dense<0> : tensor<1x2xi8>}) -> tensor<1x2xi8> {
    %cst = arith.constant dense<1> : tensor<1xi8>
    %pack = linalg.pack %cst padding_value(%arg0 : i8) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi8> -> tensor<1x2xi8>
    return %pack : tensor<1x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/bubble-down-memory-space-casts seed=2565146950
// id: "db678f31f243"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/bubble-down-memory-space-casts"
// pass: "bubble-down-memory-space-casts"
// pipeline: "builtin.module(bubble-down-memory-space-casts)"
// blame: "region simplification"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%pack = linalg.pack %expanded padding_value(%arg0 : i32) inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<2x2x4xi32> -> tensor<2x1x4x3xi32>`"
// firstDifference.expected: "6 in element 2"
// firstDifference.after: "`%cst = arith.constant dense<1> : tensor<2x1x4x3xi32>`"
// firstDifference.actual: "1 in element 2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack","tensor.collapse_shape","tensor.expand_shape","tensor.extract_slice","tensor.insert_slice"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 6 : i32}, %arg1: tensor<2x1x4x3xi32> {regionfuzz.value = dense<0> : tensor<2x1x4x3xi32>}) -> tensor<2x1x4x3xi32> {
    %cst = arith.constant dense<1> : tensor<4x2x2xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0, 0] [2, 1, 2] [3, 1, 1] : tensor<4x2x2xi32> to tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %cst[0, 0, 0] [2, 1, 2] [3, 1, 1] : tensor<2x2xi32> into tensor<4x2x2xi32>
    %collapsed = tensor.collapse_shape %inserted_slice [[0], [1, 2]] : tensor<4x2x2xi32> into tensor<4x4xi32>
    %expanded = tensor.expand_shape %collapsed [[0, 1], [2]] output_shape [2, 2, 4] : tensor<4x4xi32> into tensor<2x2x4xi32>
    %pack = linalg.pack %expanded padding_value(%arg0 : i32) inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<2x2x4xi32> -> tensor<2x1x4x3xi32>
    return %pack : tensor<2x1x4x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(bubble-down-memory-space-casts)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=923279375
// id: "659967662b67"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-erase-unused-operands-and-results}))"
// blame: "region simplification"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%pack = linalg.pack %cst padding_value(%0 : i32) outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1xi32> -> tensor<1x1`"
// firstDifference.expected: "3 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<0> : tensor<1x1x2x2xi32>`"
// firstDifference.actual: "0 in element 1"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack"]
module {
  func.func @f0(%arg0: tensor<1x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x2x2xi32>}) -> tensor<1x1x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<2x1x1xi32>
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %c3_i32, %c0_i32 : i32
    %pack = linalg.pack %cst padding_value(%0 : i32) outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1xi32> -> tensor<1x1x2x2xi32>
    return %pack : tensor<1x1x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-erase-unused-operands-and-results}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-layerwise-constant-fold seed=400550580
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "8d43104e6bde"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-layerwise-constant-fold"
// pass: "tosa-layerwise-constant-fold"
// pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))"
// blame: "ConsolidateTransposeOptimization"
// function: "ConsolidateTransposeOptimization"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ConsolidateTransposeOptimization"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["linalg.pack","tosa.const","tosa.transpose"]
module {
  func.func @f6(%arg0: f32 {regionfuzz.value = 4.250000e+00 : f32}, %arg1: tensor<1x3x2x3xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]]]]> : tensor<1x3x2x3xf32>}) -> tensor<1x3x2x3xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x6xf32>}> : () -> tensor<1x6xf32>
    %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<1x6xf32>) -> tensor<1x6xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<1x6xf32>) -> tensor<6x1xf32>
    %pack = linalg.pack %2 padding_value(%arg0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg1 : tensor<6x1xf32> -> tensor<1x3x2x3xf32>
    return %pack : tensor<1x3x2x3xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-arith seed=400550580
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "ff3fbfa9d9f6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-to-arith"
// pass: "tosa-to-arith"
// pipeline: "builtin.module(tosa-to-arith)"
// blame: "fold of 'tosa.transpose'"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.transpose'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["linalg.pack","tosa.const","tosa.transpose"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 4.250000e+00 : f32}, %arg1: tensor<1x3x2x3xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]]]]> : tensor<1x3x2x3xf32>}) -> tensor<1x3x2x3xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x6xf32>}> : () -> tensor<1x6xf32>
    %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<1x6xf32>) -> tensor<1x6xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<1x6xf32>) -> tensor<6x1xf32>
    %pack = linalg.pack %2 padding_value(%arg0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg1 : tensor<6x1xf32> -> tensor<1x3x2x3xf32>
    return %pack : tensor<1x3x2x3xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=502204256
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "3b3a065ef067"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'arith.subi'"
// function: "mlir::arith::SubIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.subi'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.subi","linalg.pack","linalg.unpack"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<8x8xi16> {regionfuzz.value = dense<0> : tensor<8x8xi16>}, %arg1: tensor<1x8x8xi16> {regionfuzz.value = dense<0> : tensor<1x8x8xi16>}, %arg2: tensor<8x3x3xi16> {regionfuzz.value = dense<0> : tensor<8x3x3xi16>}, %arg3: i16 {regionfuzz.value = 1 : i16}) -> tensor<8x3x3xi16> {
    %0 = "tosa.const"() <{values = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = tosa.abs %0 : (tensor<2xi32>) -> tensor<2xi32>
    %2 = arith.subi %arg1, %arg1 : tensor<1x8x8xi16>
    %unpack = linalg.unpack %2 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [8] into %arg0 : tensor<1x8x8xi16> -> tensor<8x8xi16>
    %pack = linalg.pack %unpack padding_value(%arg3 : i16) inner_dims_pos = [1] inner_tiles = [3] into %arg2 : tensor<8x8xi16> -> tensor<8x3x3xi16>
    return %pack : tensor<8x3x3xi16>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2883232791
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "5a96d1b534a5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'tosa.cast'"
// function: "mlir::tosa::CastOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.cast'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["linalg.pack","tosa.cast","tosa.const"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 8 : i32}, %arg1: tensor<1x1x4x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x4x1xi32>}) -> tensor<1x1x4x1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = tosa.cast %0 : (tensor<1x2xi32>) -> tensor<1x2xi8>
    %2 = tosa.cast %1 : (tensor<1x2xi8>) -> tensor<1x2xi32>
    %pack = linalg.pack %2 padding_value(%arg0 : i32) inner_dims_pos = [1, 0] inner_tiles = [4, 1] into %arg1 : tensor<1x2xi32> -> tensor<1x1x4x1xi32>
    return %pack : tensor<1x1x4x1xi32>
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
