// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2734441166
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x1xi32>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: i32 {regionfuzz.value = 8 : i32}, %arg3: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}) -> tensor<?x?xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg4, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg0, %arg0 : tensor<?x?xi32>, tensor<?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg2, %arg1 : i32, i32
    } -> (tensor<?x?xi32>, tensor<?x?xi32>)
    return %0#0 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
