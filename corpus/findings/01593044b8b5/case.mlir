// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1395832420
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<?x2x2x4x?xi8> {regionfuzz.value = dense<[[[[[-2, 7], [5, 4], [0, 5], [1, 7]], [[6, 8], [0, 4], [1, 9], [6, 9]]], [[[0, 0], [3, 1], [1, -1], [1, 8]], [[0, 9], [7, 0], [0, 3], [-1, 2]]]], [[[[0, 3], [-1, 0], [7, -2], [4, 5]], [[9, 0], [5, 5], [7, 7], [7, 6]]], [[[9, 0], [-2, -1], [2, 1], [-1, 5]], [[5, 9], [1, 7], [0, 7], [-2, 1]]]]]> : tensor<2x2x2x4x2xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: tensor<2x2x2x2x?xi8> {regionfuzz.value = dense<[[[[[4, 7], [0, -128]], [[-9, 3], [4, 4]]], [[[1, 0], [6, 8]], [[5, 9], [3, 4]]]], [[[[2, 0], [3, 0]], [[7, 6], [3, 6]]], [[[3, 0], [6, 3]], [[0, 7], [0, 1]]]]]> : tensor<2x2x2x2x2xi8>}) -> tensor<?x1x?x2x2xi32> attributes {regionfuzz.environment = 12 : i64} {
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty(%arg3, %arg2) : tensor<?x1x?x2x2xi32>
    %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<?x1x?x2x2xi32>) -> tensor<?x1x?x2x2xi32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg1, %arg4, %arg0, %arg0 : tensor<?x2x2x4x?xi8>, tensor<2x2x2x2x?xi8>, i32, i32) outs(%1 : tensor<?x1x?x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %3 = arith.extui %in : i8 to i32
      %4 = arith.subi %3, %in_1 : i32
      %5 = arith.extsi %in_0 : i8 to i32
      %6 = arith.subi %5, %in_2 : i32
      %7 = arith.muli %4, %6 : i32
      %8 = arith.addi %out, %7 : i32
      linalg.yield %8 : i32
    } -> tensor<?x1x?x2x2xi32>
    return %2 : tensor<?x1x?x2x2xi32>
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
