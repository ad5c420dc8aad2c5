// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2840091659
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 + d6 * 2)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x?x2x1xi64> {regionfuzz.value = dense<0> : tensor<1x4x2x1xi64>}, %arg1: tensor<?x?x1x2xi32> {regionfuzz.value = dense<[[[[1, 2]]], [[[3, 4]]], [[[5, 6]]], [[[7, 8]]]]> : tensor<4x1x1x2xi32>}, %arg2: tensor<?x1x2x5xi32> {regionfuzz.value = dense<[[[[128, 0, -2, 2147483647, 2], [256, 630981516, 235904925, 1, -2147483648]]]]> : tensor<1x1x2x5xi32>}) -> tensor<1x?x2x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg1 : tensor<?x1x2x5xi32>, tensor<?x?x1x2xi32>) outs(%arg0 : tensor<1x?x2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x?x2x1xi64>
    return %0 : tensor<1x?x2x1xi64>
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
