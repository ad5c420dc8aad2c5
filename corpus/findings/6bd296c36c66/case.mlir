// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1591595619
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: f64, %arg1: tensor<3x3x2xf64>) -> tensor<3x3x2xf64> {
    %cst = arith.constant dense<5> : tensor<3x3x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst : tensor<3x3x2xi32>) outs(%arg1 : tensor<3x3x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: f64):
      linalg.yield %arg0 : f64
    } -> tensor<3x3x2xf64>
    return %0 : tensor<3x3x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {copy_back_op = "none", padding_dimensions = [0, 1], padding_values = [0 : i32, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
