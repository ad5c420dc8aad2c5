// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4178671956
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<3> : tensor<2xi32>}) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["reduction", "parallel"]} ins(%arg1, %arg0 : tensor<2xi32>, tensor<2xi32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.xori %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.erase_unnecessary_inputs
      } : !transform.any_op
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
