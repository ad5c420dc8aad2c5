// regionfuzz-fault: version=1
// fault: A slice moves above a generic, and leaves `linalg.index` without its offset.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2062222298
// id: "8601deae0888"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "BubbleUpExtractSliceOpPattern::matchAndRewrite"
// source: "BubbleUpExtractSlice.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xi32>) {...}`"
// firstDifference.expected: "2 in element 2"
// firstDifference.after: "`%0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xi32>) {...}`"
// firstDifference.actual: "1 in element 2"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.extract_slice","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) -> tensor<4xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<4xi32>) outs(%arg1 : tensor<4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      linalg.yield %3 : i32
    } -> tensor<4xi32>
    %1 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xi32>) {
      %extracted_slice = tensor.extract_slice %0[%arg2] [2] [1] : tensor<4xi32> to tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      }
    }
    return %1 : tensor<4xi32>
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
