// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1887268027
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<0xi32>, %arg1: i32) -> tensor<0xi32> {
    %padded = tensor.pad %arg0 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<0xi32> to tensor<0xi32>
    return %padded : tensor<0xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
