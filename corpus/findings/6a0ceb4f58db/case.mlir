// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3007968322
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, 2, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x4x4x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<2x4x4x2xf32>}, %arg1: tensor<2x2x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]> : tensor<2x2x4xf32>}, %arg2: f32 {regionfuzz.value = 6.000000e+00 : f32}, %arg3: tensor<2x2x1x4xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x1x4xf32>}) -> tensor<2x2x1x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg3 : tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x4x4x2xf32>, tensor<2x2x4xf32>) outs(%0 : tensor<2x2x1x4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = arith.addf %arg2, %out : f32
      linalg.yield %2 : f32
    } -> tensor<2x2x1x4xf32>
    return %1 : tensor<2x2x1x4xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
