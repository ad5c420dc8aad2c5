// regionfuzz-fault: version=1
// fault: An empty slice that moves above a contraction takes slices that are out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3211654102
// id: "35e314b77b37"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: tensor<2xi32>) -> tensor<0xi32> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg1, %arg0 : tensor<2x2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
    %extracted_slice = tensor.extract_slice %0[1] [0] [1] : tensor<2xi32> to tensor<0xi32>
    return %extracted_slice : tensor<0xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2148213229
// id: "58ff32710569"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["a structured op","tensor.extract_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: i8, %arg2: tensor<2xi8>) -> tensor<4xi8> {
    %c7_i8 = arith.constant 7 : i8
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%arg0, %arg0 : tensor<2xi8>, tensor<2xi8>) outs(%arg2 : tensor<2xi8>) -> tensor<2xi8>
    %extracted_slice = tensor.extract_slice %0[1] [0] [1] : tensor<2xi8> to tensor<0xi8>
    %padded = tensor.pad %extracted_slice low[2] high[2] {
    ^bb0(%arg3: index):
      tensor.yield %c7_i8 : i8
    } : tensor<0xi8> to tensor<4xi8>
    return %padded : tensor<4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
