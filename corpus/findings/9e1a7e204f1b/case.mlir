// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1694309823
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xbf16>, %arg1: tensor<2x2x2xbf16>) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xbf16>) outs(%arg1 : tensor<2x2x2xbf16>) dimensions = [0, 2]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
