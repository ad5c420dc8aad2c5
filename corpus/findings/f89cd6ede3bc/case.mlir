// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3015240992
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (2, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<[[0, -1], [8, 6]]> : tensor<2x2xi8>}, %arg1: tensor<4x2xi8> {regionfuzz.value = dense<[[1, 3], [-1, 1], [-2, 6], [1, -1]]> : tensor<4x2xi8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<[7, 1]> : tensor<2xi8>}, %arg3: i8 {regionfuzz.value = 1 : i8}, %arg4: tensor<2xi8> {regionfuzz.value = dense<[-2, 7]> : tensor<2xi8>}) -> tensor<2xi8> attributes {regionfuzz.environment = 2 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : tensor<2xi8>, tensor<2xi8>) outs(%arg4 : tensor<2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2xi8>
    %cst = arith.constant dense<0> : tensor<2xi8>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4, #map1], iterator_types = ["parallel", "reduction"]} ins(%0, %cst, %arg0, %arg1 : tensor<2xi8>, tensor<2xi8>, tensor<2x2xi8>, tensor<4x2xi8>) outs(%0 : tensor<2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %in_2: i8, %out: i8):
      %2 = arith.minsi %out, %in_2 : i8
      linalg.yield %2 : i8
    } -> tensor<2xi8>
    return %1 : tensor<2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
