// regionfuzz-fault: version=1
// fault: A slice of a reduced dimension moves below its generic, which then reduces the poison that pads it.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3357178046
// id: "d63e857c9cbc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_ty`"
// firstDifference.expected: "2 in element 0"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %3[%arg2, 0] [5, 2] [1, 1] : tensor<8x2xf32> to tensor<5x2xf32>`"
// firstDifference.actual: "poison in element 0"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","tensor.extract_slice"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<5x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01]]> : tensor<5x2xf32>}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: tensor<8x5xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01], [2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01], [3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]]> : tensor<8x5xf32>}) -> tensor<5x2xf32> {
    %extracted_slice = tensor.extract_slice %arg3[%arg2, 1] [5, 1] [1, 1] : tensor<8x5xf32> to tensor<5x1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg0 : tensor<5x1xf32>, tensor<2xf32>) outs(%arg1 : tensor<5x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<5x2xf32>
    return %0 : tensor<5x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
