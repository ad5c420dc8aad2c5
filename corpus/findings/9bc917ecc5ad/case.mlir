// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4244493287
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: index) -> tensor<2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg0 low[2] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i32 : i32
    } : tensor<?xi32> to tensor<2xi32>
    return %padded : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
      } : !transform.any_op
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
