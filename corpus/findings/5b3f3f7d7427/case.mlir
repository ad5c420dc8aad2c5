// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2654400905
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xi16>, %arg1: i16, %arg2: tensor<1xi16>) -> tensor<1xi16> {
    %cast = tensor.cast %arg0 : tensor<1xi16> to tensor<?xi16>
    %cst = arith.constant dense<5> : tensor<1xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cast, %cst : tensor<?xi16>, tensor<1xi16>) outs(%arg2 : tensor<1xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1xi16>
    return %0 : tensor<1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [1, 1, 1], padding_dimensions = [0], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
