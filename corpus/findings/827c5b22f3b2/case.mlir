// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3686940844
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<[10109, 32767]> : tensor<2xi16>}, %arg1: tensor<?x2xi16> {regionfuzz.value = dense<0> : tensor<5x2xi16>}) -> tensor<?x2xi16> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xi16>) outs(%arg1 : tensor<?x2xi16>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted : tensor<?x2xi16>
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
