// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4185991517
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi16>}) -> tensor<2x2x2x2xi16> {
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<2x2x2xi16>) outs(%arg0 : tensor<2x2x2x2xi16>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted : tensor<2x2x2x2xi16>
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
