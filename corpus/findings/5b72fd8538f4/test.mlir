// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: f16, %arg1: tensor<2x2x2xf16>, %arg2: f16, %arg3: tensor<2x2x2xf16>, %arg4: tensor<1x1xf16>) -> tensor<2x2x2xf16> {
    %transposed = linalg.transpose ins(%arg4 : tensor<1x1xf16>) outs(%arg4 : tensor<1x1xf16>) permutation = [0, 1] 
    %padded = tensor.pad %transposed low[0, 0] high[1, 3] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg0 : f16
    } : tensor<1x1xf16> to tensor<2x4xf16>
    %pack = linalg.pack %padded inner_dims_pos = [1] inner_tiles = [2] into %arg3 : tensor<2x4xf16> -> tensor<2x2x2xf16>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x2x2xf16>) outs(%pack : tensor<2x2x2xf16>) {
    ^bb0(%in: f16, %out: f16):
      linalg.yield %arg2 : f16
    } -> tensor<2x2x2xf16>
    return %0 : tensor<2x2x2xf16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}
