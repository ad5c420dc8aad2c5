// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3181794067
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<[[5], [1414149751]]> : tensor<2x1xi32>}, %arg1: tensor<1x1xi64> {regionfuzz.value = dense<2> : tensor<1x1xi64>}, %arg2: tensor<2x1xi32> {regionfuzz.value = dense<[[-2147483648], [2]]> : tensor<2x1xi32>}) -> tensor<1x1xi64> attributes {regionfuzz.environment = 3 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%arg1 : tensor<1x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x1xi64>
    return %0 : tensor<1x1xi64>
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
