// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2522594936
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<[[[127, 729197983], [9, 672341160]]]> : tensor<1x2x2xi32>}, %arg1: tensor<1x2x?xi32> {regionfuzz.value = dense<[[[-2147483648, -2], [-2147483642, -932806920]]]> : tensor<1x2x2xi32>}, %arg2: tensor<1x?x?xi32> {regionfuzz.value = dense<[[[-2028399091, 1486241208], [7, 676479534]]]> : tensor<1x2x2xi32>}) -> tensor<1x?x?xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x2xi32>, tensor<1x2x?xi32>) outs(%arg2 : tensor<1x?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x?x?xi32>
    return %0 : tensor<1x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
