// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3654017065
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 7 : i32}, %arg1: tensor<2x5x4x1xi8> {regionfuzz.value = dense<0> : tensor<2x5x4x1xi8>}, %arg2: tensor<2x2x1x1xi8> {regionfuzz.value = dense<[[[[2]], [[9]]], [[[2]], [[-70]]]]> : tensor<2x2x1x1xi8>}, %arg3: tensor<2x2x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x1x1xi32>}) -> tensor<2x2x2x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x5x4x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%arg3 : tensor<2x2x2x1x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x2x1x1xi32>
    return %0 : tensor<2x2x2x1x1xi32>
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
