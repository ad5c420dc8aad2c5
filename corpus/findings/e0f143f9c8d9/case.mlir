// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1069719545
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?xi16>, %arg1: index) -> tensor<?xi16> {
    %c-1 = arith.constant -1 : index
    %c1_i16 = arith.constant 1 : i16
    %padded = tensor.pad %arg0 low[%c-1] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i16 : i16
    } : tensor<?xi16> to tensor<?xi16>
    return %padded : tensor<?xi16>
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
