// regionfuzz: version=1 subject=mlir/transform-interpreter seed=762426947
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d5, d6, d3 * 2, d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<1x2x2x2x2xi8>, %arg1: tensor<2x1x2x1xi8>, %arg2: i8, %arg3: tensor<2x?x2x2xi8>) -> tensor<2x1x2x1xi8> {
    %cast = tensor.cast %arg0 : tensor<1x2x2x2x2xi8> to tensor<1x2x2x?x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%cast, %arg3 : tensor<1x2x2x?x2xi8>, tensor<2x?x2x2xi8>) outs(%arg1 : tensor<2x1x2x1xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x1x2x1xi8>
    return %0 : tensor<2x1x2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1, 1], padding_dimensions = [0, 2, 3, 4], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
