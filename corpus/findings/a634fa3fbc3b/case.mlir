// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3662175070
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, 5)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x6xi32>, %arg2: tensor<2xi32>, %arg3: tensor<4xi32>, %arg4: i32) -> tensor<8xi32> {
    %padded = tensor.pad %arg3 low[1] high[1] {
    ^bb0(%arg5: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target2} : tensor<4xi32> to tensor<6xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%padded, %arg1 : tensor<6xi32>, tensor<2x6xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<2xi32>
    %padded_0 = tensor.pad %padded low[0] high[2] {
    ^bb0(%arg5: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<6xi32> to tensor<8xi32>
    return %padded_0 : tensor<8xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
