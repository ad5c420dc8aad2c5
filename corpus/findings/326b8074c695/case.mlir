// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3138035302
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x4xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x4xi32>}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf64>}) -> tensor<?x?x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %arg0 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x?x?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      %1 = linalg.index 2 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f64
      linalg.yield %3 : f64
    } -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2] : (!transform.any_op) -> !transform.any_op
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
