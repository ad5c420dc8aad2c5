// regionfuzz-fault: version=1
// fault: A slice that moves above a generic gets a more static type than its users expect.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2483720414
// id: "d5f9a0f05007"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: i32, %arg3: i32) -> tensor<?xi32> {
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg2, %arg0 : tensor<2xi32>, i32, tensor<2xi32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2xi32>
    %extracted_slice = tensor.extract_slice %0[0] [%c2] [1] : tensor<2xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3061797949
// id: "4878d128e748"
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
// signature.symptom: "static concatenation size mismatch along non-concatenated dimension _"
// signature.context: ["a structured op","tensor.concat","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<0x1xf64>, %arg1: tensor<2x4xf64>) -> tensor<0x5xf64> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf64>
    %transposed = linalg.transpose ins(%arg1 : tensor<2x4xf64>) outs(%cst : tensor<2x4xf64>) permutation = [0, 1]
    %extracted_slice = tensor.extract_slice %transposed[0, 0] [0, 4] [1, 1] : tensor<2x4xf64> to tensor<0x4xf64>
    %concat = tensor.concat dim(1) %arg0, %extracted_slice : (tensor<0x1xf64>, tensor<0x4xf64>) -> tensor<0x5xf64>
    return %concat : tensor<0x5xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1417791409
// id: "b8c6784d1c46"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op","tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: tensor<2x?xi8>, %arg2: tensor<?x?xi8>, %arg3: index, %arg4: index) -> tensor<?xi32> {
    %0 = linalg.matmul ins(%arg2, %arg1 : tensor<?x?xi8>, tensor<2x?xi8>) outs(%arg0 : tensor<?x?xi32>) -> tensor<?x?xi32>
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %0[%arg4, %arg3] [%c4, %c2] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
    %collapsed = tensor.collapse_shape %extracted_slice [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
    return %collapsed : tensor<?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=656140034
// id: "ecb1cdfff2a9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "expected that `copy` and return type match"
// signature.context: ["a structured op","bufferization.alloc_tensor","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<?xf64>, %arg1: f64) {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : tensor<?xf64>, tensor<?xf64>) outs(%arg0 : tensor<?xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<?xf64>
    %extracted_slice = tensor.extract_slice %0[%c0] [%c4] [1] : tensor<?xf64> to tensor<?xf64>
    %1 = bufferization.alloc_tensor() copy(%extracted_slice) : tensor<?xf64>
    return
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
