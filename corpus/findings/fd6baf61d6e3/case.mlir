// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2272390730
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4 * 2, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<[[[[1, 1], [6, -23]], [[-2, 9], [-2, -128]]], [[[127, -70], [53, 9]], [[72, -128], [-127, 6]]]]> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x1x2x2xi8> {regionfuzz.value = dense<[[[[55, -128], [0, 127]]], [[[-16, 2], [6, 46]]]]> : tensor<2x1x2x2xi8>}, %arg2: i32 {regionfuzz.value = -1300934570 : i32}, %arg3: tensor<2x2x1x2xi32> {regionfuzz.value = dense<[[[[-2147483647, 134]], [[1, 2147483647]]], [[[887527532, 1506306033]], [[-1, 289519859]]]]> : tensor<2x2x1x2xi32>}) -> tensor<2x2x1x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x1x2x2xi8>, i32, i32) outs(%arg3 : tensor<2x2x1x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x1x2xi32>
    return %0 : tensor<2x2x1x2xi32>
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
