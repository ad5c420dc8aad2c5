// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xi16>, %arg1: i16, %arg2: tensor<1xi16>) -> tensor<1xi16> {
    %cast = tensor.cast %arg0 : tensor<1xi16> to tensor<?xi16>
    %cst = arith.constant dense<5> : tensor<1xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cast, %cst : tensor<?xi16>, tensor<1xi16>) outs(%arg2 : tensor<1xi16>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1xi16>
    return %0 : tensor<1xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [1, 1, 1], padding_dimensions = [0], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
