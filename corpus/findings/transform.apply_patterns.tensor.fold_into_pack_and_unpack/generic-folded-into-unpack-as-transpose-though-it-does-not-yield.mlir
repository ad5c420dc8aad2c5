// regionfuzz-fault: version=1
// fault: A generic is folded into an unpack as a transpose, though it does not yield its input.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1847854025
// id: "5bc1451cf8b7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldProducerUnPackWithConsumerLinalgTransposeOp"
// function: "mlir::linalg::FoldProducerUnPackWithConsumerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%unpac`"
// firstDifference.expected: "4 in element 0"
// firstDifference.after: "`%unpack = linalg.unpack %arg3 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg0 : tensor<4x1x2x2xi32> -> tensor<2x8xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldProducerUnPackWithConsumerLinalgTransposeOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.unpack"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<2x8xi32> {regionfuzz.value = dense<0> : tensor<2x8xi32>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: tensor<8x2xi32> {regionfuzz.value = dense<0> : tensor<8x2xi32>}, %arg3: tensor<4x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<4x1x2x2xi32>}) -> tensor<2x8xi32> {
    %unpack = linalg.unpack %arg3 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %arg2 : tensor<4x1x2x2xi32> -> tensor<8x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<8x2xi32>) outs(%arg0 : tensor<2x8xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x8xi32>
    return %0 : tensor<2x8xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=4292492561
// id: "4e60fe789b5b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d0, d2)>], iterator_types = [\"parallel\", \"parall`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 2 of 'func.func'"
// firstDifference.actual: "1"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.pack"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<1x1x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x2x2xi32>}, %arg2: tensor<1x1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1x1xi32>}, %arg3: tensor<1x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x1xi32>}, %arg4: i32 {regionfuzz.value = 0 : i32}) -> tensor<1x1x1x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x1x1xi32>) outs(%arg3 : tensor<1x1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<1x1x1xi32>
    %pack = linalg.pack %0 padding_value(%arg0 : i32) inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg1 : tensor<1x1x1xi32> -> tensor<1x1x1x2x2xi32>
    return %pack : tensor<1x1x1x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1776252546
// id: "297a8f23afb9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp"
// function: "mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [\"pa`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%pack = linalg.pack %arg2 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 1] into %0 : tensor<2x1xi8> -> tensor<1x1x2x1xi8>`"
// firstDifference.actual: "0 in element 0"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.pack"]
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x1x2x1xi8> {regionfuzz.value = dense<0> : tensor<1x1x2x1xi8>}, %arg1: tensor<1x1x2x1xi8> {regionfuzz.value = dense<0> : tensor<1x1x2x1xi8>}, %arg2: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}) -> tensor<1x1x2x1xi8> {
    %c1_i8 = arith.constant 1 : i8
    %pack = linalg.pack %arg2 inner_dims_pos = [0, 1] inner_tiles = [2, 1] into %arg1 : tensor<2x1xi8> -> tensor<1x1x2x1xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%pack : tensor<1x1x2x1xi8>) outs(%arg0 : tensor<1x1x2x1xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %c1_i8 : i8
    } -> tensor<1x1x2x1xi8>
    return %0 : tensor<1x1x2x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
