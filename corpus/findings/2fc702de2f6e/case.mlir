// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1142333958
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4 * 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f1(%arg0: memref<2x2x2x1xi32> {regionfuzz.value = dense<[[[[-2], [3]], [[6], [0]]], [[[8], [3]], [[-2], [1]]]]> : tensor<2x2x2x1xi32>}, %arg1: memref<1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}, %arg2: memref<2x2x2x1xi64> {regionfuzz.value = dense<0> : tensor<2x2x2x1xi64>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x2x2x1xi32>, memref<1x1xi32>) outs(%arg2 : memref<2x2x2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %0 = arith.extui %in : i32 to i64
      %1 = arith.minsi %out, %0 : i64
      linalg.yield %1 : i64
    }
    return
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
