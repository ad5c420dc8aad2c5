// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1427320015
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<[-1, 3]> : tensor<2xi8>}, %arg1: tensor<1x2x3xi8> {regionfuzz.value = dense<[[[0, -128, -112], [1, 2, 127]]]> : tensor<1x2x3xi8>}) -> tensor<1x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<0> : tensor<1x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x2x3xi8>, tensor<2xi8>) outs(%cst : tensor<1x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.maxsi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x2x2xi32>
    return %0 : tensor<1x2x2xi32>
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
