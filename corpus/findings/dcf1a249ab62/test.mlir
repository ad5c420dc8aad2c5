// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x?xi16>, %arg1: i32, %arg2: tensor<2x2x2xi32>, %arg3: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x?xi16>) outs(%arg3, %arg2 : tensor<2x2x2xf32>, tensor<2x2x2xi32>) attrs =  {target} {
    ^bb0(%in: i16, %out: f32, %out_0: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      linalg.yield %3, %arg1 : f32, i32
    } -> (tensor<2x2x2xf32>, tensor<2x2x2xi32>)
    return %0#0 : tensor<2x2x2xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
