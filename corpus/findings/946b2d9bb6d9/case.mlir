// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3354989107
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<[1733329682, 1471932180]> : tensor<2xi32>}, %arg3: i32 {regionfuzz.value = 6 : i32}) -> tensor<2x2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<2xi32>) outs(%arg1, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %in, %arg3 : i32, i32
    } -> (tensor<2x2xi32>, tensor<2x2xi32>)
    return %0#0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
