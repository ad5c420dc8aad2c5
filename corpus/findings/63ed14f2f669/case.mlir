// regionfuzz: version=1 subject=mlir/transform-interpreter seed=294595410
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<0xf64>) {
    %cst = arith.constant 0.000000e+00 : f64
    %0 = linalg.fill {regionfuzz.target} ins(%cst : f64) outs(%arg0 : tensor<0xf64>) -> tensor<0xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to {padding_values = [0.000000e+00, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
