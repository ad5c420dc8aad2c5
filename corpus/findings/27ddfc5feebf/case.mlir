// regionfuzz: version=1 subject=mlir/transform-interpreter seed=89911178
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, 2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x3x2x2xf32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<2x1x1x2x2xf32>) -> tensor<2x1x1x2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x3x2x2xf32>, tensor<2x2x1xf32>) outs(%arg2 : tensor<2x1x1x2x2xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.minimumf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<2x1x1x2x2xf32>
    return %0 : tensor<2x1x1x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2, 1, 1, 1] {nofold_flags = [1, 1, 1], padding_dimensions = [1, 2, 4, 6], padding_values = [0.000000e+00 : f32, 0.000000e+00 : f32, 0.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %padded by tile_sizes = [0, 0, 0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
