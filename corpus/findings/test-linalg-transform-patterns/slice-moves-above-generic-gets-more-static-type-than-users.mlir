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
