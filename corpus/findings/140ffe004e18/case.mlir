// regionfuzz: version=1 subject=mlir/transform-interpreter seed=352584629
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x?x2xf64>) -> tensor<?x?x2xf64> {
    %cast = tensor.cast %arg0 : tensor<2x?x2xf64> to tensor<?x?x2xf64>
    %cst = arith.constant 1.000000e+00 : f64
    %padded = tensor.pad %cast nofold low[1, 2, 0] high[0, 3, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<?x?x2xf64> to tensor<?x?x2xf64>
    return %padded : tensor<?x?x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {memcpy_op = "linalg.copy"} : !transform.any_op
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
