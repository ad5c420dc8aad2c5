// regionfuzz: version=1 subject=mlir/transform-interpreter seed=86183324
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2x?xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: i32 {regionfuzz.value = 1 : i32}, %arg4: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x7x2xi32>}) -> tensor<?x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg4 : tensor<2x2x?xi32>, tensor<?x?x2xi32>) outs(%arg0 : tensor<?x2xi32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<?x2xi32>, tensor<?x2xi32>) outs(%0 : tensor<?x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x2xi32>
    return %1 : tensor<?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
