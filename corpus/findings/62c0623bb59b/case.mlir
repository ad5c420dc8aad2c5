// regionfuzz: version=1 subject=mlir/transform-interpreter seed=778371719
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 2, d1)>
module {
  func.func @f0(%arg0: tensor<3x2xf32>, %arg1: tensor<3x1x2xf32>, %arg2: f32, %arg3: f64, %arg4: tensor<3x2xf64>) {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<3x2xf32>, tensor<3x2xf32>) outs(%arg4, %arg0 : tensor<3x2xf64>, tensor<3x2xf32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: f32, %in_0: f32, %out: f64, %out_1: f32):
      linalg.yield %arg3, %arg2 : f64, f32
    } -> (tensor<3x2xf64>, tensor<3x2xf32>)
    %broadcasted = linalg.broadcast ins(%0#1 : tensor<3x2xf32>) outs(%arg1 : tensor<3x1x2xf32>) dimensions = [1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
