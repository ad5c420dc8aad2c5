// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3427758350
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<i32> {regionfuzz.value = dense<-3> : tensor<i32>}, %arg3: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}) -> tensor<i32> {
    %c-2 = arith.constant -2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["reduction"]} ins(%arg3, %arg0, %arg1 : tensor<?xi16>, tensor<2xi16>, tensor<2xi16>) outs(%arg2 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.addi %1, %c-2 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.muli %3, %out : i32
      linalg.yield %4 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
